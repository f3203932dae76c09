"""What an attack's own text says of its damage (DMG.1)."""

from collections.abc import Callable
from typing import Literal

from arbitro.kernel.messages import Term
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Amount, Effect, Resolution, Strike, value_of
from arbitro.pokemon.rules.damage import do_damage
from arbitro.pokemon.vocabulary.conditions import that_many
from arbitro.pokemon.vocabulary.sequencing import flip
from arbitro.pokemon.vocabulary.targets import Target, exists, pick


def plus(damage: int, per: Amount = 1) -> Effect:
    def alter(resolution: Resolution, strike: Strike) -> None:
        if more := damage * value_of(per, resolution):
            strike.working.append(Term("add", more, resolution.cause))

    return _early(alter)


def times(count: Amount) -> Effect:
    """The printed number, for each."""
    return _early(
        lambda resolution, strike: strike.working.append(
            Term("multiply", value_of(count, resolution), resolution.cause)
        )
    )


def times_heads(coins: int | None) -> Effect:
    return flip(coins, times(that_many))


def plus_per_heads(damage: int, coins: int | None) -> Effect:
    return flip(coins, plus(damage, per=that_many))


def does_nothing() -> Effect:
    def alter(resolution: Resolution, strike: Strike) -> None:
        strike.does_nothing = True

    return _early(alter)


def ignoring(*things: Literal["weakness", "resistance", "effects"]) -> Effect:
    """`effects` are those on the Pokémon damaged (DMG.8)."""
    return _early(lambda _, strike: strike.ignores.update(things))


def damage_to(damage: Amount, target: Target) -> Effect:
    """Attack damage beyond the printed number's, calculated for each Pokémon (DMG.7)."""

    def run(resolution: Resolution) -> Flow[bool]:
        amount = value_of(damage, resolution)
        pokemon = yield from pick(target, resolution, "do-damage", amount)
        do_damage(resolution, {each: [Term("set", amount, resolution.cause)] for each in pokemon})
        return bool(pokemon)

    return Effect("do-damage", run, lambda scope: exists(target, scope), damage)


def _early(alter: Callable[[Resolution, Strike], None]) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        assert resolution.strike is not None
        alter(resolution, resolution.strike)
        yield from ()
        return True

    return Effect("alter-damage", run, early=True)
