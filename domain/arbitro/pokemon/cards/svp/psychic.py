"""SVP Black Star Promos: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus, plus_per_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import EX
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE
from arbitro.pokemon.vocabulary.sequencing import if_

HOUNDSTONE_EX = pokemon(
    "SVP_162", "Houndstone ex", "Psychic", "Stage1", "Greavard", hp=260, retreat=3,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex"],
    attacks=[attack("Horrifying Fang", "PCC", 100, plus_per_heads(20, None))],
)

XERNEAS_EX = pokemon(
    "SVP_179", "Xerneas ex", "Psychic", "Basic", hp=210, retreat=1, weakness="Metal", tags=["ex"],
    attacks=[
        attack("Aurora Beam", "PC", 50),
        attack("Rising Horns", "PPC", 120, if_(OPPONENTS_ACTIVE & EX, plus(100))),
    ],
)
