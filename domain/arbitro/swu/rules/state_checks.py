"""What the game does by itself, at once, whenever it applies (1.16.5)."""

from arbitro.kernel.players import OPPONENT, PLAYERS, starting_with
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.table import Flow
from arbitro.swu.citations import by_rule
from arbitro.swu.rules.characteristics import remaining_hp
from arbitro.swu.rules.leaving_play import defeat
from arbitro.swu.state import ATTACHED, SwuCard, SwuState
from arbitro.swu.table import SwuTable


def check_state(table: SwuTable) -> Flow[None]:
    state = table.state
    while True:
        _check_bases(table)
        if copies := _duplicate_uniques(state):
            cause = by_rule("8.29.3")
            spare = len(copies) - 1
            chosen = yield from choose_cards(
                table, copies[0].holder, "defeat-duplicate", cause, copies, spare, spare
            )
            yield from defeat(table, chosen, cause)
        elif spent := [unit for unit in state.units() if remaining_hp(state, unit) <= 0]:
            yield from defeat(table, spent, by_rule("1.16.5e"))
        else:
            return


def _check_bases(table: SwuTable) -> None:
    state = table.state
    losers = [player for player in PLAYERS if remaining_hp(state, state.bases[player]) <= 0]
    if len(losers) == 2:
        table.end_game(None, "both-bases-defeated", by_rule("5.6.3"))
    if losers:
        table.end_game(OPPONENT[losers[0]], "base-defeated", by_rule("5.6.1"))


def _duplicate_uniques(state: SwuState) -> list[SwuCard]:
    for player in starting_with(state.active):
        copies: dict[tuple[str, str], list[SwuCard]] = {}
        for card in state.units(player) + state.piles[player][ATTACHED]:
            if card.printed.unique:
                copies.setdefault((card.printed.title, card.printed.subtitle), []).append(card)
        for cards in copies.values():
            if len(cards) > 1:
                return cards
    return []
