"""Effects on resources."""

from arbitro.kernel.players import EVERYONE
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution
from arbitro.swu.rules.readiness import ready_resources
from arbitro.swu.rules.rounds import resource_card
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target


def resource(target: Target, *, ready: bool = False) -> Effect:
    """Put cards that are out of play among your resources."""

    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        for card in cards:
            resource_card(table, card, player, cause, exhausted=not ready, watching=EVERYONE)
        return True

    return on_cards("resource-card", target, act)


def ready_a_resource() -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        yield from ()
        return ready_resources(resolution.table, resolution.player, 1, resolution.cause)

    return Effect(
        "ready-resource", run, lambda scope: scope.state.exhausted_resources[scope.player] > 0
    )
