"""What follows "if" or "while" on a card."""

from arbitro.swu.abilities import Amount, Condition, Scope, value_of
from arbitro.swu.state import DeedKind
from arbitro.swu.vocabulary.adjectives import ANY, FRIENDLY
from arbitro.swu.vocabulary.selectors import IT, Cards


def there_is(cards: Cards) -> Condition:
    return lambda scope: bool(cards(scope))


def it_is(cards: Cards) -> Condition:
    return there_is(IT & cards)


def you_control(cards: Cards) -> Condition:
    return there_is(cards & FRIENDLY)


def at_least(threshold: int, amount: Amount) -> Condition:
    return lambda scope: value_of(amount, scope) >= threshold


def more(amount: Amount, *, than: Amount) -> Condition:
    return lambda scope: value_of(amount, scope) > value_of(than, scope)


def both(first: Condition, second: Condition) -> Condition:
    return lambda scope: first(scope) and second(scope)


def in_the_first_round(scope: Scope) -> bool:
    return scope.state.round == 1


def you_have_the_initiative(scope: Scope) -> bool:
    return scope.state.initiative == scope.player


def in_the_action_phase(scope: Scope) -> bool:
    return scope.state.phase == "action"


# About this phase so far.
def you_played_this_phase(cards: Cards) -> Condition:
    return this_phase_a_friendly_unit("played", cards)


def this_phase_a_friendly_unit(kind: DeedKind, cards: Cards = ANY) -> Condition:
    return lambda scope: any(
        deed.player == scope.player and cards.test(scope, deed.card)
        for deed in scope.state.this_phase(kind)
    )


def this_phase_an_enemy_unit(kind: DeedKind) -> Condition:
    return lambda scope: any(deed.player != scope.player for deed in scope.state.this_phase(kind))


def you_defeated_an_enemy_unit_this_phase(scope: Scope) -> bool:
    defeats = scope.state.this_phase("defeated")
    return any(deed.credited == scope.player != deed.player for deed in defeats)


# About the thing that is happening.
def by_you(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.player == scope.player


def by_an_opponent(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.player not in (None, scope.player)


def in_combat(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.combat


def by_an_enemy_ability(scope: Scope) -> bool:
    """Not by combat, nor for having no remaining HP."""
    happening = scope.happening
    return (
        happening is not None
        and by_an_opponent(scope)
        and not (happening.combat or happening.lethal)
    )


def attacker_survived(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.survived


def defender_was_defeated(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.lethal


def using_smuggle(scope: Scope) -> bool:
    return scope.happening is not None and scope.happening.mode == "smuggle"
