"""Abilities hearing what happens: triggers begin to wait, and replacements apply at once."""

from collections.abc import Sequence
from typing import cast

from arbitro.kernel.decisions import Option
from arbitro.kernel.players import Player
from arbitro.kernel.questions import choose_option
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Resolution, Scope, Triggered
from arbitro.swu.citations import by_rule
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import cause_of
from arbitro.swu.rules.in_force import in_force
from arbitro.swu.table import SwuTable, Waiting


def notice(table: SwuTable, happening: Happening) -> None:
    """Trigger whatever listens for this. Call it while the cards concerned are still in play."""
    table.waiting += _hearing(table, happening, "7.6.3")


def replace(table: SwuTable, happening: Happening, chooser: Player) -> Flow[None]:
    """Apply replacement effects in the chooser's order, each once, while any applies (7.7.5e)."""
    applied: list[tuple[object, object]] = []
    while not happening.cancelled:
        open_ = [
            waiting
            for waiting in _hearing(table, happening, "7.7.5")
            if (waiting.scope.this, waiting.ability) not in applied
        ]
        if not open_:
            return
        next_ = yield from choose_next(table, chooser, "order-replacements", "7.7.5e", open_)
        applied.append((next_.scope.this, next_.ability))
        yield from next_.ability.effect.run(Resolution(table, next_.scope, next_.cause))


def choose_next(
    table: SwuTable, player: Player, prompt: str, rule: str, candidates: Sequence[Waiting]
) -> Flow[Waiting]:
    """Which ability goes next. Like tokens on one unit are one option, as are exact repeats."""
    distinct: dict[object, Waiting] = {}
    for waiting in candidates:
        this, happening = waiting.scope.this, waiting.scope.happening
        bearer = this.host if this.printed.token and this.host else this
        distinct.setdefault((bearer, waiting.ability, happening and happening.card), waiting)
    options: dict[Option, Waiting] = {}
    for waiting in distinct.values():
        key = f"ability:0:{waiting.ability.key}"
        while Option(key, waiting.cause.card) in options:
            key += "+"
        options[Option(key, waiting.cause.card)] = waiting
    return choose_option(table, player, prompt, by_rule(rule), options)


def _hearing(table: SwuTable, happening: Happening, rule: str) -> list[Waiting]:
    heard = []
    for source in in_force(table.state, happening.occasion):
        ability = cast("Triggered", source.ability)
        scope = Scope(table.state, source.scope.this, source.scope.player, happening)
        scope.it = list(source.scope.it)
        if ability.hears[happening.occasion](scope):
            cause = cause_of(source, "7.7.4" if source.lasting else rule)
            heard.append(Waiting(ability, scope, cause, source.lasting))
    return heard
