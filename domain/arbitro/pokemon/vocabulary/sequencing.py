"""How the parts of a text fit together: in order, optional, conditional, on a coin."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arbitro.kernel.players import OPPONENT
from arbitro.kernel.questions import confirm
from arbitro.kernel.randomness import flip_coin
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Condition, Effect, Resolution, Scope, value_of
from arbitro.pokemon.rules.attacking import in_its_turn
from arbitro.pokemon.vocabulary.conditions import that_many


def in_order(*effects: Effect) -> Effect:
    """As much as possible, in printed order (GOLD.2)."""

    def run(resolution: Resolution) -> Flow[bool]:
        done = False
        for effect in effects:
            done |= yield from in_its_turn(resolution, effect)
        return done

    return made_of(effects, run, lambda scope: any(effect.could(scope) for effect in effects))


def may(*effects: Effect) -> Effect:
    effect = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        if not effect.could(resolution):
            return False
        table, amount = resolution.table, value_of(effect.amount, resolution)
        if not (
            yield from confirm(table, resolution.player, effect.verb, resolution.cause, amount)
        ):
            return False
        return (yield from effect.run(resolution))

    return replace(effect, run=run)


def if_(condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> Effect:
    """The condition must rest on public facts, since it decides whether anything is asked."""
    yes, no = in_order(*effects), in_order(*filter(None, [otherwise]))
    return made_of(
        [yes, no],
        lambda resolution: (yes if condition(resolution) else no).run(resolution),
        lambda scope: (yes if condition(scope) else no).could(scope),
    )


def if_you_do(first: Effect, *then: Effect) -> Effect:
    """The rest happens only if at least part of the first did (GOLD.3)."""
    rest = in_order(*then)

    def run(resolution: Resolution) -> Flow[bool]:
        done = yield from _at_once(first, resolution)
        if done:
            yield from rest.run(resolution)
        return done

    return made_of([first, rest], run, first.could)


def before_damage(*effects: Effect) -> Effect:
    effect = in_order(*effects)
    return replace(effect, run=lambda resolution: _at_once(effect, resolution), early=True)


def opponent(*effects: Effect) -> Effect:
    """The opponent does these: within them, "you" and "your" are the opponent's."""
    effect = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        resolution.player = OPPONENT[resolution.player]
        done = yield from _at_once(effect, resolution)
        resolution.player = OPPONENT[resolution.player]
        return done

    def could(scope: Scope) -> bool:
        return effect.could(Scope(scope.state, scope.this, OPPONENT[scope.player], scope.happening))

    return replace(effect, run=run, could=could)


def flip(coins: int | None, *effects: Effect) -> Effect:
    """Flip some coins, or with None until tails. The heads become `that_many` for the effects."""
    rest = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        results: list[bool] = []
        while all(results) if coins is None else len(results) < coins:
            table, player = resolution.table, resolution.player
            results.append((yield from flip_coin(table, player, resolution.cause)))
        resolution.amount = sum(results)
        return (yield from rest.run(resolution))

    return replace(rest, run=run)


def on_heads(*effects: Effect, tails: Effect | None = None) -> Effect:
    """Flip one coin."""
    outcomes = if_(lambda scope: that_many(scope) > 0, *effects, otherwise=tails)
    return replace(flip(1, outcomes), could=in_order(*effects, *filter(None, [tails])).could)


def on_tails(*effects: Effect) -> Effect:
    return on_heads(tails=in_order(*effects))


def made_of(
    parts: Sequence[Effect], run: Callable[[Resolution], Flow[bool]], could: Condition
) -> Effect:
    """An effect made of others, described by the first, and early if any of them is."""
    return Effect(
        next((part.verb for part in parts if part.verb), ""),
        run,
        could,
        parts[0].amount if parts else 0,
        any(part.early for part in parts),
        tuple(ability for part in parts for ability in part.leaves),
    )


def _at_once(effect: Effect, resolution: Resolution) -> Flow[bool]:
    """Run every part of an effect now, even in an attack whose damage is still to come."""
    strike = resolution.strike
    if strike is None:
        return (yield from effect.run(resolution))
    later, strike.later = strike.later, None
    done = yield from effect.run(resolution)
    strike.later = later
    return done
