"""Putting cards into play, switching, and taking Pokémon out of play, by rule or by effect."""

from collections.abc import Callable

from arbitro.kernel.events import CardDiscarded
from arbitro.kernel.handling import moving
from arbitro.kernel.messages import Cause
from arbitro.kernel.state import HAND
from arbitro.pokemon.events import ActiveSwitched, EnergyAttached, PokemonBenched, PokemonEvolved
from arbitro.pokemon.happenings import Happening
from arbitro.pokemon.rules.triggers import notice
from arbitro.pokemon.state import BENCH, ENERGY, PokemonCard
from arbitro.pokemon.table import PokemonTable


def put_on_bench(table: PokemonTable, card: PokemonCard, cause: Cause) -> None:
    origin = card.zone
    table.emit(PokemonBenched(card.owner, moving(table, card, BENCH), origin), cause)
    notice(table, Happening("benched", card, from_hand=origin == HAND))


def evolve(table: PokemonTable, card: PokemonCard, pokemon: PokemonCard, cause: Cause) -> None:
    from_hand = card.zone == HAND
    table.emit(PokemonEvolved(card.owner, moving(table, card, pokemon.zone), pokemon.ref), cause)
    notice(table, Happening("evolved", card, from_hand=from_hand))


def attach_energy(
    table: PokemonTable,
    energy: PokemonCard,
    pokemon: PokemonCard,
    cause: Cause,
    *,
    for_turn: bool = False,
) -> None:
    origin, ref = energy.zone, moving(table, energy, ENERGY)
    table.emit(EnergyAttached(pokemon.holder, ref, pokemon.ref, origin, for_turn), cause)
    notice(table, Happening("energy-attached", pokemon, energy, from_hand=origin == HAND))


def switch_active(
    table: PokemonTable, benched: PokemonCard, cause: Cause, *, retreat: bool = False
) -> None:
    previous = table.state.active(benched.holder)
    assert previous is not None
    table.emit(ActiveSwitched(benched.holder, benched.ref, previous.ref, retreat), cause)
    notice(table, Happening("moved-to-bench", previous, benched))


def with_all_attached(card: PokemonCard, move: Callable[[PokemonCard], None]) -> None:
    """Move a card, and first whatever is attached to it or beneath it."""
    for each in (*card.under, card):
        move(each)


def discard_from_play(table: PokemonTable, card: PokemonCard, cause: Cause) -> None:
    with_all_attached(
        card, lambda each: table.emit(CardDiscarded(each.owner, each.ref, each.zone), cause)
    )
