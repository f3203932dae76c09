"""Vigilance events."""

from arbitro.swu.vocabulary.adjectives import ENEMY, FRIENDLY, NON_LEADER, costing_at_most, trait
from arbitro.swu.vocabulary.amounts import that_much
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import DEALS_NO_COMBAT_DAMAGE, LOSES_ALL_ABILITIES, gets
from arbitro.swu.vocabulary.choices import choose, choose_a_number
from arbitro.swu.vocabulary.conditions import it_is
from arbitro.swu.vocabulary.damage import deal, heal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.past import damage_dealt_this_way
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.resources import resource
from arbitro.swu.vocabulary.selectors import IN_A_DISCARD, IT, UNIT, YOUR_BASE
from arbitro.swu.vocabulary.sequencing import if_, if_you_do
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.units import defeat

CHOKE_ON_ASPIRATIONS = event(
    "LAW_102", "Choke on Aspirations", cost=1,
    aspects=["vigilance", "villainy"], traits=["force"],
    effects=[
        if_you_do(
            choose(a(FRIENDLY & UNIT & ~trait("vehicle")), to="take-damage"),
            choose_a_number(5),
            deal(that_much, IT),
            if_(it_is(UNIT), heal(damage_dealt_this_way, YOUR_BASE)),
        ),
    ],
)

DISPLAY_PIECE = event(
    "LAW_103", "Display Piece", cost=4,
    aspects=["vigilance", "villainy"], traits=["supply"],
    effects=[defeat(a(ENEMY & NON_LEADER & UNIT)), opponent(resource(IT & IN_A_DISCARD))],
)

BETRAYED_TRUST = event(
    "LAW_130", "Betrayed Trust", cost=2,
    aspects=["vigilance"], traits=["trick"],
    effects=[for_this_phase(a(ENEMY & UNIT), DEALS_NO_COMBAT_DAMAGE)],
)

INCAPACITATE = event(
    "LAW_131", "Incapacitate", cost=2,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(a(UNIT), gets(-2, -2))],
)

THE_TREE_REMEMBERS = event(
    "LAW_132", "The Tree Remembers", cost=4,
    aspects=["vigilance"], traits=["tactic"],
    effects=[for_this_phase(a(ENEMY & UNIT), LOSES_ALL_ABILITIES), defeat(IT & costing_at_most(3))],
)

LOST_AND_FORGOTTEN = event(
    "LAW_133", "Lost and Forgotten", cost=6,
    aspects=["vigilance"], traits=["innate"],
    effects=[if_you_do(defeat(a(NON_LEADER & UNIT)), heal(3, YOUR_BASE))],
)
