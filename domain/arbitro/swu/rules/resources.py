"""Resources (1.7), and paying with them and with Credit tokens (3.7.13)."""

from arbitro.kernel.handling import moving, name_unknown
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import NOBODY, Audience, Player
from arbitro.kernel.questions import choose_number
from arbitro.kernel.state import DISCARD
from arbitro.kernel.table import Flow
from arbitro.swu.citations import by_rule
from arbitro.swu.events import (
    CardResourced,
    CreditsDefeated,
    ResourceDefeated,
    ResourcesExhausted,
    ResourcesReadied,
)
from arbitro.swu.state import RESOURCES, SwuCard, SwuState
from arbitro.swu.table import SwuTable


def resource_card(
    table: SwuTable,
    card: SwuCard,
    player: Player,
    cause: Cause,
    *,
    exhausted: bool = True,
    watching: Audience = NOBODY,
) -> None:
    ref = moving(table, card, RESOURCES, player, watching)
    table.emit(CardResourced(player, ref, exhausted), cause)


def defeat_resource(table: SwuTable, card: SwuCard, cause: Cause) -> Flow[None]:
    yield from name_unknown(table, [card], required=True)
    table.emit(ResourceDefeated(card.holder, moving(table, card, DISCARD)), cause)


def spendable(state: SwuState, player: Player) -> int:
    return state.ready_resources(player) + state.credits[player]


def pay_resources(table: SwuTable, player: Player, cost: int, cause: Cause) -> Flow[None]:
    """Pay a cost that the player can meet."""
    state = table.state
    fewest, most = max(0, cost - state.ready_resources(player)), min(cost, state.credits[player])
    credits = yield from choose_number(table, player, "spend-credits", cause, fewest, most)
    if credits:
        table.emit(CreditsDefeated(player, credits), by_rule("3.7.13"))
    exhaust_resources(table, player, cost - credits, cause)


def exhaust_resources(table: SwuTable, player: Player, count: int, cause: Cause) -> bool:
    if count := min(count, table.state.ready_resources(player)):
        table.emit(ResourcesExhausted(player, count), cause)
    return count > 0


def ready_resources(table: SwuTable, player: Player, count: int, cause: Cause) -> bool:
    if count := min(count, table.state.exhausted_resources[player]):
        table.emit(ResourcesReadied(player, count), cause)
    return count > 0
