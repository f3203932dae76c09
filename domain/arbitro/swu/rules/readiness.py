"""Readying and exhausting cards and resources (1.5.4, 1.7). Each says whether it changed any."""

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.swu.events import CardExhausted, CardReadied, ResourcesExhausted, ResourcesReadied
from arbitro.swu.rules.characteristics import has
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def exhaust_card(table: SwuTable, card: SwuCard, cause: Cause) -> bool:
    if card.exhausted or not card.in_play:
        return False
    table.emit(CardExhausted(card.ref), cause)
    return True


def ready_card(table: SwuTable, card: SwuCard, cause: Cause) -> bool:
    if not card.exhausted or has(table.state, card, "cannot-ready"):
        return False
    table.emit(CardReadied(card.ref), cause)
    return True


def exhaust_resources(table: SwuTable, player: Player, count: int, cause: Cause) -> bool:
    if count := min(count, table.state.ready_resources(player)):
        table.emit(ResourcesExhausted(player, count), cause)
    return count > 0


def ready_resources(table: SwuTable, player: Player, count: int, cause: Cause) -> bool:
    if count := min(count, table.state.exhausted_resources[player]):
        table.emit(ResourcesReadied(player, count), cause)
    return count > 0
