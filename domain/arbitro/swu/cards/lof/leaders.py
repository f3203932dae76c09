"""Leaders."""


from arbitro.swu.vocabulary.abilities import action, constant, on_attack, when_completes_an_attack
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    EVENT_CARD,
    FRIENDLY,
    NON_LEADER,
    OTHER,
    READY,
    aspect,
    costing_at_least,
    trait,
)
from arbitro.swu.vocabulary.amounts import cost_of, number_of
from arbitro.swu.vocabulary.card_types import leader
from arbitro.swu.vocabulary.changes import gains, gets
from arbitro.swu.vocabulary.conditions import this_phase_a_friendly_unit, you_control
from arbitro.swu.vocabulary.costs import EXHAUST, USE_THE_FORCE, pay
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.keywords import SABOTEUR, SENTINEL, SHIELDED
from arbitro.swu.vocabulary.nested_actions import play, play_unit
from arbitro.swu.vocabulary.selectors import IN_HAND, IT, THIS, UNIT
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a, exactly
from arbitro.swu.vocabulary.tokens import give_shield
from arbitro.swu.vocabulary.units import exhaust, return_to_hand

MOTHER_TALZIN = leader(
    "LOF_002", "Mother Talzin", "Power Through Magick", cost=5, power=3, hp=7,
    aspects=["vigilance", "villainy"], traits=["force", "night"],
    abilities=[action([EXHAUST, USE_THE_FORCE], for_this_phase(a(UNIT), gets(-1, -1)))],
    deployed=[on_attack(may(for_this_phase(a(UNIT), gets(-1, -1))))],
)

AHSOKA_TANO = leader(
    "LOF_003", "Ahsoka Tano", "Fighting For Peace", cost=6, power=5, hp=6,
    aspects=["vigilance", "heroism"], traits=["force", "fringe"],
    abilities=[
        action([EXHAUST, USE_THE_FORCE], for_this_phase(a(FRIENDLY & UNIT), gains(SENTINEL))),
    ],
    deployed=[on_attack(may(for_this_phase(a(FRIENDLY & UNIT), gains(SENTINEL))))],
)

_CREATURE_OR_SPECTRE = UNIT & (trait("creature") | trait("spectre"))

KANAN_JARRUS = leader(
    "LOF_004", "Kanan Jarrus", "Help Us Survive", cost=6, power=3, hp=6,
    aspects=["vigilance", "heroism"], traits=["force", "jedi", "rebel", "spectre"],
    abilities=[action([pay(1), EXHAUST], give_shield(a(_CREATURE_OR_SPECTRE)))],
    deployed=[
        SHIELDED,
        constant(THIS, gets(+2, +2), while_=you_control(OTHER & _CREATURE_OR_SPECTRE)),
    ],
)

_STRIKE_WITH_BOTH_BLADES = deal(1, exactly(2, UNIT))

DARTH_MAUL = leader(
    "LOF_009", "Darth Maul", "Sith Revealed", cost=6, power=5, hp=6,
    aspects=["aggression", "villainy"], traits=["force", "sith"],
    abilities=[action([EXHAUST, USE_THE_FORCE], _STRIKE_WITH_BOTH_BLADES)],
    deployed=[on_attack(_STRIKE_WITH_BOTH_BLADES)],
)

KIT_FISTO = leader(
    "LOF_011", "Kit Fisto", "Focused Jedi Master", cost=5, power=1, hp=6,
    aspects=["aggression", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[
        action(
            [pay(1), EXHAUST],
            if_(this_phase_a_friendly_unit("attacked", trait("jedi")), deal(2, a(UNIT))),
        ),
    ],
    deployed=[
        SABOTEUR,
        constant(THIS, gets(number_of(OTHER & FRIENDLY & UNIT & trait("jedi")), 0)),
    ],
)

BARRISS_OFFEE = leader(
    "LOF_013", "Barriss Offee", "We Have Become Villains", cost=6, power=4, hp=7,
    aspects=["cunning", "villainy"], traits=["force", "jedi", "republic"],
    abilities=[action([EXHAUST, USE_THE_FORCE], play(a(IN_HAND & EVENT_CARD), less=1))],
    deployed=[action([USE_THE_FORCE], play(a(IN_HAND & EVENT_CARD), less=1))],
)

CAL_KESTIS = leader(
    "LOF_015", "Cal Kestis", "I Can't Keep Hiding", cost=4, power=3, hp=4,
    aspects=["cunning", "heroism"], traits=["force", "fringe"],
    abilities=[
        action([EXHAUST, USE_THE_FORCE], exhaust(a(ENEMY & READY & UNIT).chosen_by_opponent())),
    ],
    deployed=[on_attack(exhaust(a(ENEMY & READY & UNIT).chosen_by_opponent()))],
)

_TRADE_DOWN = if_you_do(
    return_to_hand(a(FRIENDLY & NON_LEADER & UNIT)),
    play_unit(a(IN_HAND & ~aspect("villainy") & ~costing_at_least(cost_of(IT))), free=True),
)

QUI_GON_JINN = leader(
    "LOF_016", "Qui-Gon Jinn", "Student of the Living Force", cost=6, power=4, hp=7,
    aspects=["cunning", "heroism"], traits=["force", "jedi", "republic"],
    abilities=[action([EXHAUST, USE_THE_FORCE], _TRADE_DOWN)],
    deployed=[when_completes_an_attack(may(_TRADE_DOWN))],
)
