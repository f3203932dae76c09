"""Events."""

from arbitro.swu.vocabulary.abilities import when
from arbitro.swu.vocabulary.adjectives import (
    DAMAGED,
    ENEMY,
    FRIENDLY,
    NOT_YET_PICKED,
    UNIQUE,
    attached_to,
    titled,
    trait,
)
from arbitro.swu.vocabulary.amounts import number_of
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.conditions import in_combat, it_is
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import discard, draw
from arbitro.swu.vocabulary.keywords import PLOT
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.replacements import prevent_it
from arbitro.swu.vocabulary.selectors import (
    GROUND_UNIT,
    IN_HAND,
    IN_YOUR_DISCARD,
    IT,
    THIS,
    UNIT,
    UPGRADE,
    YOUR_BASE,
)
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a, any_number_of, up_to
from arbitro.swu.vocabulary.tokens import give_experience, give_shield
from arbitro.swu.vocabulary.units import exhaust, ready

RECKLESS_LANDING = event(
    "TS26_032", "Reckless Landing", cost=2,
    aspects=["aggression", "cunning"], traits=["gambit"],
    effects=[play_unit(a(IN_HAND), less=4), deal(4, IT)],
)

KOUHUN_ASSASSINATION = event(
    "TS26_033", "Kouhun Assassination", cost=3,
    aspects=["cunning", "vigilance", "villainy"], traits=["gambit"],
    effects=[
        if_you_do(
            opponent(may(discard(a(IN_HAND)))),
            for_this_phase(a(UNIT & ~trait("vehicle")), gets(-8, -8)),
        ),
    ],
)

SECRET_MARRIAGE = event(
    "TS26_046", "Secret Marriage", cost=2,
    aspects=["vigilance"], traits=["plan"],
    abilities=[PLOT],
    effects=[give_shield(up_to(2, UNIT & ~trait("vehicle"))), if_(it_is(ENEMY), draw(1))],
)

VANQUISH_THE_LEGION = event(
    "TS26_048", "Vanquish the Legion", cost=4,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(ENEMY & GROUND_UNIT, gets(-2, -2))],
)

MECHANIZE = event(
    "TS26_057", "Mechanize", cost=2,
    aspects=["command"], traits=["supply"],
    effects=[play_unit(a(IN_YOUR_DISCARD & ~trait("vehicle"))), give_experience(1, IT)],
)

BACKED_BY_THE_PYKES = event(
    "TS26_058", "Backed by the Pykes", cost=3,
    aspects=["command"], traits=["supply"],
    effects=[
        give_experience(1, a(FRIENDLY & UNIT)),
        may(deal(number_of(UPGRADE & titled("Experience") & attached_to(FRIENDLY)), a(UNIT))),
    ],
)

_ATTACK_UNHARMED = attack_with(
    a(NOT_YET_PICKED & UNIQUE & UNIT),
    gains(when("would-be-damaged", THIS, provided=in_combat)(prevent_it())),
)

BROTHERS = event(
    "TS26_059", "Brothers", cost=3,
    aspects=["command"], traits=["innate"],
    effects=[if_you_do(may(_ATTACK_UNHARMED), may(_ATTACK_UNHARMED))],
)

URGENT_MISSION = event(
    "TS26_064", "Urgent Mission", cost=2,
    aspects=["aggression", "heroism"], traits=["plan"],
    effects=[deal(2, YOUR_BASE), draw(2)],
)

REMOVE_THE_CHIP = event(
    "TS26_069", "Remove the Chip", cost=2,
    aspects=["aggression"], traits=["modification"],
    effects=[deal(2, a(UNIT)), ready(IT & trait("clone"))],
)

BACKED_BY_BLACK_SUN = event(
    "TS26_070", "Backed by Black Sun", cost=3,
    aspects=["aggression"], traits=["supply"],
    effects=[deal(1, a(ENEMY & UNIT)), may(deal(number_of(DAMAGED & ENEMY & UNIT), a(UNIT)))],
)

FERVOR = event(
    "TS26_072", "Fervor", cost=5,
    aspects=["aggression"], traits=["innate"],
    effects=[ready(a(UNIT)), deal(3, a(UNIT))],
)

MISLEAD = event(
    "TS26_081", "Mislead", cost=2,
    aspects=["cunning"], traits=["trick"],
    effects=[give_shield(a(UNIT)), for_this_phase(a(UNIT), gets(-3, 0))],
)

EVADE_ARREST = event(
    "TS26_082", "Evade Arrest", cost=3,
    aspects=["cunning"], traits=["trick"],
    effects=[exhaust(any_number_of(UNIT & ~UNIQUE))],
)

FEARLESS_ATTACK = event(
    "TS26_084", "Fearless Attack", cost=4,
    aspects=["heroism"], traits=["tactic"],
    effects=[attack_with(a(UNIT), gets(number_of(ENEMY & UNIT), 0))],
)
