"""Drawing cards, and what an empty deck costs (8.6)."""

from collections.abc import Sequence

from arbitro.kernel.events import CardDrawn
from arbitro.kernel.handling import draw_cards, moving
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import EVERYONE, Player
from arbitro.kernel.state import HAND
from arbitro.kernel.table import Flow
from arbitro.swu.citations import by_rule
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.damage import deal_damage, hit
from arbitro.swu.rules.noticing import notice
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable

DAMAGE_PER_MISSED_DRAW = 3


def draw(table: SwuTable, players: Sequence[Player], count: int, cause: Cause) -> Flow[bool]:
    """The players draw simultaneously, so two empty decks can end the game in a draw."""
    hits = []
    for player in players:
        drawn = draw_cards(table, player, count, cause)
        if drawn:
            notice(table, Happening("drew", player=player, amount=drawn))
        if drawn < count:
            hits.append(hit(table.state.bases[player], (count - drawn) * DAMAGE_PER_MISSED_DRAW))
    if hits:
        yield from deal_damage(table, hits, by_rule("8.6.1"))
    return not hits


def draw_these(table: SwuTable, cards: Sequence[SwuCard], cause: Cause) -> None:
    """Draw cards found in one deck. Whoever was shown them sees them go."""
    for card in cards:
        table.emit(CardDrawn(card.owner, moving(table, card, HAND, watching=EVERYONE)), cause)
    if cards:
        notice(table, Happening("drew", player=cards[0].owner, amount=len(cards)))
