"""Effects on cards in play: readiness, defeat, return, control, capture and moving."""

from arbitro.kernel.handling import put_in_hand
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution
from arbitro.swu.declarations import Arena
from arbitro.swu.events import LeaderFlipped
from arbitro.swu.rules import capture, leaving_play, upgrades
from arbitro.swu.rules.control import change_control
from arbitro.swu.rules.readiness import exhaust_card, ready_card
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.adjectives import READY
from arbitro.swu.vocabulary.selectors import THIS, Cards
from arbitro.swu.vocabulary.sequencing import if_you_do, in_play, may, on_cards, worded
from arbitro.swu.vocabulary.targets import Target, pick


def ready(target: Target) -> Effect:
    """A ready card may be picked, which fails "if you do" (1.5.4e)."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        readied = [ready_card(resolution.table, card, resolution.cause) for card in cards]
        return all(readied)

    return on_cards("ready", in_play(target), act)


def exhaust(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        exhausted = [exhaust_card(resolution.table, card, resolution.cause) for card in cards]
        return all(exhausted)

    return on_cards("exhaust", in_play(target), act)


def may_exhaust_this_leader_to(*effects: Effect) -> Effect:
    return if_you_do(may(worded("exhaust-leader", exhaust(THIS & READY))), *effects)


def flip_this_leader() -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        resolution.table.emit(LeaderFlipped(resolution.player, cards[0].ref), resolution.cause)
        return True

    return on_cards("flip", THIS, act)


def defeat(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        table, cause = resolution.table, resolution.cause
        count = yield from leaving_play.defeat(
            table, cards, cause, resolution.this, resolution.player
        )
        return count == len(cards)

    return on_cards("defeat", in_play(target), act)


def return_to_hand(target: Target) -> Effect:
    """To its owner's hand, from play, from resources or from a discard pile."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        table, cause = resolution.table, resolution.cause
        yield from leaving_play.send_away(
            table, cards, cause, lambda card: put_in_hand(table, card, cause)
        )
        return True

    return on_cards("return-to-hand", target, act)


def take_control(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        done = True
        for card in cards:
            table, player = resolution.table, resolution.player
            done &= yield from change_control(table, card, player, resolution.cause)
        return done

    return on_cards("take-control", in_play(target), act)


def captures(guard: Target, target: Target) -> Effect:
    """A chosen guard is "it" while the target is picked. No guard in play, no capture (8.33.1a)."""

    def act(resolution: Resolution, guards: list[SwuCard]) -> Flow[bool]:
        units = yield from pick(target, resolution, "capture")
        table, player = resolution.table, resolution.player
        yield from capture.capture(table, guards[0], units, player, resolution.cause)
        return bool(units)

    return worded("capture", on_cards("guard", in_play(guard), act))


def move_to(arena: Arena, target: Target) -> Effect:
    """A Pilot upgrade that is moved becomes a unit."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        table, cause = resolution.table, resolution.cause
        moved = [upgrades.move_to_arena(table, card, arena, cause) for card in cards]
        return all(moved)

    return on_cards("move", in_play(target), act)


def attach(target: Target, *, to: Cards) -> Effect:
    """A card in play becomes an upgrade on a unit that is already known."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        hosts = [unit for unit in to(resolution) if unit.is_unit]
        for card in cards if hosts else ():
            yield from upgrades.reattach(resolution.table, card, hosts[0], resolution.cause)
        return bool(hosts)

    return on_cards("move-upgrade", in_play(target), act)
