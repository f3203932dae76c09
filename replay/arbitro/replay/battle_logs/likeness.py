"""When two cards, or two positions, are the same for all that the rules could make of them."""

from collections import Counter
from collections.abc import Hashable

from arbitro.kernel.players import PLAYERS
from arbitro.kernel.state import DECK
from arbitro.pokemon.state import Lasting, PokemonCard, PokemonState


def likeness(state: PokemonState, card: PokemonCard) -> Hashable:
    own = (card.holder, card.zone, card.ref.card_id)
    if card.host:
        return (own, likeness(state, card.host))
    if not (card.is_pokemon or card.used):
        return own
    return (
        own,
        card.damage,
        card.since == state.turn,
        frozenset(card.conditions.items()),
        tuple(sorted(card.used)),
        tuple(sorted((each.zone, each.ref.card_id) for each in card.under)),
        tuple((d.kind, d.turn, d.name, d.amount) for d in state.deeds if d.card is card),
        tuple(_effect(lasting) for lasting in state.lasting if card in lasting.targets),
    )


def position_of(state: PokemonState) -> Hashable:
    """What may differ between two readings of the same lines of a log."""
    cards = Counter(likeness(state, c) for c in state.cards.values() if not c.host)
    return (
        frozenset(cards.items()),
        tuple(card.ref.card_id for player in PLAYERS for card in state.piles[player][DECK]),
        tuple(sorted(state.used)),
        tuple(map(_effect, state.lasting)),
    )


def _effect(lasting: Lasting) -> Hashable:
    effect = lasting.effect
    return (effect.key, effect.player, effect.turn, effect.amount, effect.attack)
