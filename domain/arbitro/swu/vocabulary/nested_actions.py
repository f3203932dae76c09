"""Plays and attacks that an ability orders. They follow the usual steps, as no action (7.1.6)."""

from dataclasses import replace

from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Change, Effect, Resolution, Scope
from arbitro.swu.rules.attacking import attack_by_ability, defenders_given
from arbitro.swu.rules.costs import AS_AN_ACTION, Offer
from arbitro.swu.rules.lasting import begin_changes
from arbitro.swu.rules.playability import legal_plays
from arbitro.swu.rules.playing import play_by_ability
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.adjectives import ANY, FRIENDLY, UNIT_CARD
from arbitro.swu.vocabulary.changes import granted_by
from arbitro.swu.vocabulary.selectors import Cards
from arbitro.swu.vocabulary.sequencing import at_once, in_play, on_cards
from arbitro.swu.vocabulary.targets import Choice, Target, narrowed


def attack_with(
    target: Target,
    *changes: Change,
    if_it_is: Cards = ANY,
    defender: Change | None = None,
    even_if_exhausted: bool = False,
) -> Effect:
    """A ready unit that has something to attack must do so, with the changes for that attack."""

    def given(scope: Scope, unit: SwuCard) -> tuple[Change, ...]:
        return changes if if_it_is.test(scope, unit) else ()

    def able(scope: Scope, unit: SwuCard) -> bool:
        if not unit.is_unit or (unit.exhausted and not even_if_exhausted):
            return False
        return bool(defenders_given(scope, unit, given(scope, unit)))

    def act(resolution: Resolution, units: list[SwuCard]) -> Flow[bool]:
        (unit,) = units
        bonus = given(resolution, unit)
        defenders = defenders_given(resolution, unit, bonus)
        yield from attack_by_ability(
            resolution, unit, defenders, bonus, [defender] if defender else []
        )
        return True

    attackers = narrowed(in_play(target), FRIENDLY & Cards(able))
    return on_cards("attack-with", attackers, act, grants=granted_by(changes))


def play(card: Choice, *, less: int = 0, free: bool = False) -> Effect:
    """Its cost is paid unless it is `free`. A hidden card may always be declined (7.1.6a)."""
    return _play(card, Offer(AS_AN_ACTION.cause, less, free), ())


def play_unit(
    card: Choice, *for_this_phase: Change, less: int = 0, free: bool = False, ready: bool = False
) -> Effect:
    """As `play`, but never as a Pilot upgrade (7.5.17)."""
    terms = Offer(AS_AN_ACTION.cause, less, free, ready, as_unit=True)
    return _play(narrowed(card, UNIT_CARD), terms, for_this_phase)


def take_an_extra_action() -> Effect:
    def act(resolution: Resolution) -> bool:
        resolution.table.extra_action = True
        return True

    return at_once("extra-action", act)


def _play(target: Target, terms: Offer, changes: tuple[Change, ...]) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        (card,) = cards
        yield from play_by_ability(
            resolution.table,
            card,
            resolution.player,
            replace(terms, cause=resolution.cause),
            lambda: begin_changes(resolution, [card], changes, "phase"),
        )
        return True

    playable = Cards(lambda scope, card: bool(legal_plays(scope.state, card, scope.player, terms)))
    verb = "play-free" if terms.free else "play-for-less" if terms.discount else "play"
    return on_cards(verb, narrowed(target, playable), act, terms.discount, granted_by(changes))
