"""Command events."""


from arbitro.kernel.players import OPPONENT
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Resolution, Scope
from arbitro.swu.catalogue import TIE_FIGHTER, X_WING
from arbitro.swu.rules import characteristics
from arbitro.swu.rules.damage import deal_damage, hit
from arbitro.swu.state import RESOURCES, SwuCard
from arbitro.swu.vocabulary.adjectives import (
    ENEMY,
    EXHAUSTED,
    FRIENDLY,
    IN_THAT_ARENA,
    READY,
    in_the_arena_of,
    trait,
)
from arbitro.swu.vocabulary.amounts import number_of, power_of
from arbitro.swu.vocabulary.card_types import event
from arbitro.swu.vocabulary.changes import CANNOT_ATTACK_BASES, gains, gets
from arbitro.swu.vocabulary.choices import choose, choose_an_arena
from arbitro.swu.vocabulary.conditions import more
from arbitro.swu.vocabulary.damage import deal, deal_indirect
from arbitro.swu.vocabulary.durations import for_this_phase
from arbitro.swu.vocabulary.hand_and_deck import draw
from arbitro.swu.vocabulary.keywords import SENTINEL
from arbitro.swu.vocabulary.nested_actions import attack_with, play_unit
from arbitro.swu.vocabulary.selectors import (
    GROUND_UNIT,
    IN_YOUR_DISCARD,
    IT,
    SPACE_UNIT,
    UNIT,
    UPGRADE,
)
from arbitro.swu.vocabulary.sequencing import if_, if_you_do, may, on_cards
from arbitro.swu.vocabulary.targets import a, up_to
from arbitro.swu.vocabulary.tokens import create, give_experience
from arbitro.swu.vocabulary.units import defeat, exhaust, move_to, ready

APOLOGY_ACCEPTED = event(
    "JTL_091", "Apology Accepted", cost=1,
    aspects=["command", "villainy"], traits=["tactic"],
    effects=[defeat(a(FRIENDLY & UNIT)), may(give_experience(2, a(UNIT)))],
)

SCRAMBLE_FIGHTERS = event(
    "JTL_092", "Scramble Fighters", cost=7,
    aspects=["command", "villainy"], traits=["supply"],
    effects=[create(8, TIE_FIGHTER), ready(IT), for_this_phase(IT, CANNOT_ATTACK_BASES)],
)


def _different_names(scope: Scope) -> int:
    return len({card.printed.title for card in scope.state.units(scope.player)})


UNITY_OF_PURPOSE = event(
    "JTL_106", "Unity of Purpose", cost=6,
    aspects=["command", "command"], traits=["plan"],
    effects=[for_this_phase(FRIENDLY & UNIT, gets(_different_names, _different_names))],
)

SALVAGE = event(
    "JTL_121", "Salvage", cost=0,
    aspects=["command"], traits=["supply"],
    effects=[play_unit(a(IN_YOUR_DISCARD & trait("vehicle"))), deal(1, IT)],
)

ALL_WINGS_REPORT_IN = event(
    "JTL_122", "All Wings Report In", cost=1,
    aspects=["command"], traits=["plan"],
    effects=[
        choose(up_to(2, FRIENDLY & SPACE_UNIT & READY), to="exhaust"),
        exhaust(IT),
        create(number_of(IT & EXHAUSTED), X_WING),
    ],
)

DOGFIGHT = event(
    "JTL_123", "Dogfight", cost=1,
    aspects=["command"], traits=["tactic"],
    effects=[attack_with(a(UNIT), CANNOT_ATTACK_BASES, even_if_exhausted=True)],
)

TANDEM_ASSAULT = event(
    "JTL_124", "Tandem Assault", cost=1,
    aspects=["command"], traits=["tactic"],
    effects=[if_you_do(attack_with(a(SPACE_UNIT)), attack_with(a(GROUND_UNIT), gets(+2, 0)))],
)

AIR_SUPERIORITY = event(
    "JTL_125", "Air Superiority", cost=2,
    aspects=["command"], traits=["tactic"],
    effects=[
        if_(
            more(number_of(FRIENDLY & SPACE_UNIT), than=number_of(ENEMY & SPACE_UNIT)),
            deal(4, a(ENEMY & GROUND_UNIT)),
        ),
    ],
)

EJECT = event(
    "JTL_126", "Eject", cost=2,
    aspects=["command"], traits=["gambit"],
    effects=[move_to("ground", a(UPGRADE & trait("pilot"))), exhaust(IT), draw(1)],
)

LIGHTSPEED_ASSAULT = event(
    "JTL_127", "Lightspeed Assault", cost=2,
    aspects=["command"], traits=["gambit"],
    effects=[
        if_you_do(
            defeat(a(FRIENDLY & SPACE_UNIT)),
            if_you_do(
                deal(power_of(IT), a(ENEMY & SPACE_UNIT)),
                deal_indirect(power_of(IT), to_opponent=True),
            ),
        ),
    ],
)


def _focus_fire(resolution: Resolution, targets: list[SwuCard]) -> Flow[bool]:
    (target,) = targets
    hits = [
        hit(target, characteristics.power(resolution.state, vehicle), vehicle, resolution.player)
        for vehicle in (FRIENDLY & UNIT & trait("vehicle") & in_the_arena_of(IT))(resolution)
    ]
    yield from deal_damage(resolution.table, hits, resolution.cause)
    return bool(hits)


FOCUS_FIRE = event(
    "JTL_129", "Focus Fire", cost=4,
    aspects=["command"], traits=["tactic"],
    effects=[on_cards("take-damage", a(UNIT), _focus_fire)],
)


def _pairs_of_enemy_resources(scope: Scope) -> int:
    return len(scope.state.piles[OPPONENT[scope.player]][RESOURCES]) // 2


TIMELY_REINFORCEMENTS = event(
    "JTL_130", "Timely Reinforcements", cost=5,
    aspects=["command"], traits=["tactic"],
    effects=[create(_pairs_of_enemy_resources, X_WING), for_this_phase(IT, gains(SENTINEL))],
)

TURBOLASER_SALVO = event(
    "JTL_131", "Turbolaser Salvo", cost=7,
    aspects=["command"], traits=["tactic"],
    effects=[
        choose_an_arena(),
        deal(power_of(IT), ENEMY & UNIT & IN_THAT_ARENA, by=a(FRIENDLY & SPACE_UNIT)),
    ],
)
