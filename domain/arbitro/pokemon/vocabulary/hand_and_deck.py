"""Effects that move cards to and from hands, decks and discard piles."""

from dataclasses import replace

from arbitro.kernel import handling
from arbitro.kernel.players import EVERYONE, ONLY
from arbitro.kernel.randomness import shuffle_deck
from arbitro.kernel.state import DECK
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Amount, Effect, Resolution, Scope, value_of
from arbitro.pokemon.rules.placement import with_all_attached
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.selectors import IN_DECK, IN_HAND, Cards
from arbitro.pokemon.vocabulary.sequencing import in_order
from arbitro.pokemon.vocabulary.targets import Target, a, exactly, on_cards, pick


def draw(count: Amount) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        table, cards = resolution.table, value_of(count, resolution)
        yield from ()
        return handling.draw_cards(table, resolution.player, cards, resolution.cause) > 0

    return Effect("draw", run, lambda s: _has_a_deck(s) and value_of(count, s) > 0, count)


def discard(target: Target) -> Effect:
    """A Pokémon goes with all that is attached, and is not Knocked Out (KO.7)."""

    def act(resolution: Resolution, cards: list[PokemonCard]) -> Flow[bool]:
        resolution.amount = len(cards)
        attached = [each for card in cards for each in card.under]
        yield from handling.discard_cards(resolution.table, attached, resolution.cause)
        yield from handling.discard_cards(resolution.table, cards, resolution.cause)
        return True

    return on_cards("discard", target, act)


def put_in_hand(target: Target, *, reveal: bool = False) -> Effect:
    """A Pokémon in play goes with all that is attached."""

    def act(resolution: Resolution, cards: list[PokemonCard]) -> Flow[bool]:
        table, cause = resolution.table, resolution.cause
        cards = handling.unordered(cards)
        if reveal:
            yield from handling.reveal(table, cards, cause)
        for card in cards:
            with_all_attached(card, lambda each: handling.put_in_hand(table, each, cause, EVERYONE))
        return True

    return on_cards("put-in-hand", target, act)


def shuffle_into_deck(target: Target) -> Effect:
    """The cards, all of one player's, go with all that is attached."""

    def act(resolution: Resolution, cards: list[PokemonCard]) -> Flow[bool]:
        table, cause = resolution.table, resolution.cause
        for card in cards:
            with_all_attached(card, lambda each: handling.put_in_deck(table, each, cause))
        yield from shuffle_deck(table, cards[0].owner, cause)
        return True

    return on_cards("shuffle-into-deck", target, act)


def shuffle_hand_into_deck() -> Effect:
    """The deck is shuffled even if the hand is empty."""

    def run(resolution: Resolution) -> Flow[bool]:
        hand = _put_hand_under_deck(resolution)
        yield from shuffle_deck(resolution.table, resolution.player, resolution.cause)
        return hand > 0

    return Effect("shuffle-into-deck", run, lambda scope: bool(IN_HAND(scope)))


def shuffle_hand_under_deck() -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        hand = _put_hand_under_deck(resolution)
        yield from shuffle_deck(resolution.table, resolution.player, resolution.cause, lowest=hand)
        return hand > 0

    return Effect("shuffle-into-deck", run, lambda scope: bool(IN_HAND(scope)))


def search(*effects: Effect) -> Effect:
    """See the whole deck, do these with cards `IN_DECK`, and shuffle in any case (INFO.5)."""
    effect = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        if not effect.could(resolution):
            return False
        table, player, cause = resolution.table, resolution.player, resolution.cause
        yield from handling.look_at(table, player, handling.unordered(IN_DECK(resolution)), cause)
        found = yield from effect.run(resolution)
        yield from shuffle_deck(table, player, cause)
        return found

    return replace(effect, verb="search", run=run)


def search_for(*kinds: Cards) -> Effect:
    """One card of each kind, revealed and put into your hand."""
    return search(*(put_in_hand(a(IN_DECK & kind), reveal=True) for kind in kinds))


def keep_from_top(look: int, keep: int) -> Effect:
    """Look at the top cards, put some into your hand unseen, and the rest under the deck."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        top = IN_DECK(resolution)[:look]
        yield from handling.look_at(table, player, top, cause)
        among = Cards(lambda _, card: True, lambda _: top, hidden=True)
        kept = yield from pick(exactly(keep, among), resolution, "put-in-hand")
        for card in kept:
            handling.put_in_hand(table, card, cause)
        for card in (card for card in top if card not in kept):
            handling.put_in_deck(table, card, cause, ONLY[player])
        return bool(top)

    return Effect("look", run, _has_a_deck, look)


def _has_a_deck(scope: Scope) -> bool:
    return bool(scope.state.piles[scope.player][DECK])


def _put_hand_under_deck(resolution: Resolution) -> int:
    hand = IN_HAND(resolution)
    for card in hand:
        handling.put_in_deck(resolution.table, card, resolution.cause)
    return len(hand)
