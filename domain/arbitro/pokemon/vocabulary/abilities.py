"""The headings under which effects stand: attacks, Abilities, and texts that work by themselves."""

from collections.abc import Sequence

from arbitro.pokemon.abilities import (
    Announced,
    Attack,
    Change,
    Condition,
    Continuous,
    Effect,
    Limit,
    Requirement,
    Scope,
    Triggered,
    always,
)
from arbitro.pokemon.happenings import Occasion
from arbitro.pokemon.vocabulary.hand_and_deck import discard
from arbitro.pokemon.vocabulary.selectors import ANY, IN_HAND, Cards
from arbitro.pokemon.vocabulary.sequencing import in_order
from arbitro.pokemon.vocabulary.targets import exactly


def attack(name: str, cost: str, damage: int, *effects: Effect) -> Attack:
    """`cost` is in symbols, such as "RCC". Effects go in printed order."""
    return Attack(name, in_order(*effects), cost, damage)


def ability(
    name: str,
    *effects: Effect,
    requires: Sequence[Requirement] = (),
    limit: Limit = "pokemon-turn",
) -> Announced:
    """An Ability that its player announces: by default, once a turn for each Pokémon."""
    return Announced(name, in_order(*effects), tuple(requires), limit)


def continuous(cards: Cards, *changes: Change, name: str = "") -> Continuous:
    """These cards have these changes, for as long as this card is in play."""
    return Continuous(name, cards.test, changes)


def whenever(
    occasion: Occasion,
    pokemon: Cards,
    *effects: Effect,
    name: str = "",
    by: Cards = ANY,
    from_hand: bool = False,
    provided: Condition = always,
    optional: bool = False,
    limit: Limit = "none",
    family: str = "",
) -> Triggered:
    """When this happens to such a Pokémon, done `by` such a card."""

    def hears(scope: Scope) -> bool:
        happening = scope.happening
        assert happening is not None
        return (
            (happening.from_hand or not from_hand)
            and (pokemon is ANY or bool(happening.card and pokemon.test(scope, happening.card)))
            and (by is ANY or bool(happening.by and by.test(scope, happening.by)))
            and provided(scope)
        )

    return Triggered(name, in_order(*effects), occasion, hears, optional, limit, family)


def only_if(condition: Condition) -> Requirement:
    return Requirement(condition)


def discarding(count: int, kind: Cards = ANY) -> Requirement:
    """A cost of other cards from your hand."""
    cards = IN_HAND & kind
    return Requirement(lambda scope: len(cards(scope)) >= count, discard(exactly(count, cards)))
