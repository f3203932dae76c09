"""A Pokémon's HP, Retreat Cost and Energy as they stand, with every modifier."""

from typing import Final

from arbitro.kernel.players import Player
from arbitro.pokemon.abilities import Quality, Scope, value_of
from arbitro.pokemon.energy_types import COLORLESS, Units
from arbitro.pokemon.rules.in_force import changes_to
from arbitro.pokemon.state import BENCH, ENERGY, PokemonCard, PokemonState

BENCH_SIZE: Final = 5


def hp(state: PokemonState, pokemon: PokemonCard) -> int:
    return pokemon.printed.hp + _sum(state, pokemon, "hp")


def retreat_cost(state: PokemonState, pokemon: PokemonCard) -> int:
    """Having no Retreat Cost overrides every increase (RET.4)."""
    if changes_to(state, pokemon, "no-retreat-cost"):
        return 0
    return max(0, pokemon.printed.retreat + _sum(state, pokemon, "retreat-cost"))


def bench_room(state: PokemonState, player: Player) -> int:
    return BENCH_SIZE - len(state.piles[player][BENCH])


def provided_by(state: PokemonState, energy: PokemonCard) -> Units:
    provides = energy.printed.provides
    return (
        provides if isinstance(provides, tuple) else provides(Scope(state, energy, energy.holder))
    )


def energy_on(state: PokemonState, pokemon: PokemonCard) -> list[str]:
    return [unit for card in pokemon.attached(ENERGY) for unit in provided_by(state, card)]


def covers(units: list[str], cost: str) -> bool:
    """Whether some Energy meets a cost: a typed symbol needs that type, Colorless any (ATK.2)."""
    return len(units) >= len(cost) and _match(units, cost.replace(COLORLESS, ""))


def _match(units: list[str], symbols: str) -> bool:
    if not symbols:
        return True
    for unit in dict.fromkeys(units):
        if symbols[0] in unit:
            rest = list(units)
            rest.remove(unit)
            if _match(rest, symbols[1:]):
                return True
    return False


def _sum(state: PokemonState, card: PokemonCard, quality: Quality) -> int:
    changes = changes_to(state, card, quality)
    return sum(value_of(change.amount, source.scope) for source, change in changes)
