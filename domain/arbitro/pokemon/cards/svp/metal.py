"""SVP Black Star Promos: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.selectors import IN_DECK, THIS
from arbitro.pokemon.vocabulary.targets import a

DIALGA_EX = pokemon(
    "SVP_180", "Dialga ex", "Metal", "Basic", hp=220, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    attacks=[
        attack("Time Bellow", "M", 20, draw(1)),
        attack("Metal Blast", "CCC", 100, plus(20, per=amount_of_energy(THIS, "Metal"))),
    ],
)

ZACIAN_EX = pokemon(
    "SVP_198", "Zacian ex", "Metal", "Basic", hp=220, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    attacks=[
        attack(
            "Steel Armament", "C", 20, search(attach(a(IN_DECK & basic_energy("Metal")), to=THIS)),
        ),
        attack("Slashing Strike", "MMC", 210, rests("Slashing Strike")),
    ],
)
