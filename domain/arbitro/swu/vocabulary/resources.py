"""Effects on resources."""

from arbitro.kernel.players import EVERYONE
from arbitro.kernel.questions import choose_number
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution, Scope
from arbitro.swu.rules import resources
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import at_once, on_cards
from arbitro.swu.vocabulary.targets import Target


def resource(target: Target, *, ready: bool = False) -> Effect:
    """Put cards that are out of play among your resources."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        for card in cards:
            resources.resource_card(
                table, card, player, cause, exhausted=not ready, watching=EVERYONE
            )
        return True

    return on_cards("resource-card", target, act)


def defeat_resource(target: Target) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> Flow[bool]:
        for card in cards:
            yield from resources.defeat_resource(resolution.table, card, resolution.cause)
        return True

    return on_cards("defeat-resource", target, act)


def ready_a_resource() -> Effect:
    def act(resolution: Resolution) -> bool:
        return resources.ready_resources(resolution.table, resolution.player, 1, resolution.cause)

    return at_once("ready-resource", act, lambda scope: _exhausted(scope) > 0)


def ready_resources_up_to(count: int) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        most = min(count, _exhausted(resolution))
        chosen = yield from choose_number(table, player, "how-many-to-ready", cause, 0, most)
        return resources.ready_resources(table, player, chosen, cause)

    return Effect("ready-resources", run, lambda scope: _exhausted(scope) > 0, count)


def exhaust_a_resource() -> Effect:
    def act(resolution: Resolution) -> bool:
        return resources.exhaust_resources(resolution.table, resolution.player, 1, resolution.cause)

    return at_once("exhaust-resource", act)


def spend(cost: int) -> Effect:
    """Pay resources as an ability resolves, all or nothing."""

    def could(scope: Scope) -> bool:
        return resources.spendable(scope.state, scope.player) >= cost

    def run(resolution: Resolution) -> Flow[bool]:
        if not could(resolution):
            return False
        yield from resources.pay_resources(
            resolution.table, resolution.player, cost, resolution.cause
        )
        return True

    return Effect("pay", run, could, cost)


def spend_any_number() -> Effect:
    """What was paid becomes `that_much`."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        most = resources.spendable(table.state, player)
        resolution.amount = yield from choose_number(table, player, "pay-any", cause, 0, most)
        return (yield from spend(resolution.amount).run(resolution))

    return Effect("pay-any", run)


def _exhausted(scope: Scope) -> int:
    return scope.state.exhausted_resources[scope.player]
