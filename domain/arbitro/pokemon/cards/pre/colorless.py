"""Prismatic Evolutions: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.attack_damage import plus, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import evolves_as
from arbitro.pokemon.vocabulary.coins import flip
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import EX, TERA
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import energy

EEVEE_EX = pokemon(
    "PRE_75", "Eevee ex", "Colorless", "Basic", hp=200, retreat=1, weakness="Fighting",
    tags=["ex", "Tera"],
    abilities=[continuous(THIS, evolves_as("Eevee", into=EX), name="Rainbow DNA")],
    attacks=[attack("Coruscating Quartz", "RWL", 200)],
)

SNORLAX_EX = pokemon(
    "PRE_76", "Snorlax ex", "Colorless", "Basic", hp=260, retreat=4, weakness="Fighting",
    tags=["ex"],
    attacks=[
        attack("Strength", "CCC", 80),
        attack("Toss-and-Turn Press", "CCCC", 120, times_heads(3)),
    ],
)

LUGIA_EX = pokemon(
    "PRE_82", "Lugia ex", "Colorless", "Basic", hp=220, retreat=2, weakness="Lightning",
    resistance=("Fighting", -30), tags=["ex"],
    attacks=[
        attack(
            "Hyper Whirlpool", "CCC", 140,
            flip(None, discard(energy(heads, energy_on(OPPONENTS_ACTIVE)))),
        ),
    ],
)

LOPUNNY = pokemon(
    "PRE_84", "Lopunny", "Colorless", "Stage1", "Buneary", hp=90, retreat=1, weakness="Fighting",
    attacks=[attack("Rear Kick", "CC", 90)],
)

REGIGIGAS = pokemon(
    "PRE_86", "Regigigas", "Colorless", "Basic", hp=160, retreat=4, weakness="Fighting",
    attacks=[attack("Jewel Breaker", "CCCC", 100, if_(OPPONENTS_ACTIVE & TERA, plus(230)))],
)
