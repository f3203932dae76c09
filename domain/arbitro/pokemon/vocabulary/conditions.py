"""What follows "if" on a card, and the numbers that texts count."""

from collections.abc import Callable

from arbitro.kernel.players import OPPONENT
from arbitro.pokemon.abilities import Amount, Condition, Resolution, Scope, value_of
from arbitro.pokemon.state import PRIZES
from arbitro.pokemon.vocabulary.selectors import Cards


def there_is(cards: Cards) -> Condition:
    return lambda scope: bool(cards(scope))


def there_is_no(cards: Cards) -> Condition:
    return lambda scope: not cards(scope)


def number_of(cards: Cards) -> Callable[[Scope], int]:
    return lambda scope: len(cards(scope))


def that_many(scope: Scope) -> int:
    """The number that the text last arrived at: heads flipped, or cards moved."""
    return scope.amount if isinstance(scope, Resolution) else 0


def your_prizes(scope: Scope) -> int:
    return len(scope.state.piles[scope.player][PRIZES])


def opponents_prizes(scope: Scope) -> int:
    return len(scope.state.piles[OPPONENT[scope.player]][PRIZES])


def is_exactly(number: int, amount: Amount) -> Condition:
    return lambda scope: value_of(amount, scope) == number


def is_at_most(number: int, amount: Amount) -> Condition:
    return lambda scope: value_of(amount, scope) <= number


def in_opponents_turn(scope: Scope) -> bool:
    return scope.state.step == "turn" and scope.state.player != scope.player


def you_lost_a_pokemon_last_turn(scope: Scope) -> bool:
    """By any kind of Knock Out in the opponent's last turn. Checkup is no part of it (CHK.1)."""
    return any(
        deed.kind == "knocked-out"
        and deed.card.owner == scope.player
        and (deed.turn, deed.step) == (scope.state.turn - 1, "turn")
        for deed in scope.state.deeds
    )
