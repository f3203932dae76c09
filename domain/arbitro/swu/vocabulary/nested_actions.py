"""Plays and attacks that an ability orders. They follow the usual steps, as no action (7.1.6)."""

from dataclasses import replace

from arbitro.kernel.questions import choose_cards
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Change, Effect, Resolution, Scope
from arbitro.swu.rules.attacking import attack_by_ability, defenders_given
from arbitro.swu.rules.costs import AS_AN_ACTION, Offer, can_play, hosts_for
from arbitro.swu.rules.lasting import begin_changes
from arbitro.swu.rules.playing import play_card
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.changes import granted_by
from arbitro.swu.vocabulary.selectors import ANY, FRIENDLY, Cards
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target, narrowed


def attack_with(target: Target, *changes: Change, if_it_is: Cards = ANY) -> Effect:
    """A ready unit that has something to attack must do so, with the changes for that attack."""

    def given(scope: Scope, unit: SwuCard) -> tuple[Change, ...]:
        return changes if if_it_is.test(scope, unit) else ()

    def able(scope: Scope, unit: SwuCard) -> bool:
        if not unit.is_unit or unit.exhausted:
            return False
        return bool(defenders_given(scope, unit, given(scope, unit)))

    def act(resolution: Resolution, units: list[SwuCard]) -> Flow[bool]:
        (unit,) = units
        bonus = given(resolution, unit)
        defenders = defenders_given(resolution, unit, bonus)
        yield from attack_by_ability(resolution, unit, defenders, bonus)
        return True

    attackers = narrowed(target, FRIENDLY & Cards(able))
    return on_cards("attack-with", attackers, act, grants=granted_by(changes))


def play(
    target: Target,
    *for_this_phase: Change,
    less: int = 0,
    free: bool = False,
    ready: bool = False,
) -> Effect:
    """Its cost is paid unless it is `free`. A card from a hand may always be declined (7.1.6a)."""
    terms = Offer(AS_AN_ACTION.cause, less, free, ready)

    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        (card,) = cards
        hosts = hosts_for(table.state, card, player)
        chosen = yield from choose_cards(table, player, "attach", cause, hosts)
        yield from play_card(
            table,
            card,
            player,
            replace(terms, cause=cause),
            chosen[0] if chosen else None,
            lambda: begin_changes(resolution, [card], for_this_phase, "phase"),
        )
        return True

    playable = Cards(lambda scope, card: can_play(scope.state, card, scope.player, terms))
    return on_cards("play", narrowed(target, playable), act, grants=granted_by(for_this_phase))
