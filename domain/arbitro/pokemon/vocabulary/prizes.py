"""Effects on Knock Outs and Prizes."""

from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Effect
from arbitro.pokemon.rules import knock_outs
from arbitro.pokemon.scopes import Resolution
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.sequencing import doing
from arbitro.pokemon.vocabulary.targets import Target, on_cards


def knock_out(target: Target) -> Effect:
    """It takes place with the other Knock Outs, once the text has resolved (KO.2)."""

    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        resolution.table.doomed.update(dict.fromkeys(pokemon, resolution.cause))
        return True

    return on_cards("knock-out", target, act)


def worth_more_prizes(prizes: int) -> Effect:
    """In a Knock Out text: this many more are taken for it, or fewer if it is negative."""

    def act(resolution: Resolution) -> None:
        assert resolution.happening is not None
        resolution.happening.amount += prizes

    return doing("alter-prizes", act)


def take_prizes(count: int) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        yield from knock_outs.take_prizes(
            resolution.table, resolution.player, count, resolution.cause
        )
        return True

    return Effect("take-prizes", run, amount=count)
