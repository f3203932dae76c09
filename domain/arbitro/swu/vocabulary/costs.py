"""What goes between the brackets of an action ability, or is paid instead of a card's cost."""

from dataclasses import replace
from typing import Final

from arbitro.kernel.rejections import Objection, Rejection
from arbitro.swu import objections
from arbitro.swu.abilities import Condition, Cost, Effect, Scope, WayToPlay
from arbitro.swu.rules.resources import spendable
from arbitro.swu.vocabulary.adjectives import OTHER, READY
from arbitro.swu.vocabulary.amounts import number_of
from arbitro.swu.vocabulary.conditions import at_least, there_is
from arbitro.swu.vocabulary.hand_and_deck import discard
from arbitro.swu.vocabulary.resources import spend
from arbitro.swu.vocabulary.selectors import THIS, Cards
from arbitro.swu.vocabulary.targets import a, exactly
from arbitro.swu.vocabulary.tokens import use_the_force
from arbitro.swu.vocabulary.units import defeat, exhaust


def _cost(effect: Effect, payable: Condition, otherwise: Objection) -> Cost:
    return Cost(
        lambda scope: None if payable(scope) else otherwise.about(scope.this.ref), effect.run
    )


EXHAUST: Final = _cost(exhaust(THIS), there_is(THIS & READY), objections.ALREADY_EXHAUSTED)
USE_THE_FORCE: Final = _cost(use_the_force(), use_the_force().could, objections.NO_FORCE)


def pay(cost: int) -> Cost:
    """A cost in resources."""

    def objection(scope: Scope) -> Rejection | None:
        ready = spendable(scope.state, scope.player)
        unpaid = objections.CANNOT_AFFORD_ABILITY
        return unpaid.about(scope.this.ref, cost=cost, ready=ready) if ready < cost else None

    return Cost(objection, spend(cost).run)


def defeating(cards: Cards) -> Cost:
    """One of these cards."""
    return _cost(defeat(a(cards)), there_is(cards), objections.CANNOT_PAY)


def paying(effect: Effect, payable: Condition | None = None) -> Cost:
    """Any effect as a cost. Unless `payable` says otherwise, it can be paid if it could be done."""
    return _cost(effect, payable or effect.could, objections.CANNOT_PAY)


def discarding(cards: Cards, count: int = 1) -> Cost:
    """Some of these cards, other than the one being paid for."""
    others = cards & OTHER
    return paying(
        discard(replace(exactly(count, others), binding=True)), at_least(count, number_of(others))
    )


def instead_of_its_cost(*costs: Cost) -> WayToPlay:
    return WayToPlay("alternative", None, costs=costs)
