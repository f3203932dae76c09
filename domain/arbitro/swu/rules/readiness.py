"""Readying and exhausting cards (1.5.4). Each says whether it changed anything."""

from arbitro.kernel.messages import Cause
from arbitro.swu.events import CardExhausted, CardReadied
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import has
from arbitro.swu.rules.in_force import topics_in_force
from arbitro.swu.rules.noticing import notice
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
    if "readied" in topics_in_force(table.state):
        notice(table, Happening("readied", card))
    return True
