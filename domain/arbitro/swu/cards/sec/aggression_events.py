"""Aggression events."""

from arbitro.swu.catalogue import SPY
from arbitro.swu.vocabulary.adjectives import DAMAGED, ENEMY, costing_at_most, in_the_arena_of
from arbitro.swu.vocabulary.amounts import damage_you_dealt_this_phase, number_of
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import LOSES_ALL_ABILITIES, gains, gets
from arbitro.swu.vocabulary.conditions import at_least, it_is, you_have_the_initiative
from arbitro.swu.vocabulary.damage import deal
from arbitro.swu.vocabulary.hand_and_deck import discard, may_disclose
from arbitro.swu.vocabulary.keywords import OVERWHELM, PLOT
from arbitro.swu.vocabulary.nested_actions import attack_with
from arbitro.swu.vocabulary.players import a_player
from arbitro.swu.vocabulary.selectors import ENEMY_BASE, IN_HAND, IT, SPACE_UNIT, UNIT
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create

TEMPEST_ASSAULT = event(
    "SEC_144", "Tempest Assault", cost=4,
    aspects=["aggression", "villainy"], traits=["tactic"],
    effects=[
        if_(at_least(1, damage_you_dealt_this_phase(ENEMY_BASE)), deal(2, ENEMY & SPACE_UNIT)),
    ],
)

ONE_WAY_OUT = event(
    "SEC_157", "One Way Out", cost=1,
    aspects=["aggression", "heroism"], traits=["gambit"],
    effects=[attack_with(a(UNIT), gets(+1, 0), gains(OVERWHELM), defender=LOSES_ALL_ABILITIES)],
)

PURSUE_THE_LEAD = event(
    "SEC_178", "Pursue the Lead", cost=2,
    aspects=["aggression"], traits=["plan"],
    effects=[a_player(discard(a(IN_HAND))), if_(it_is(costing_at_most(3)), create(1, SPY))],
)

AGGRESSIVE_NEGOTIATIONS = event(
    "SEC_179", "Aggressive Negotiations", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[attack_with(a(UNIT), gets(number_of(IN_HAND), 0))],
)

LETS_CALL_IT_WAR = event(
    "SEC_180", "Let's Call It War", cost=3,
    aspects=["aggression"], traits=["tactic"],
    effects=[
        deal(3, a(UNIT)),
        if_(you_have_the_initiative, may(deal(2, a(UNIT & ~IT & in_the_arena_of(IT))))),
    ],
)

UNAUTHORIZED_INVESTIGATION = event(
    "SEC_181", "Unauthorized Investigation", cost=3,
    aspects=["aggression"], traits=["plan"],
    effects=[create(1, SPY), if_you_do(may_disclose("aggression"), create(1, SPY))],
)

CHARGED_WITH_TREASON = event(
    "SEC_182", "Charged with Treason", cost=4,
    aspects=["aggression"], traits=["law"],
    effects=[if_you_do(may_disclose("aggression", "aggression"), deal(5, a(UNIT)))],
)

TOPPLE_THE_SUMMIT = event(
    "SEC_183", "Topple the Summit", cost=5,
    aspects=["aggression"], traits=["plan"],
    abilities=[PLOT],
    effects=[deal(3, DAMAGED & UNIT)],
)
