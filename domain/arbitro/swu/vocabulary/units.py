"""Effects on cards in play: readiness, tokens, defeat, return and control."""

from arbitro.kernel.handling import put_in_hand
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Amount, Effect, Resolution, value_of
from arbitro.swu.catalogue import EXPERIENCE, SHIELD
from arbitro.swu.rules import leaving_play
from arbitro.swu.rules.control import change_control
from arbitro.swu.rules.readiness import exhaust_card, ready_card
from arbitro.swu.rules.tokens import give_token
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target


def ready(target: Target) -> Effect:
    """A ready card may be picked, which fails "if you do" (1.5.4e)."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        readied = [ready_card(resolution.table, card, resolution.cause) for card in cards]
        return all(readied)

    return on_cards("ready", target, act)


def exhaust(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        exhausted = [exhaust_card(resolution.table, card, resolution.cause) for card in cards]
        return all(exhausted)

    return on_cards("exhaust", target, act)


def give_shield(target: Target) -> Effect:
    return _give("give-shield", SHIELD, 1, target)


def give_experience(count: Amount, target: Target) -> Effect:
    return _give("give-experience", EXPERIENCE, count, target)


def defeat(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        table, cause = resolution.table, resolution.cause
        count = yield from leaving_play.defeat(
            table, cards, cause, resolution.this, resolution.player
        )
        return count == len(cards)

    return on_cards("defeat", target, act)


def return_to_hand(target: Target) -> Effect:
    """To its owner's hand, from play or from a discard pile."""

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

    return on_cards("take-control", target, act)


def _give(verb: str, token_id: str, count: Amount, target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        units = [card for card in cards if card.is_unit]
        for unit in units * value_of(count, resolution):
            give_token(resolution.table, token_id, unit, resolution.cause)
        return bool(units)

    return on_cards(verb, target, act, count)
