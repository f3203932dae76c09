"""Numbers that are read from the game. An effect reads its number before it picks its target."""

from collections.abc import Callable

from arbitro.swu.abilities import Amount, Condition, Resolution, Scope, value_of
from arbitro.swu.rules.characteristics import power
from arbitro.swu.state import RESOURCES, SwuCard
from arbitro.swu.vocabulary.adjectives import last_known
from arbitro.swu.vocabulary.selectors import Cards

Reading = Callable[[Scope], int]


def number_of(cards: Cards) -> Reading:
    return lambda scope: len(cards(scope))


def damage_on(cards: Cards) -> Reading:
    return lambda scope: sum((last_known(scope, card) or card).damage for card in cards(scope))


def cost_of(cards: Cards) -> Reading:
    return lambda scope: sum(card.printed.cost for card in cards(scope))


def power_of(cards: Cards) -> Reading:
    """For a unit that has left play, its last known power (8.11)."""

    def current(scope: Scope, card: SwuCard) -> int:
        gone = last_known(scope, card)
        return gone.power if gone else power(scope.state, card)

    return lambda scope: sum(current(scope, card) for card in cards(scope))


def aspects_among(cards: Cards) -> Reading:
    """Different ones."""
    return lambda scope: len({aspect for card in cards(scope) for aspect in card.printed.aspects})


def your_resources(scope: Scope) -> int:
    return len(scope.state.piles[scope.player][RESOURCES])


def damage_you_dealt_this_phase(to: Cards) -> Reading:
    return lambda scope: sum(
        deed.amount
        for deed in scope.state.this_phase("damaged")
        if deed.player == scope.player and to.test(scope, deed.card)
    )


def other_cards_you_played_this_phase(scope: Scope) -> int:
    plays = [deed for deed in scope.state.this_phase("played") if deed.player == scope.player]
    return sum(deed.card is not scope.this or deed.life != scope.life for deed in plays)


def that_much(scope: Scope) -> int:
    """The number that the ability last arrived at: chosen, paid or healed."""
    return scope.amount if isinstance(scope, Resolution) else 0


def times(factor: int, amount: Amount) -> Reading:
    return lambda scope: factor * value_of(amount, scope)


def plus(more: int, amount: Amount) -> Reading:
    return lambda scope: more + value_of(amount, scope)


def amount_if(condition: Condition, amount: Amount, *, otherwise: Amount = 0) -> Reading:
    return lambda scope: value_of(amount if condition(scope) else otherwise, scope)
