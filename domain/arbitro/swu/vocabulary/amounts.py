"""Numbers that are read from the game."""

from collections.abc import Callable

from arbitro.swu.abilities import Resolution, Scope
from arbitro.swu.rules.characteristics import power
from arbitro.swu.state import RESOURCES, SwuCard
from arbitro.swu.vocabulary.selectors import Cards

Reading = Callable[[Scope], int]


def number_of(cards: Cards) -> Reading:
    return lambda scope: len(cards(scope))


def damage_on(cards: Cards) -> Reading:
    return lambda scope: sum(card.damage for card in cards(scope))


def cost_of(cards: Cards) -> Reading:
    return lambda scope: sum(card.printed.cost for card in cards(scope))


def power_of(cards: Cards) -> Reading:
    """For a unit that has left play, its last known power (8.11)."""
    return lambda scope: sum(_power(scope, card) for card in cards(scope))


def your_resources(scope: Scope) -> int:
    return len(scope.state.piles[scope.player][RESOURCES])


def that_much(scope: Scope) -> int:
    """The number that the ability last arrived at: chosen, paid or healed."""
    return scope.amount if isinstance(scope, Resolution) else 0


def _power(scope: Scope, card: SwuCard) -> int:
    if not card.is_unit and isinstance(scope, Resolution) and card in scope.table.last_known:
        return scope.table.last_known[card].power
    return power(scope.state, card)
