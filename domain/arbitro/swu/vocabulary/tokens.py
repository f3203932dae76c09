"""Effects that create and use tokens (3.7)."""

from arbitro.kernel.questions import choose_number, distribute
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Amount, Effect, Resolution, value_of
from arbitro.swu.catalogue import ADVANTAGE, EXPERIENCE, SHIELD
from arbitro.swu.events import CreditsCreated, CreditsDefeated
from arbitro.swu.happenings import Happening
from arbitro.swu.rules import noticing
from arbitro.swu.rules.arriving import create_units
from arbitro.swu.rules.tokens import gain_the_force, give_token, spend_the_force
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.amounts import your_credits
from arbitro.swu.vocabulary.conditions import at_least
from arbitro.swu.vocabulary.players import opponent
from arbitro.swu.vocabulary.selectors import Cards
from arbitro.swu.vocabulary.sequencing import at_once, by_amount, in_play, worded
from arbitro.swu.vocabulary.targets import Target


def give_shield(target: Target, count: Amount = 1) -> Effect:
    return _give("give-shield", SHIELD, count, target)


def give_experience(count: Amount, target: Target) -> Effect:
    return _give("give-experience", EXPERIENCE, count, target)


def give_advantage(count: Amount, target: Target) -> Effect:
    return _give("give-advantage", ADVANTAGE, count, target)


def create(count: Amount, token_id: str) -> Effect:
    """Token units, which become "it"."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, number = resolution.table, value_of(count, resolution)
        number *= (yield from _multiplier(resolution)) if number else 0
        resolution.it = create_units(table, token_id, number, resolution.player, resolution.cause)
        return bool(number)

    return Effect("create-units", run, amount=count)


def divide_advantage(amount: Amount, among: Cards, *, up_to: bool = False) -> Effect:
    """How many were given becomes `that_much`."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        most, limits = value_of(amount, resolution), dict.fromkeys(among(resolution), 0)
        shares = yield from distribute(
            table, player, "divide-advantage", cause, limits, 0 if up_to else most, most
        )
        resolution.amount = sum(shares.values())
        return (yield from _give_each(resolution, ADVANTAGE, shares))

    return Effect("divide-advantage", run, lambda scope: bool(among(scope)), amount)


def create_credits(count: Amount) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        if number := value_of(count, resolution):
            number *= yield from _multiplier(resolution)
            resolution.table.emit(CreditsCreated(resolution.player, number), resolution.cause)
        return number > 0

    return Effect("create-credits", run, amount=count)


def defeat_a_credit() -> Effect:
    """One of yours."""

    def act(resolution: Resolution) -> bool:
        return _defeat_credits(resolution, min(1, your_credits(resolution)))

    return at_once("defeat-credit", act, at_least(1, your_credits))


def defeat_an_enemy_credit() -> Effect:
    return worded("defeat-enemy-credit", opponent(defeat_a_credit()))


def defeat_any_credits() -> Effect:
    """Of yours. How many becomes `that_much`."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        most = your_credits(resolution)
        resolution.amount = yield from choose_number(
            table, player, "defeat-credits", cause, 0, most
        )
        return _defeat_credits(resolution, resolution.amount)

    return Effect("defeat-credits", run, at_least(1, your_credits))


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


def _defeat_credits(resolution: Resolution, count: int) -> bool:
    if count:
        resolution.table.emit(CreditsDefeated(resolution.player, count), resolution.cause)
    return count > 0


def _multiplier(resolution: Resolution) -> Flow[int]:
    """How many tokens are created for each one that the ability asks for."""
    proposed = Happening("would-create-tokens", player=resolution.player, amount=1)
    yield from noticing.replace(resolution.table, proposed, resolution.player)
    return proposed.amount


def _give(verb: str, token_id: str, count: Amount, target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard], number: int) -> Flow[bool]:
        return _give_each(resolution, token_id, dict.fromkeys(cards, number))

    return by_amount(verb, count, in_play(target), act)


def _give_each(resolution: Resolution, token_id: str, shares: dict[SwuCard, int]) -> Flow[bool]:
    """The tokens become `the("tokens")`."""
    each = (yield from _multiplier(resolution)) if any(shares.values()) else 0
    resolution.named["tokens"] = [
        give_token(resolution.table, token_id, unit, resolution.cause, first=place == 0)
        for unit, count in shares.items()
        if unit.is_unit
        for place in range(count * each)
    ]
    return any(unit.is_unit for unit in shares)
