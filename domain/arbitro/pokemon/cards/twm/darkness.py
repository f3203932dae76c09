"""Twilight Masquerade: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters_until
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, YOUR_BENCH
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict

POOCHYENA = pokemon(
    "TWM_113", "Poochyena", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[
        attack("Continuous Steps", "D", 10, times_heads(None)),
        attack("Darkness Fang", "DC", 20),
    ],
)

MIGHTYENA = pokemon(
    "TWM_114", "Mightyena", "Darkness", "Stage1", "Poochyena", hp=120, retreat=1, weakness="Grass",
    attacks=[
        attack("Hunting Pack", "D", 30, if_(YOUR_BENCH & named("Mightyena"), plus(90))),
        attack("Corner", "DC", 60, traps()),
    ],
)

VENIPEDE = pokemon(
    "TWM_115", "Venipede", "Darkness", "Basic", hp=80, retreat=3, weakness="Fighting",
    attacks=[
        attack("Spit Poison", "D", 0, inflict("poisoned")),
        attack("Spinning Attack", "DCC", 40),
    ],
)

WHIRLIPEDE = pokemon(
    "TWM_116", "Whirlipede", "Darkness", "Stage1", "Venipede", hp=100, retreat=3,
    weakness="Fighting",
    attacks=[
        attack("Poison Ring", "D", 0, inflict("poisoned"), traps()),
        attack("Spinning Attack", "DCC", 60),
    ],
)

SCOLIPEDE = pokemon(
    "TWM_117", "Scolipede", "Darkness", "Stage2", "Whirlipede", hp=170, retreat=3,
    weakness="Fighting",
    attacks=[
        attack("Dastardly Jab", "DC", 0, put_counters_until(10, OPPONENTS_ACTIVE)),
        attack("Sludge Bomb", "DCC", 160),
    ],
)

BRUTE_BONNET = pokemon(
    "TWM_118", "Brute Bonnet", "Darkness", "Basic", hp=120, retreat=3, weakness="Grass",
    tags=["Ancient"],
    attacks=[
        attack("Poison Spray", "D", 0, inflict("poisoned")),
        attack("Relentless Punches", "DDD", 50, plus(50, per=counters_on(OPPONENTS_ACTIVE))),
    ],
)
