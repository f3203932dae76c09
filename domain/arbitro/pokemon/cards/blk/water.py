"""Black Bolt: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import per, prizes_opponent_took
from arbitro.pokemon.vocabulary.attack_damage import damage_to, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.durations import hinders, traps
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import bench, switch_in
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    ITEM,
    OPPONENTS,
    SPECIAL_ENERGY,
    printed_hp_at_most,
    with_attack,
)
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    IN_OPPONENTS_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.status import ACTIVE, holding
from arbitro.pokemon.vocabulary.targets import a

PANPOUR = pokemon(
    "BLK_17", "Panpour", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Collect", "C", 0, draw(1)), attack("Scratch", "CC", 30)],
)

SIMIPOUR = pokemon(
    "BLK_18", "Simipour", "Water", "Stage1", "Panpour", hp=100, retreat=1, weakness="Lightning",
    attacks=[attack("Gentle Slap", "CC", 70)],
)

TYMPOLE = pokemon(
    "BLK_19", "Tympole", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[attack("Round", "CC", 20, times(YOUR_POKEMON & with_attack("Round")))],
)

PALPITOAD = pokemon(
    "BLK_20", "Palpitoad", "Water", "Stage1", "Tympole", hp=90, retreat=2, weakness="Lightning",
    attacks=[
        attack("Round", "CC", 40, times(YOUR_POKEMON & with_attack("Round"))),
        attack("Wave Splash", "WCC", 60),
    ],
)

SEISMITOAD = pokemon(
    "BLK_21", "Seismitoad", "Water", "Stage2", "Palpitoad", hp=170, retreat=3, weakness="Lightning",
    attacks=[
        attack("Round", "CCC", 70, times(YOUR_POKEMON & with_attack("Round"))),
        attack("Hyper Voice", "WCCC", 160),
    ],
)

TIRTOUGA = pokemon(
    "BLK_22", "Tirtouga", "Water", "Stage1", "Antique Cover Fossil", hp=100, retreat=3,
    weakness="Lightning",
    attacks=[
        attack("Ancient Seaweed", "W", 30, times(IN_OPPONENTS_DISCARD & ITEM)),
        attack("Surf", "WCC", 80),
    ],
)

CARRACOSTA = pokemon(
    "BLK_23", "Carracosta", "Water", "Stage2", "Tirtouga", hp=180, retreat=3, weakness="Lightning",
    abilities=[
        continuous(
            THIS, *safe_from_attacks(OPPONENTS & holding(SPECIAL_ENERGY)), name="Mighty Shell",
        ),
    ],
    attacks=[attack("Big Bite", "WCC", 150, traps())],
)

ALOMOMOLA = pokemon(
    "BLK_24", "Alomomola", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    abilities=[
        ability(
            "Gentle Fin",
            bench(a(IN_DISCARD & BASIC & printed_hp_at_most(70))),
            only_if=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Waterfall", "WCC", 70)],
)

CUBCHOO = pokemon(
    "BLK_25", "Cubchoo", "Water", "Basic", hp=70, retreat=2, weakness="Metal",
    attacks=[attack("Snotted Up", "W", 10, hinders(CANNOT_ATTACK))],
)

BEARTIC = pokemon(
    "BLK_26", "Beartic", "Water", "Stage1", "Cubchoo", hp=150, retreat=3, weakness="Metal",
    attacks=[
        attack("Continuous Headbutt", "C", 50, times_heads(None)),
        attack("Sheer Cold", "WWWC", 150, hinders(CANNOT_ATTACK)),
    ],
)

CRYOGONAL = pokemon(
    "BLK_27", "Cryogonal", "Water", "Basic", hp=90, retreat=1, weakness="Metal",
    attacks=[
        attack(
            "Drag Off", "W", 0,
            if_you_do(switch_in(OPPONENTS_BENCH), damage_to(20, OPPONENTS_ACTIVE)),
        ),
        attack("Icicle", "W", 30),
    ],
)

KYUREM_EX = pokemon(
    "BLK_28", "Kyurem ex", "Water", "Basic", hp=230, retreat=2, weakness="Metal", tags=["ex"],
    attacks=[
        attack("Slash", "CC", 50),
        attack(
            "Blizzard Burst", "WWC", 130, damage_to(per(10, prizes_opponent_took), OPPONENTS_BENCH),
        ),
    ],
)
