"""Using action abilities (6.4)."""

from typing import cast

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.table import Flow
from arbitro.swu import objections
from arbitro.swu.abilities import Action, Resolution, Scope
from arbitro.swu.citations import cr
from arbitro.swu.events import (
    AbilitySpentForRound,
    ActionAbilityUsed,
    EpicActionSpent,
)
from arbitro.swu.rules.in_force import in_force
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.state import SwuCard, SwuState
from arbitro.swu.table import SwuTable


def action_abilities(state: SwuState, player: Player) -> list[tuple[SwuCard, Action]]:
    """The action abilities of the cards that a player controls, usable now or not."""
    sources = [source for source in in_force(state, "action") if source.scope.player == player]
    return list(dict.fromkeys((s.scope.this, cast("Action", s.ability)) for s in sources))


def objection_to_ability(
    state: SwuState, card: SwuCard, ability: Action, player: Player
) -> Rejection | None:
    """Paying a cost or spending a limited use is change enough: it needs no effect (1.16.3)."""
    if ability.epic and card.epic_used:
        return objections.EPIC_ACTION_USED.about(card.ref)
    if ability.once_each_round and ability.full_key in card.used_this_round:
        return objections.USED_THIS_ROUND.about(card.ref)
    scope = Scope(state, card, player)
    for cost in ability.costs:
        if objection := cost.objection(scope):
            return objection
    if ability.costs or ability.epic or ability.once_each_round or ability.effect.could(scope):
        return None
    return objections.CHANGES_NOTHING.about(card.ref)


def use_ability(table: SwuTable, card: SwuCard, ability: Action, player: Player) -> Flow[None]:
    cause = Cause(cr("6.4"), card.ref, ability.full_key)
    resolution = Resolution(table, Scope(table.state, card, player), cause)
    table.emit(ActionAbilityUsed(player, card.ref, ability.full_key), cause)
    if ability.epic:
        table.emit(EpicActionSpent(player, card.ref), cause)
    if ability.once_each_round:
        table.emit(AbilitySpentForRound(card.ref, ability.full_key), cause)
    for cost in ability.costs:
        yield from cost.pay(resolution) or ()
    yield from check_state(table)
    yield from ability.effect.run(resolution)
