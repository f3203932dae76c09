"""Texts that work by themselves: noticing their moment, and resolving them in order (ORD)."""

from typing import cast

from arbitro.kernel.decisions import Option
from arbitro.kernel.players import Player
from arbitro.kernel.questions import choose_option, confirm
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Resolution, Scope, Triggered, value_of
from arbitro.pokemon.citations import by_rule
from arbitro.pokemon.events import EffectTriggered
from arbitro.pokemon.happenings import Happening
from arbitro.pokemon.rules.in_force import in_force
from arbitro.pokemon.rules.limits import is_spent, spend
from arbitro.pokemon.table import PokemonTable, Waiting


def notice(table: PokemonTable, happening: Happening) -> None:
    for source in in_force(table.state, happening.occasion):
        ability = cast("Triggered", source.ability)
        scope = Scope(table.state, source.scope.this, source.scope.player, happening)
        scope.it = list(source.scope.it)
        if ability.hears(scope):
            table.waiting.append(Waiting(ability, scope, source.origin, source.cause("ABL.2")))


def resolve_triggers(table: PokemonTable, chooser: Player, rule: str) -> Flow[None]:
    """Resolve all that is waiting, and all that this triggers, in the chooser's order."""
    while waiting := [each for each in table.waiting if _matters(each)]:
        options = {Option(each.ability.name, each.cause.card): each for each in reversed(waiting)}
        if len({each.ability for each in waiting}) == 1:
            next_ = waiting[0]
        else:
            next_ = yield from choose_option(
                table, chooser, "order-effects", by_rule(rule), options
            )
        table.waiting.remove(next_)
        yield from _resolve(table, next_)
    table.waiting.clear()


def _matters(waiting: Waiting) -> bool:
    scope, ability = waiting.scope, waiting.ability
    return not is_spent(scope, ability) and ability.effect.could(scope)


def _resolve(table: PokemonTable, waiting: Waiting) -> Flow[None]:
    scope, ability, cause = waiting.scope, waiting.ability, waiting.cause
    if ability.optional:
        amount = value_of(ability.effect.amount, scope)
        if not (yield from confirm(table, scope.player, ability.effect.verb, cause, amount)):
            return
    assert cause.card is not None
    table.emit(EffectTriggered(scope.player, cause.card, ability.name), cause)
    spend(table, scope, ability, cause)
    yield from ability.effect.run(Resolution(table, scope, waiting.origin, cause))
