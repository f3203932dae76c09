"""Combat damage (6.3.4-5)."""

from arbitro.kernel.messages import Term
from arbitro.kernel.players import OPPONENT
from arbitro.kernel.questions import confirm
from arbitro.kernel.table import Flow
from arbitro.swu.citations import by_rule
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import (
    cause_of,
    has,
    keywords,
    power_working,
    remaining_hp,
    total,
)
from arbitro.swu.rules.damage import hit, land_damage, modify_damage
from arbitro.swu.rules.in_force import changes_to
from arbitro.swu.rules.noticing import replace
from arbitro.swu.state import AttackInProgress, SwuCard
from arbitro.swu.table import SwuTable


def deal_combat_damage(table: SwuTable, attack: AttackInProgress) -> Flow[list[Happening]]:
    """Both strike at once, unless one strikes first: then the other must survive to answer.

    Says what the attacker dealt.
    """
    state, attacker = table.state, attack.attacker
    sides = [attacker, *attack.defenders]
    first = [unit for unit in sides if has(state, unit, "strikes-first")]
    if (yield from _lets_defender_strike_first(table, attack)):
        first = attack.defenders
    hits = []
    if 0 < len(first) < len(sides):
        sides = [unit for unit in sides if unit not in first]
        hits += yield from _strike(table, attack, first)
    hits += yield from _strike(table, attack, sides)
    return [each for each in hits if each.by is attacker and each.amount > 0 and not each.cancelled]


def _lets_defender_strike_first(table: SwuTable, attack: AttackInProgress) -> Flow[bool]:
    changes = changes_to(table.state, attack.attacker, "may-strike-last")
    if not changes or attack.dropped_out or not attack.defenders[0].is_unit:
        return False
    cause = cause_of(changes[0][0], "6.3.5c")
    return (yield from confirm(table, attack.player, "may-strike-last", cause))


def _strike(
    table: SwuTable, attack: AttackInProgress, strikers: list[SwuCard]
) -> Flow[list[Happening]]:
    attacker = attack.attacker
    if attacker in attack.dropped_out:
        return []
    answering = (unit for unit in attack.defending if unit in strikers and unit.is_unit)
    answers = [_blow(table, unit, attacker) for unit in answering]
    blows = [_blow(table, attacker, card) for card in attack.defenders if attacker in strikers]
    excess: dict[SwuCard, Happening] = {}
    for blow in blows:
        for onward in (yield from _split_off_excess(table, attack, blow)):
            if (earlier := excess.setdefault(onward.subject, onward)) is not onward:
                earlier.amount += onward.amount
                earlier.working += (Term("add", onward.amount, by_rule("7.5.7")),)
    for onward in excess.values():
        yield from modify_damage(table, onward)
    hits = [*blows, *excess.values()]
    if answers:
        yield from _modify_together(table, answers)
    yield from land_damage(table, hits + answers, by_rule("6.3.5"))
    return hits + answers


def _modify_together(table: SwuTable, answers: list[Happening]) -> Flow[None]:
    """What two defenders deal the attacker is simultaneous, so one Shield stops it all."""
    first, *others = sorted(answers, key=lambda answer: -answer.amount)
    first.amount += sum(other.amount for other in others)
    yield from modify_damage(table, first)
    for other in others:
        other.amount, other.cancelled = min(other.amount, first.amount), first.cancelled
        first.amount -= other.amount


def _blow(table: SwuTable, unit: SwuCard, target: SwuCard) -> Happening:
    state = table.state
    working = power_working(state, unit)
    for source, _ in changes_to(state, unit, "strikes-with-hp"):
        working = [Term("set", remaining_hp(state, unit), cause_of(source, "6.3.4"))]
    for source, _ in changes_to(state, unit, "cannot-strike"):
        working = [Term("set", 0, cause_of(source, "1.3.3"))]
    return hit(target, total(working), unit, unit.holder, combat=True, working=working)


def _split_off_excess(
    table: SwuTable, attack: AttackInProgress, blow: Happening
) -> Flow[list[Happening]]:
    """Modify the attacker's blow, and send on what the defending unit cannot take (7.5.7)."""
    state, attacker, defender = table.state, attack.attacker, blow.subject
    if defender in attack.dropped_out:
        blow.cancelled, absorbed = True, 0
    else:
        yield from modify_damage(table, blow)
        if blow.cancelled or blow.card is not defender or not defender.is_unit:
            return []
        if has(state, defender, "survives-without-hp"):
            return []
        absorbed = max(0, remaining_hp(state, defender))
    if blow.amount <= absorbed:
        return []
    overwhelms = "overwhelm" in keywords(state, attacker, "overwhelm")
    base = state.bases[OPPONENT[attack.player]] if overwhelms else None
    excess = Happening(
        "would-have-excess-damage", base, attacker, attack.player, blow.amount - absorbed
    )
    yield from replace(table, excess, attack.player)
    if excess.card is None:
        return []
    working = (*blow.working, Term("add", -absorbed, by_rule("7.5.7")))
    onward = hit(excess.card, excess.amount, attacker, attack.player, combat=True, working=working)
    blow.amount = absorbed
    blow.working += (Term("add", -excess.amount, by_rule("7.5.7")),)
    return [onward]
