"""Black Bolt: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH
from arbitro.pokemon.vocabulary.status import DAMAGED
from arbitro.pokemon.vocabulary.targets import a

EXCADRILL_EX = pokemon(
    "BLK_46", "Excadrill ex", "Fighting", "Stage1", "Drilbur", hp=270, retreat=3, weakness="Grass",
    tags=["ex"],
    attacks=[
        attack("Piercing Drill", "FF", 60, damage_to(60, a(OPPONENTS_BENCH & DAMAGED))),
        attack("Rock Tumble", "FFF", 200, ignoring("resistance")),
    ],
)
