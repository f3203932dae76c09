"""Effects that create and use tokens (3.7)."""

from arbitro.swu.abilities import Amount, Effect, Resolution, value_of
from arbitro.swu.catalogue import ADVANTAGE, EXPERIENCE, SHIELD
from arbitro.swu.events import CreditsCreated
from arbitro.swu.rules.arriving import create_units
from arbitro.swu.rules.tokens import gain_the_force, give_token, spend_the_force
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import at_once, by_amount, in_play
from arbitro.swu.vocabulary.targets import Target


def give_shield(target: Target) -> Effect:
    return _give("give-shield", SHIELD, 1, target)


def give_experience(count: Amount, target: Target) -> Effect:
    return _give("give-experience", EXPERIENCE, count, target)


def give_advantage(count: Amount, target: Target) -> Effect:
    return _give("give-advantage", ADVANTAGE, count, target)


def create(count: Amount, token_id: str) -> Effect:
    """Token units, which become "it"."""

    def act(resolution: Resolution) -> bool:
        table, number = resolution.table, value_of(count, resolution)
        resolution.it = create_units(table, token_id, number, resolution.player, resolution.cause)
        return bool(number)

    return at_once("create-units", act, amount=count)


def create_credits(count: int) -> Effect:
    def act(resolution: Resolution) -> bool:
        resolution.table.emit(CreditsCreated(resolution.player, count), resolution.cause)
        return True

    return at_once("create-credits", act, amount=count)


def the_force_is_with_you() -> Effect:
    return at_once(
        "gain-force",
        lambda resolution: gain_the_force(resolution.table, resolution.player, resolution.cause),
        lambda scope: not scope.state.force[scope.player],
    )


def use_the_force() -> Effect:
    return at_once(
        "use-force",
        lambda resolution: spend_the_force(resolution.table, resolution.player, resolution.cause),
        lambda scope: scope.state.force[scope.player],
    )


def _give(verb: str, token_id: str, count: Amount, target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard], number: int) -> bool:
        units = [card for card in cards if card.is_unit]
        for unit in units * number:
            give_token(resolution.table, token_id, unit, resolution.cause)
        return bool(units)

    return by_amount(verb, count, in_play(target), act)
