"""What cards in play may not go on having: too large a Bench, a barred condition or Energy."""

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import starting_with
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.table import Flow
from arbitro.pokemon.citations import by_rule
from arbitro.pokemon.rules.characteristics import bench_room
from arbitro.pokemon.rules.conditions import immunity_to, recover
from arbitro.pokemon.rules.energy import may_hold
from arbitro.pokemon.rules.placement import discard_from_play
from arbitro.pokemon.state import BENCH, ENERGY
from arbitro.pokemon.table import PokemonTable


def enforce_limits(table: PokemonTable) -> Flow[None]:
    state = table.state
    for player in starting_with(table.shrinks_first):
        piles, cause = state.piles[player], by_rule("BEN.2")
        while (excess := -bench_room(state, player)) > 0:
            for pokemon in (
                yield from choose_cards(
                    table, player, "shrink-bench", cause, piles[BENCH], excess, excess
                )
            ):
                discard_from_play(table, pokemon, cause)
        for energy in tuple(piles[ENERGY]):
            if (
                energy.printed.attaches_to
                and energy.host
                and not may_hold(state, energy.host, energy)
            ):
                discard_from_play(table, energy, Cause("GOLD.1", energy.ref))
        if (active := state.active(player)) and active.conditions:
            for condition in sorted(active.conditions):
                if immunity := immunity_to(state, active, condition):
                    recover(table, active, condition, immunity)
