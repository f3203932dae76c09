"""SVP Black Star Promos: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import providing
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on
from arbitro.pokemon.vocabulary.targets import a

ARMAROUGE_EX = pokemon(
    "SVP_105", "Armarouge ex", "Fire", "Stage1", "Charcadet", hp=260, retreat=2, weakness="Water",
    tags=["ex"],
    attacks=[attack("Armor Cannon", "RRC", 200, discard(a(energy_on(THIS) & providing("Fire"))))],
)
