"""Effects that deal, prevent and heal damage."""

from arbitro.kernel.questions import confirm, distribute
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Amount, Effect, Resolution, value_of
from arbitro.swu.events import DamagePrevented
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.damage import deal_damage, heal_damage, hit
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.selectors import Cards
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target, exists, pick


def deal(amount: Amount, target: Target, *, by: Cards | None = None) -> Effect:
    """`by` is the unit that deals it, where that is not this card."""
    return deal_at_once((amount, target), by=by)


def deal_at_once(*parts: tuple[Amount, Target], by: Cards | None = None) -> Effect:
    """Damage to several targets in one sentence is simultaneous (1.9.8)."""

    def run(resolution: Resolution) -> Flow[bool]:
        dealer = _dealer(resolution, by)
        if dealer is None:
            return False
        hits: list[Happening] = []
        done = True
        for amount, target in parts:
            damage = value_of(amount, resolution)
            cards = yield from pick(target, resolution, "deal-damage", damage)
            hits += [hit(card, damage, dealer, resolution.player) for card in cards]
            done &= bool(cards)
        yield from deal_damage(resolution.table, hits, resolution.cause)
        return done

    return Effect(
        "deal-damage", run, lambda scope: any(exists(t, scope) for _, t in parts), parts[0][0]
    )


def divide_damage(amount: Amount, among: Cards, *, by: Cards | None = None) -> Effect:
    """All of it is assigned, and a unit may be given more than it can take (8.4.5)."""
    return _divide(amount, among, by, optional=False)


def divide_damage_among_any(amount: Amount, among: Cards, *, by: Cards | None = None) -> Effect:
    """Among "any number of" units: all of it, or none for choosing no unit (8.30)."""
    return _divide(amount, among, by, optional=True)


def heal(amount: Amount, target: Target) -> Effect:
    """What was healed becomes `that_much`."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        table, damage = resolution.table, value_of(amount, resolution)
        resolution.amount = sum(heal_damage(table, c, damage, resolution.cause) for c in cards)
        return resolution.amount > 0

    return on_cards("heal", target, act, amount)


def prevent_it() -> Effect:
    """In a replacement effect: none of that damage is dealt (1.9.9)."""

    def run(resolution: Resolution) -> Flow[bool]:
        damage = resolution.happening
        assert damage is not None and damage.card is not None
        damage.cancelled = True
        resolution.table.emit(DamagePrevented(damage.card.ref, damage.amount), resolution.cause)
        yield from ()
        return True

    return Effect("prevent-damage", run)


def redirect_it(target: Target) -> Effect:
    """In a replacement effect: that damage goes to the target instead."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        assert resolution.happening is not None
        (resolution.happening.card,) = cards
        return True

    return on_cards(
        "deal-damage", target, act, lambda scope: scope.happening.amount if scope.happening else 0
    )


def _divide(amount: Amount, among: Cards, by: Cards | None, *, optional: bool) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        dealer, total = _dealer(resolution, by), value_of(amount, resolution)
        limits = dict.fromkeys(among(resolution), 0)
        if dealer is None or not limits or not total:
            return False
        if optional and not (yield from confirm(table, player, "divide-damage", cause, total)):
            return False
        shares = yield from distribute(table, player, "divide-damage", cause, limits, total, total)
        hits = [hit(card, share, dealer, player) for card, share in shares.items()]
        yield from deal_damage(table, hits, cause)
        return True

    return Effect("divide-damage", run, lambda scope: bool(among(scope)), amount)


def _dealer(resolution: Resolution, by: Cards | None) -> SwuCard | None:
    return next(iter(by(resolution)), None) if by else resolution.this
