"""Journey Together: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH
from arbitro.pokemon.vocabulary.targets import a

HOPS_ZACIAN_EX = pokemon(
    "JTG_111", "Hop's Zacian ex", "Metal", "Basic", hp=230, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    attacks=[
        attack("Insta-Strike", "C", 30, damage_to(30, a(OPPONENTS_BENCH))),
        attack("Brave Slash", "MMMC", 240, rests("Brave Slash")),
    ],
)
