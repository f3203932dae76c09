"""Effects that bench, switch, attach and move cards in play."""

from dataclasses import replace

from arbitro.kernel.handling import name_unknown
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Effect, Resolution
from arbitro.pokemon.rules.characteristics import bench_room
from arbitro.pokemon.rules.placement import attach_energy, put_on_bench, switch_active
from arbitro.pokemon.rules.protection import reaches
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.selectors import YOUR_ACTIVE, YOUR_BENCH, Cards
from arbitro.pokemon.vocabulary.targets import Choice, Target, a, at_most, exists, on_cards, pick


def bench(choice: Choice) -> Effect:
    """No more than there is room for (BEN.1)."""

    def act(resolution: Resolution, cards: list[PokemonCard]) -> Flow[bool]:
        yield from name_unknown(resolution.table, cards, required=True)
        for card in cards:
            put_on_bench(resolution.table, card, resolution.cause)
        return True

    return on_cards("bench", at_most(lambda s: bench_room(s.state, s.player), choice), act)


def switch_in(benched: Cards) -> Effect:
    """It acts on the Benched Pokémon, which you choose (FX.6)."""

    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        switch_active(resolution.table, pokemon[0], resolution.cause)
        return True

    return on_cards("switch", a(benched), act)


def switch_out() -> Effect:
    """It acts on your Active Pokémon, and you choose what replaces it (FX.6)."""

    def act(resolution: Resolution, _: list[PokemonCard]) -> Flow[bool]:
        chosen = yield from pick(a(YOUR_BENCH), resolution, "switch")
        for pokemon in chosen:
            switch_active(resolution.table, pokemon, resolution.cause)
        return bool(chosen)

    return replace(on_cards("switch", YOUR_ACTIVE, act), could=lambda s: bool(YOUR_BENCH(s)))


def attach(energy: Target, to: Target) -> Effect:
    """Attach or move Energy. A choice of Pokémon is made anew for each card."""

    def act(resolution: Resolution, cards: list[PokemonCard]) -> Flow[bool]:
        for card in cards:
            for pokemon in (yield from pick(to, resolution, "attach-to")):
                if reaches(resolution, pokemon):
                    attach_energy(resolution.table, card, pokemon, resolution.cause)
        return True

    attaching = on_cards("attach", energy, act)

    def run(resolution: Resolution) -> Flow[bool]:
        return exists(to, resolution) and (yield from attaching.run(resolution))

    return Effect("attach", run, lambda scope: exists(energy, scope) and exists(to, scope))
