"""Vigilance events."""

from arbitro.swu.catalogue import MANDALORIAN
from arbitro.swu.vocabulary.adjectives import (
    FRIENDLY,
    NON_LEADER,
    UPGRADE_CARD,
    UPGRADED,
    attached_to,
    host_of,
    with_remaining_hp_at_most,
)
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import gains
from arbitro.swu.vocabulary.comparisons import where
from arbitro.swu.vocabulary.conditions import there_is
from arbitro.swu.vocabulary.damage import heal
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.keywords import SENTINEL
from arbitro.swu.vocabulary.nested_actions import play_upgrade
from arbitro.swu.vocabulary.searching import search_top_to_play
from arbitro.swu.vocabulary.selectors import IT, UNIT, UPGRADE, the
from arbitro.swu.vocabulary.sequencing import if_you_do, may
from arbitro.swu.vocabulary.targets import a
from arbitro.swu.vocabulary.tokens import create, give_shield
from arbitro.swu.vocabulary.units import defeat, eligible_for

GET_LOST = event(
    "ASH_067", "Get Lost", cost=4,
    aspects=["vigilance", "heroism"], traits=["tactic"],
    effects=[defeat(a(UPGRADED & NON_LEADER & UNIT))],
)

PERSEVERANCE = event(
    "ASH_089", "Perseverance", cost=2,
    aspects=["vigilance"], traits=["innate"],
    effects=[heal(3, a(UNIT)), give_shield(IT)],
)

_REFITTED = host_of(the("scrap"))

REFORGE = event(
    "ASH_090", "Reforge", cost=2,
    aspects=["vigilance"], traits=["supply"],
    effects=[
        if_you_do(
            defeat(a(UPGRADE & attached_to(FRIENDLY)).called("scrap")),
            search_top_to_play(
                8,
                UPGRADE_CARD & where(lambda it: there_is(_REFITTED & eligible_for(it))),
                lambda found: play_upgrade(found, on=_REFITTED, less=4),
            ),
        ),
    ],
)

BUY_TIME = event(
    "ASH_091", "Buy Time", cost=3,
    aspects=["vigilance"], traits=["tactic"],
    effects=[create(1, MANDALORIAN), for_this_phase(IT, gains(SENTINEL))],
)

FOUNDLING_RESCUE = event(
    "ASH_092", "Foundling Rescue", cost=4,
    aspects=["vigilance"], traits=["plan"],
    effects=[may(defeat(a(UNIT & with_remaining_hp_at_most(2)))), create(1, MANDALORIAN)],
)
