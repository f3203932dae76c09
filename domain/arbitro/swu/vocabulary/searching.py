"""Searching a deck (8.26). A search may always fail, and is asked even when nothing matches."""

from arbitro.kernel import handling
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.randomness import shuffle_deck
from arbitro.kernel.state import DECK
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution
from arbitro.swu.events import CardSetAside
from arbitro.swu.rules import drawing
from arbitro.swu.rules.costs import Offer
from arbitro.swu.rules.playability import legal_plays
from arbitro.swu.rules.playing import play_by_ability
from arbitro.swu.rules.triggers import with_own_triggers
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.adjectives import ANY, UNIT_CARD
from arbitro.swu.vocabulary.hand_and_deck import bury
from arbitro.swu.vocabulary.selectors import IN_YOUR_DECK, Cards, top_of_deck
from arbitro.swu.vocabulary.sequencing import on_cards


def search_top(count: int, wanted: Cards, *, up_to: int = 1, reveal: bool = True) -> Effect:
    """Draw what is found. The rest go under the deck in random order."""

    def act(resolution: Resolution, top: list[SwuCard]) -> Flow[bool]:
        found = yield from _find_and_draw(resolution, top, wanted, up_to, reveal)
        yield from bury(resolution, [card for card in top if card.zone == DECK])
        return found

    return on_cards("search", top_of_deck(count), act, up_to)


def search_deck(wanted: Cards = ANY, *, reveal: bool = True) -> Effect:
    """Draw a card that is found anywhere in the deck, and shuffle."""

    def act(resolution: Resolution, deck: list[SwuCard]) -> Flow[bool]:
        found = yield from _find_and_draw(resolution, handling.unordered(deck), wanted, 1, reveal)
        yield from shuffle_deck(resolution.table, resolution.player, resolution.cause)
        return found

    return on_cards("search", IN_YOUR_DECK, act, 1)


def search_top_and_play_free(
    count: int, wanted: Cards = ANY, *, combined_cost: int, up_to: int | None = None
) -> Effect:
    """Units are picked one at a time within the cost, then each is played with its triggers."""

    def act(resolution: Resolution, top: list[SwuCard]) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        offer = Offer(cause, free=True, as_unit=True)
        yield from handling.look_at(table, player, top, cause)
        units = [card for card in top if (wanted & UNIT_CARD).test(resolution, card)]
        found = yield from _pick_within(resolution, units, combined_cost, up_to or len(top))
        for card in found:
            table.emit(CardSetAside(player, card.ref), cause)
        yield from bury(resolution, [card for card in top if card.zone == DECK])
        waiting = list(found)
        while playable := [c for c in waiting if legal_plays(table.state, c, player, offer)]:
            (card,) = yield from choose_cards(table, player, "play-next", cause, playable)
            waiting.remove(card)
            yield from with_own_triggers(table, play_by_ability(table, card, player, offer))
        yield from bury(resolution, waiting)
        return bool(found)

    return on_cards("search-and-play", top_of_deck(count), act)


def _find_and_draw(
    resolution: Resolution, searched: list[SwuCard], wanted: Cards, up_to: int, reveal: bool
) -> Flow[bool]:
    table, player, cause = resolution.table, resolution.player, resolution.cause
    yield from handling.look_at(table, player, searched, cause)
    matches = [card for card in searched if wanted.test(resolution, card)]
    chosen = yield from choose_cards(
        table, player, "pick-search", cause, matches, 0, up_to, amount=up_to, hidden=True
    )
    resolution.it = found = handling.unordered(chosen)
    if reveal:
        yield from handling.reveal(table, found, cause)
    drawing.draw_these(table, found, cause)
    return bool(found)


def _pick_within(
    resolution: Resolution, cards: list[SwuCard], budget: int, most: int
) -> Flow[list[SwuCard]]:
    """Each pick is shown as it is made, so the cost that is left gives nothing away."""
    table, player, cause = resolution.table, resolution.player, resolution.cause
    found: list[SwuCard] = []
    while len(found) < most:
        cheap = [card for card in cards if card not in found and card.printed.cost <= budget]
        chosen = yield from choose_cards(
            table, player, "pick-search-and-play", cause, cheap, 0, 1, amount=budget, hidden=True
        )
        if not chosen:
            break
        yield from handling.reveal(table, chosen, cause)
        found += chosen
        budget -= chosen[0].printed.cost
    return found
