"""Ascended Heroes: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous, discarding
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import (
    attacks_cost_more,
    does_more_damage,
    takes_less_damage,
)
from arbitro.pokemon.vocabulary.conditions import all_of
from arbitro.pokemon.vocabulary.deck import look_at, search_for
from arbitro.pokemon.vocabulary.durations import later_this_turn
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import (
    BASIC_ENERGY,
    EX,
    OPPONENTS,
    POKEMON,
    RULE_BOX,
    TERA,
    YOURS,
    named,
    of_type,
    owned_by,
)
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    FOUND,
    OPPONENTS_ACTIVE,
    THIS,
    YOUR_POKEMON,
    top_cards,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged, whenever

_NS_TEAM = ("Darmanitan", "Zoroark ex", "Vanilluxe", "Klinklang", "Reshiram", "Zekrom")
ANTHEA_AND_CONCORDIA = supporter(
    "ASC_182", "Anthea & Concordia",
    later_this_turn(
        whenever("knocked-out", OPPONENTS_ACTIVE, worth_more_prizes(3), by=YOURS & owned_by("N")),
    ),
    only_if=all_of(*(YOUR_POKEMON & named(f"N's {name}") for name in _NS_TEAM)),
)

CANARI = supporter(
    "ASC_185", "Canari", search_for(up_to(4, of_type("Lightning"))), cost=discarding(1),
)

LIGHT_BALL = tool(
    "ASC_191", "Light Ball", continuous(THIS & named("Pikachu ex"), does_more_damage(50, to=EX)),
)

NIGHTTIME_MINE = stadium(
    "ASC_197", "Nighttime Mine", continuous(YOUR_POKEMON & TERA, attacks_cost_more(1)),
)

POKE_PAD = item("ASC_198", "Poké Pad", search_for(POKEMON & ~RULE_BOX))

TEAM_ROCKETS_HYPNOTIZER = tool(
    "ASC_206", "Team Rocket's Hypnotizer",
    when_damaged(inflict("asleep", on=ATTACKING), pokemon=THIS & ACTIVE & owned_by("Team Rocket")),
)

THICK_SCALE = tool(
    "ASC_211", "Thick Scale",
    continuous(
        THIS & of_type("Dragon"),
        takes_less_damage(50, OPPONENTS & of_type("Grass", "Fire", "Water", "Lightning")),
    ),
)

URBAIN = supporter("ASC_214", "Urbain", draw(3))

WAITRESS = supporter(
    "ASC_215", "Waitress",
    look_at(top_cards(6), attach(a(FOUND & BASIC_ENERGY), to=a(YOUR_POKEMON))),
)
