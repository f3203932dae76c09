"""What a unit may attack (6.3.1-2)."""

from collections.abc import Callable
from typing import Final

from arbitro.kernel.players import OPPONENT, Player
from arbitro.kernel.rejections import Rejection
from arbitro.swu import objections
from arbitro.swu.rules.characteristics import has, keywords
from arbitro.swu.rules.in_force import topics_in_force
from arbitro.swu.state import SwuCard, SwuState

_BEARING_ON_AN_ATTACK: Final = frozenset(
    (
        "attacks-either-arena",
        "cannot-attack",
        "cannot-attack-bases",
        "cannot-be-attacked",
        "gives-any",
        "gives-hidden",
        "gives-sentinel",
    )
)


def objection_to_attacker(unit: SwuCard, player: Player) -> Rejection | None:
    if not unit.is_unit or unit.holder != player:
        return objections.NOT_YOUR_UNIT.about(unit.ref)
    return objections.ATTACKER_EXHAUSTED.about(unit.ref) if unit.exhausted else None


def defenders_for(state: SwuState, attacker: SwuCard) -> list[SwuCard]:
    enemy = OPPONENT[attacker.holder]
    units = state.piles[enemy][attacker.zone]
    if _unhindered(state, attacker, units):
        return [*units, state.bases[enemy]]
    if has(state, attacker, "attacks-either-arena"):
        units = state.units(enemy)
    objection = _test_for_defenders(state, attacker)
    return [card for card in (*units, state.bases[enemy]) if not objection(card)]


def objection_to_defender(
    state: SwuState, attacker: SwuCard, defender: SwuCard
) -> Rejection | None:
    enemy = OPPONENT[attacker.holder]
    units = state.piles[enemy][attacker.zone]
    if (defender in units or defender is state.bases[enemy]) and _unhindered(
        state, attacker, units
    ):
        return None
    return _test_for_defenders(state, attacker)(defender)


def _unhindered(state: SwuState, attacker: SwuCard, facing: list[SwuCard]) -> bool:
    """Whether nothing could alter the plain rule: any enemy unit in the arena, or the base."""
    for unit in facing:
        if "sentinel" in unit.printed.keywords or "hidden" in unit.printed.keywords:
            return False
    return attacker.is_unit and _BEARING_ON_AN_ATTACK.isdisjoint(topics_in_force(state))


def _test_for_defenders(
    state: SwuState, attacker: SwuCard
) -> Callable[[SwuCard], Rejection | None]:
    """The test that a card must pass for this unit to attack it."""
    enemy = OPPONENT[attacker.holder]
    sentinels = [
        u for u in state.piles[enemy][attacker.zone] if "sentinel" in keywords(state, u, "sentinel")
    ]
    blocked = bool(sentinels) and "saboteur" not in keywords(state, attacker, "saboteur")
    held_back = has(state, attacker, "cannot-attack")
    reaches_across = has(state, attacker, "attacks-either-arena")

    def objection(defender: SwuCard) -> Rejection | None:
        is_base = defender is state.bases[enemy]
        if not is_base and not (defender.is_unit and defender.holder == enemy):
            return objections.NOT_AN_ENEMY.about(defender.ref)
        if not is_base and defender.zone != attacker.zone and not reaches_across:
            return objections.OTHER_ARENA.about(attacker.ref, defender.ref)
        if blocked and (is_base or "sentinel" not in keywords(state, defender, "sentinel")):
            return objections.SENTINEL_IN_THE_WAY.about(attacker.ref, sentinels[0].ref)
        if held_back or (is_base and has(state, attacker, "cannot-attack-bases")):
            return objections.ATTACK_FORBIDDEN.about(attacker.ref, defender.ref)
        return None if is_base else _protection(state, attacker, defender)

    return objection


def _protection(state: SwuState, attacker: SwuCard, unit: SwuCard) -> Rejection | None:
    """A Sentinel can always be attacked (8.3.3a)."""
    if has(state, unit, "cannot-be-attacked"):
        objection = objections.ATTACK_FORBIDDEN.about(attacker.ref, unit.ref)
    elif "hidden" in keywords(state, unit, "hidden") and any(
        deed.concerns(unit) for deed in state.this_phase("arrived")
    ):
        objection = objections.DEFENDER_HIDDEN.about(unit.ref)
    else:
        return None
    return None if "sentinel" in keywords(state, unit, "sentinel") else objection
