"""Effects that depend on coin flips."""

from dataclasses import replace

from arbitro.kernel.randomness import flip_coin
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Effect
from arbitro.pokemon.scopes import Amount, Resolution, always, value_of
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.sequencing import if_, in_order


def flip(coins: Amount | None, *effects: Effect) -> Effect:
    """Flip some coins, or with None until tails. The effects then read `heads`."""
    rest = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, results = resolution.table, resolution.player, list[bool]()
        while all(results) if coins is None else len(results) < value_of(coins, resolution):
            results.append((yield from flip_coin(table, player, resolution.cause)))
        resolution.heads = sum(results)
        return (yield from rest.run(resolution))

    return replace(rest, prompt="flip", run=run, could=always)


def on_heads(*effects: Effect, tails: Effect | None = None) -> Effect:
    """Flip one coin."""
    either = in_order(*effects, *filter(None, [tails]))
    return replace(flip(1, if_(heads, *effects, otherwise=tails)), could=either.could)


def on_tails(*effects: Effect) -> Effect:
    return on_heads(tails=in_order(*effects))
