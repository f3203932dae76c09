"""The headings under which a card's effects stand: triggers, actions and constant abilities."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from arbitro.kernel.rejections import Rejection
from arbitro.swu import objections
from arbitro.swu.abilities import (
    Action,
    Change,
    Condition,
    Constant,
    Cost,
    Effect,
    Resolution,
    Scope,
    Triggered,
    always,
)
from arbitro.swu.happenings import Occasion
from arbitro.swu.rules.readiness import exhaust_card, exhaust_resources
from arbitro.swu.vocabulary.selectors import ANY, THIS, Cards
from arbitro.swu.vocabulary.sequencing import in_order


@dataclass(frozen=True, slots=True)
class Trigger:
    """Call it with effects to make the ability. `when_played | on_attack` hears both."""

    key: str
    hears: Mapping[Occasion, Condition]

    def __call__(self, *effects: Effect, once_each_round: bool = False) -> Triggered:
        return Triggered(self.key, in_order(*effects), self.hears, once_each_round)

    def __or__(self, other: "Trigger") -> "Trigger":
        return Trigger(f"{self.key}-or-{other.key}", {**self.hears, **other.hears})


def when(
    occasion: Occasion,
    card: Cards = ANY,
    *,
    by: Cards = ANY,
    provided: Condition = always,
    key: str = "",
) -> Trigger:
    """When something happens to such a `card`, done `by` such a card."""

    def hears(scope: Scope) -> bool:
        happening = scope.happening
        assert happening is not None
        return all(
            cards is ANY or (subject is not None and cards.test(scope, subject))
            for cards, subject in ((card, happening.card), (by, happening.by))
        ) and provided(scope)

    return Trigger(key or f"when-{occasion}", {occasion: hears})


when_played: Final = when("played", THIS)
when_deployed: Final = when("deployed", THIS)
when_defeated: Final = when("defeated", THIS)
on_attack: Final = when("attacks", by=THIS, key="on-attack")
on_defense: Final = when("attacks", THIS, key="on-defense")
when_attack_ends: Final = when("attack-ends", by=THIS)


def constant(cards: Cards, *changes: Change, while_: Condition = always) -> Constant:
    """These cards have these changes, for as long as this card is in play."""
    test = cards.test
    return Constant(
        changes[0].alters, lambda scope, card: test(scope, card) and while_(scope), changes
    )


def while_being_played(*changes: Change, if_: Condition = always) -> Constant:
    """Changes to the playing of this card itself, which work from wherever it is played."""
    ability = constant(THIS, *changes, while_=if_)
    ability.anywhere = True
    return ability


def action(costs: list[Cost], *effects: Effect, once_each_round: bool = False) -> Action:
    return Action("action", in_order(*effects), tuple(costs), once_each_round=once_each_round)


def epic_action(*effects: Effect) -> Action:
    return Action("epic-action", in_order(*effects), epic=True)


def pay(cost: int) -> Cost:
    """A cost in resources."""

    def objection(scope: Scope) -> Rejection | None:
        ready = scope.state.ready_resources(scope.player)
        unpaid = objections.CANNOT_AFFORD_ABILITY
        return unpaid.about(scope.this.ref, cost=cost, ready=ready) if ready < cost else None

    def settle(resolution: Resolution) -> None:
        exhaust_resources(resolution.table, resolution.player, cost, resolution.cause)

    return Cost(objection, settle)


def _already_exhausted(scope: Scope) -> Rejection | None:
    return objections.ALREADY_EXHAUSTED.about(scope.this.ref) if scope.this.exhausted else None


def _exhaust_this(resolution: Resolution) -> None:
    exhaust_card(resolution.table, resolution.this, resolution.cause)


EXHAUST: Final = Cost(_already_exhausted, _exhaust_this)
