"""Black Bolt: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    IN_HAND,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
)
from arbitro.pokemon.vocabulary.sequencing import if_, opponent
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import affected_by
from arbitro.pokemon.vocabulary.targets import a, exactly
from arbitro.pokemon.vocabulary.triggers import when_damaged

VENIPEDE = pokemon(
    "BLK_54", "Venipede", "Darkness", "Basic", hp=80, retreat=3, weakness="Fighting",
    attacks=[attack("Poison Spray", "C", 0, inflict("poisoned"))],
)

WHIRLIPEDE = pokemon(
    "BLK_55", "Whirlipede", "Darkness", "Stage1", "Venipede", hp=100, retreat=3,
    weakness="Fighting",
    attacks=[
        attack("Venoshock", "C", 30, if_(OPPONENTS_ACTIVE & affected_by("poisoned"), plus(60))),
    ],
)

SCOLIPEDE = pokemon(
    "BLK_56", "Scolipede", "Darkness", "Stage2", "Whirlipede", hp=160, retreat=3,
    weakness="Fighting",
    abilities=[when_damaged(inflict("poisoned", on=ATTACKING), name="Poison Point")],
    attacks=[
        attack("Venoshock", "DC", 90, if_(OPPONENTS_ACTIVE & affected_by("poisoned"), plus(90))),
    ],
)

SANDILE = pokemon(
    "BLK_57", "Sandile", "Darkness", "Basic", hp=70, retreat=2, weakness="Grass",
    attacks=[attack("Tighten Up", "D", 10, opponent(discard(a(IN_HAND))))],
)

KROKOROK = pokemon(
    "BLK_58", "Krokorok", "Darkness", "Stage1", "Sandile", hp=100, retreat=2, weakness="Grass",
    attacks=[attack("Tighten Up", "DC", 40, opponent(discard(exactly(2, IN_HAND))))],
)

KROOKODILE = pokemon(
    "BLK_59", "Krookodile", "Darkness", "Stage2", "Krokorok", hp=170, retreat=3, weakness="Grass",
    attacks=[
        attack("Tighten Up", "DC", 60, opponent(discard(exactly(2, IN_HAND)))),
        attack("Cursed Slug", "DDC", 120, if_(at_most(3, IN_OPPONENTS_HAND), plus(120))),
    ],
)
