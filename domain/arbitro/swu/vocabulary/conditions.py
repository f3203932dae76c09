"""What follows "if" or "while" on a card."""

from arbitro.swu.abilities import Amount, Condition, Scope, value_of
from arbitro.swu.vocabulary.selectors import FRIENDLY, Cards


def there_is(cards: Cards) -> Condition:
    return lambda scope: bool(cards(scope))


def you_control(cards: Cards) -> Condition:
    return there_is(cards & FRIENDLY)


def at_least(threshold: int, amount: Amount) -> Condition:
    return lambda scope: value_of(amount, scope) >= threshold


def you_have_the_initiative(scope: Scope) -> bool:
    return scope.state.initiative == scope.player


def you_played_this_phase(cards: Cards) -> Condition:
    return lambda scope: any(
        deed.player == scope.player and cards.test(scope, deed.card)
        for deed in scope.state.this_phase("played")
    )
