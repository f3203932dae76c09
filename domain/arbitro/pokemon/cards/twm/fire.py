"""Twilight Masquerade: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, EVOLUTION
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    STADIUM_IN_PLAY,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import each_player, if_
from arbitro.pokemon.vocabulary.targets import a

LITWICK = pokemon(
    "TWM_36", "Litwick", "Fire", "Basic", hp=60, retreat=1, weakness="Water",
    attacks=[
        attack("Call for Family", "R", 0, search(bench(a(IN_DECK & BASIC)))),
        attack("Live Coal", "RC", 20),
    ],
)

LAMPENT = pokemon(
    "TWM_37", "Lampent", "Fire", "Stage1", "Litwick", hp=80, retreat=1, weakness="Water",
    attacks=[
        attack("Live Coal", "R", 20),
        attack("Burn It All Up", "RC", 60, discard(energy_on(THIS))),
    ],
)

CHANDELURE = pokemon(
    "TWM_38", "Chandelure", "Fire", "Stage2", "Lampent", hp=130, retreat=2, weakness="Water",
    abilities=[ability("Alluring Light", each_player(draw(1)))],
    attacks=[attack("Mind Ruler", "R", 30, times(IN_OPPONENTS_HAND))],
)

CHI_YU = pokemon(
    "TWM_39", "Chi-Yu", "Fire", "Basic", hp=110, retreat=1, weakness="Water",
    attacks=[
        attack("Allure", "C", 0, draw(2)),
        attack("Ground Melter", "RC", 60, if_(STADIUM_IN_PLAY, plus(60), discard(STADIUM_IN_PLAY))),
    ],
)

HEARTHFLAME_MASK_OGERPON_EX = pokemon(
    "TWM_40", "Hearthflame Mask Ogerpon ex", "Fire", "Basic", hp=210, retreat=1, weakness="Water",
    tags=["ex", "Tera"],
    attacks=[
        attack("Wrathful Hearth", "RCC", 20, times(counters_on(THIS))),
        attack(
            "Dynamic Blaze", "RRR", 140,
            if_(OPPONENTS_ACTIVE & EVOLUTION, plus(140), discard(energy_on(THIS))),
        ),
    ],
)
