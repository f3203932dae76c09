"""Effects on hands and decks: drawing, looking, searching and discarding."""

from arbitro.kernel import handling
from arbitro.kernel.players import ONLY
from arbitro.kernel.questions import choose_cards, confirm
from arbitro.kernel.randomness import shuffle_deck
from arbitro.kernel.state import DECK, HAND
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Amount, Effect, Resolution, value_of
from arbitro.swu.rules import drawing
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.selectors import Cards, top_of_deck
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target


def draw(count: Amount = 1) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        cards = value_of(count, resolution)
        return drawing.draw(resolution.table, [resolution.player], cards, resolution.cause)

    return Effect("draw", run, amount=count)


def discard(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        yield from handling.discard_cards(resolution.table, cards, resolution.cause)
        return True

    return on_cards("discard", target, act)


def look_at(cards: Cards) -> Effect:
    """The cards become "it"."""

    def act(resolution: Resolution, seen: list[SwuCard]) -> Flow[bool]:
        resolution.it = handling.unordered(seen) if seen[0].zone == HAND else seen
        yield from handling.look_at(
            resolution.table, resolution.player, resolution.it, resolution.cause
        )
        return True

    return on_cards("look", cards, act)


def put_on_bottom(target: Target) -> Effect:
    """Cards that are out of play go under their owner's deck."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        for card in cards:
            handling.put_in_deck(resolution.table, card, resolution.cause, ONLY[resolution.player])
        return True

    return on_cards("put-on-bottom", target, act)


def may_reveal_and_draw_it_if(it_is: Cards) -> Effect:
    """For a card being looked at. It is asked either way, so a miss looks like a refusal."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        cards = resolution.it
        matches = all(it_is.test(resolution, card) for card in cards)
        if not cards or not (
            yield from confirm(table, player, "reveal-and-draw", cause, possible=matches)
        ):
            return False
        yield from handling.reveal(table, cards, cause)
        drawing.draw_these(table, cards, cause)
        return True

    return Effect("reveal-and-draw", run)


def search_top(count: int, wanted: Cards, *, up_to: int = 1, reveal: bool = True) -> Effect:
    """Draw what is found. A search may fail, and the rest go under the deck at random (8.26)."""

    def act(resolution: Resolution, top: list[SwuCard]) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        yield from handling.look_at(table, player, top, cause)
        matches = [card for card in top if wanted.test(resolution, card)]
        chosen = yield from choose_cards(
            table, player, "search", cause, matches, 0, up_to, amount=up_to, hidden=True
        )
        resolution.it = found = handling.unordered(chosen)
        if reveal:
            yield from handling.reveal(table, found, cause)
        drawing.draw_these(table, found, cause)
        rest = [card for card in top if card.zone == DECK]
        for card in rest:
            handling.put_in_deck(table, card, cause, ONLY[player])
        yield from shuffle_deck(table, player, cause, lowest=len(rest))
        return bool(found)

    return on_cards("search", top_of_deck(count), act, up_to)
