"""What a replacement effect does to the thing that would happen (7.7.5)."""

from arbitro.kernel.messages import Term
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution, Scope
from arbitro.swu.citations import by_rule
from arbitro.swu.events import DamagePrevented
from arbitro.swu.happenings import Happening
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import at_once, led_by, on_cards
from arbitro.swu.vocabulary.targets import Target


def prevent_it(at_most: int | None = None) -> Effect:
    """That damage is not dealt (1.9.9), unless it is indirect, which nothing prevents (8.35.2)."""

    def act(resolution: Resolution) -> bool:
        damage = _proposed(resolution)
        prevented = min(damage.amount, at_most or damage.amount)
        resolution.table.emit(DamagePrevented(damage.subject.ref, prevented), resolution.cause)
        damage.cancelled = prevented == damage.amount
        return _adjust(resolution, -prevented)

    return at_once("prevent-damage", act, lambda scope: not _proposed(scope).indirect)


def increase_it(more: int) -> Effect:
    return at_once("increase-damage", lambda resolution: _adjust(resolution, more), amount=more)


def redirect_it(target: Target) -> Effect:
    """That damage goes to the target instead."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        (_proposed(resolution).card,) = cards
        return True

    return on_cards("deal-damage", target, act, lambda scope: _proposed(scope).amount)


def instead(*effects: Effect) -> Effect:
    """It does not happen, and these do."""

    def run(resolution: Resolution) -> Flow[bool]:
        _proposed(resolution).cancelled = True
        for effect in effects:
            yield from effect.run(resolution)
        return True

    return led_by(effects, run, effects[0].could) if effects else Effect("prevent", run)


def _adjust(resolution: Resolution, change: int) -> bool:
    damage = _proposed(resolution)
    working = damage.working or (Term("set", damage.amount, by_rule("1.9")),)
    damage.working = (*working, Term("add", change, resolution.cause))
    damage.amount += change
    return True


def _proposed(scope: Scope) -> Happening:
    assert scope.happening is not None
    return scope.happening
