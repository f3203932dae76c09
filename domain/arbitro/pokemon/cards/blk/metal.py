"""Black Bolt: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, of_type
from arbitro.pokemon.vocabulary.targets import up_to

GENESECT_EX = pokemon(
    "BLK_67", "Genesect ex", "Metal", "Basic", hp=220, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    abilities=[ability("Metallic Signal", search_for(up_to(2, EVOLUTION & of_type("Metal"))))],
    attacks=[attack("Protect Charge", "MMC", 150, guards(takes_less_damage(30)))],
)
