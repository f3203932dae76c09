"""Effects on damage counters, Special Conditions and Knock Outs."""

from arbitro.kernel.questions import choose_number, distribute
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Amount, Effect, Resolution, value_of
from arbitro.pokemon.board import SpecialCondition
from arbitro.pokemon.events import COUNTER
from arbitro.pokemon.rules import conditions
from arbitro.pokemon.rules.damage import place_counters, remove_counters
from arbitro.pokemon.rules.protection import reaches
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.selectors import DAMAGED, OPPONENTS_ACTIVE, Cards
from arbitro.pokemon.vocabulary.targets import Target, narrowed, on_cards, pick


def put_counters(counters: Amount, target: Target) -> Effect:
    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        count = value_of(counters, resolution)
        placed = [place_counters(resolution.table, p, count, resolution.cause) for p in pokemon]
        return any(placed)

    return on_cards("put-counters", target, act, counters)


def spread_counters(counters: int, among: Cards) -> Effect:
    """In any way the player likes."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        limits = dict.fromkeys(among(resolution), 0)
        shares = yield from distribute(
            table, player, "spread-counters", cause, limits, counters, counters
        )
        for pokemon, share in shares.items():
            if reaches(resolution, pokemon):
                place_counters(table, pokemon, share, cause)
        return bool(shares)

    return Effect("spread-counters", run, lambda scope: bool(among(scope)), counters)


def move_counters(most: int, source: Target, destination: Target) -> Effect:
    """Up to `most`. Those moved towards a protected Pokémon vanish (FX.4)."""

    def act(resolution: Resolution, sources: list[PokemonCard]) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        (pokemon,) = sources
        present = min(most, pokemon.damage // COUNTER)
        least = int(resolution.origin != "attack")
        count = yield from choose_number(table, player, "how-many-counters", cause, least, present)
        targets = yield from pick(destination, resolution, "put-counters", count)
        remove_counters(table, pokemon, count, cause, healed=False)
        for target in targets:
            if reaches(resolution, target):
                place_counters(table, target, count, cause)
        return count > 0

    return on_cards("move-counters", narrowed(source, DAMAGED), act, most)


def heal(damage: Amount, target: Target) -> Effect:
    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        counters = value_of(damage, resolution) // COUNTER
        for each in pokemon:
            remove_counters(resolution.table, each, counters, resolution.cause, healed=True)
        return True

    return on_cards("heal", narrowed(target, DAMAGED), act, damage)


def inflict(*names: SpecialCondition, on: Cards = OPPONENTS_ACTIVE) -> Effect:
    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        table, cause = resolution.table, resolution.cause
        inflicted = [conditions.inflict(table, p, name, cause) for p in pokemon for name in names]
        return any(inflicted)

    return on_cards("inflict-condition", on, act)


def knock_out(target: Target) -> Effect:
    """It takes place with the other Knock Outs, once the text has resolved (KO.2)."""

    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        resolution.table.doomed.update(dict.fromkeys(pokemon, resolution.cause))
        return True

    return on_cards("knock-out", target, act)


def worth_more_prizes(prizes: int) -> Effect:
    """In a Knock Out text: the opponent takes this many more, or fewer if it is negative."""

    def run(resolution: Resolution) -> Flow[bool]:
        assert resolution.happening is not None
        resolution.happening.amount += prizes
        yield from ()
        return True

    return Effect("alter-prizes", run)
