"""The steps of an attack (6.3), and the keywords that trigger in it."""

from collections.abc import Callable, Sequence
from typing import Final

from arbitro.kernel.messages import Cause
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Change, Effect, Resolution, Scope, Triggered
from arbitro.swu.catalogue import SHIELD
from arbitro.swu.citations import by_rule, cr
from arbitro.swu.events import AttackDeclared, AttackEnded
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import is_immune, keywords
from arbitro.swu.rules.combat import deal_combat_damage
from arbitro.swu.rules.damage import heal_damage
from arbitro.swu.rules.defenders import defenders_for
from arbitro.swu.rules.in_force import supposing
from arbitro.swu.rules.lasting import begin_changes, expire
from arbitro.swu.rules.leaving_play import defeat
from arbitro.swu.rules.noticing import hearing, notice
from arbitro.swu.rules.readiness import exhaust_card
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.rules.triggers import resolve_triggers, with_own_triggers
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable, Waiting


def attack(
    table: SwuTable,
    attacker: SwuCard,
    defender: SwuCard,
    cause: Cause,
    on_declaring: Callable[[], None] | None = None,
) -> Flow[None]:
    """Resolve a legal attack. Triggers that were already waiting go on waiting (7.6.8)."""
    return with_own_triggers(table, _steps(table, attacker, defender, cause, on_declaring))


def _steps(
    table: SwuTable,
    attacker: SwuCard,
    defender: SwuCard,
    cause: Cause,
    on_declaring: Callable[[], None] | None,
) -> Flow[None]:
    state, player = table.state, attacker.holder
    began = table.sequence
    table.emit(AttackDeclared(player, attacker.ref, defender.ref), cause)
    in_progress = state.attacks[-1]
    if on_declaring:
        on_declaring()
    exhaust_card(table, attacker, by_rule("6.3.3"))
    declared = Happening("attacks", defender, attacker, player)
    notice(table, declared)
    trigger_keywords(table, attacker, _ON_ATTACK, declared)
    yield from check_state(table)
    yield from resolve_triggers(table)

    # A card that combat defeats still has its When Attack Ends abilities resolve (6.3.5b), so
    # they are found beforehand, for either fate of the defender.
    endings = [
        Happening("attack-ends", defender, attacker, player, lethal=x) for x in (False, True)
    ]
    heard_before = [hearing(table, ending) for ending in endings]
    hits = yield from deal_combat_damage(table, in_progress)
    lethal = in_progress.defender_defeated
    endings[lethal].hits += hits
    table.waiting += [w for w in heard_before[lethal] if w.scope.this.life != w.scope.life]
    endings[lethal].survived = attacker not in in_progress.dropped_out
    notice(table, endings[lethal])
    table.emit(AttackEnded(), by_rule("6.3.5"))
    expire(table, "attack", since=began)


def defenders_given(scope: Scope, attacker: SwuCard, changes: Sequence[Change]) -> list[SwuCard]:
    """What a unit could attack, if an ability gave it these changes for the attack."""
    with supposing(scope, attacker, changes):
        return defenders_for(scope.state, attacker)


def attack_by_ability(
    resolution: Resolution,
    attacker: SwuCard,
    defenders: Sequence[SwuCard],
    changes: Sequence[Change] = (),
    to_defender: Sequence[Change] = (),
) -> Flow[None]:
    """An attack that an ability orders (6.3.0b), on one of these defenders."""
    table, cause = resolution.table, resolution.cause
    (defender,) = yield from choose_cards(table, attacker.holder, "defender", cause, defenders)

    def alter_both() -> None:
        begin_changes(resolution, [attacker], changes, "attack")
        begin_changes(resolution, [defender] if defender.is_unit else [], to_defender, "attack")

    yield from attack(table, attacker, defender, cause, alter_both)


def trigger_keywords(
    table: SwuTable, unit: SwuCard, rules: dict[str, tuple[str, Triggered]], happening: Happening
) -> None:
    """Trigger those of a unit's keywords that are among `rules`."""
    for name, value in keywords(table.state, unit).items():
        if name in rules:
            rule, ability = rules[name]
            heard = Happening(happening.occasion, happening.card, happening.by, amount=value)
            scope = Scope(table.state, unit, unit.holder, heard)
            table.waiting.append(Waiting(ability, scope, Cause(cr(rule), unit.ref, name)))


def _restore(resolution: Resolution) -> Flow[bool]:
    assert resolution.happening is not None
    base = resolution.state.bases[resolution.player]
    yield from ()
    return heal_damage(resolution.table, base, resolution.happening.amount, resolution.cause) > 0


def _defending_shields(scope: Scope) -> list[SwuCard]:
    defender = scope.happening and scope.happening.card
    return [card for card in defender.upgrades if card.printed.id == SHIELD] if defender else []


def _sabotage(resolution: Resolution) -> Flow[bool]:
    state, player = resolution.state, resolution.player
    shields = [
        s for s in _defending_shields(resolution) if not is_immune(state, s, "defeat", player)
    ]
    yield from defeat(
        resolution.table, shields, resolution.cause, resolution.this, resolution.player
    )
    return bool(shields)


_RESTORE: Final = Effect(
    "restore", _restore, lambda scope: scope.state.bases[scope.player].damage > 0
)
_SABOTAGE: Final = Effect("saboteur", _sabotage, lambda scope: bool(_defending_shields(scope)))
_ON_ATTACK: Final = {
    "restore": ("7.5.9", Triggered("restore", _RESTORE, {})),
    "saboteur": ("7.5.10", Triggered("saboteur", _SABOTAGE, {})),
}
