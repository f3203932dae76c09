"""A position of the Pokémon TCG as a case writes it."""

from collections.abc import Iterable

from arbitro.kernel.players import PLAYERS, Player
from arbitro.kernel.state import DECK, DISCARD, HAND
from arbitro.pokemon.state import BENEATH, ENERGY, PRIZES, TOOLS, PokemonCard, PokemonState
from arbitro.replay.scenarios.pokemon.positions import InPlay, Position, Side, Stadium


def case_fields(state: PokemonState) -> dict[str, object]:
    stadium = state.stadium()
    start = Position(
        state.turn,
        state.player,
        state.first or state.player,
        Stadium(stadium.ref.handle - 1, stadium.owner) if stadium else None,
        *(_side(state, player) for player in PLAYERS),
    )
    return {"cards": [card.ref.card_id for card in state.cards.values()], "start": start}


def has_past(state: PokemonState) -> bool:
    spent = [*state.used, *(each for used in state.used_this_game.values() for each in used)]
    fresh = any(pokemon.since == state.turn or pokemon.used for pokemon in state.pokemon())
    return bool(state.lasting or state.deeds or spent or fresh)


def _side(state: PokemonState, player: Player) -> Side:
    active, *bench = map(_in_play, state.pokemon(player))
    piles = (_places(state.piles[player][zone]) for zone in (HAND, DECK, DISCARD, PRIZES))
    return Side(active, tuple(bench), *piles)


def _in_play(pokemon: PokemonCard) -> InPlay:
    return InPlay(
        _places([*pokemon.attached(BENEATH), pokemon]),
        _places(pokemon.attached(ENERGY)),
        _places(pokemon.attached(TOOLS)),
        pokemon.damage,
        tuple(sorted(pokemon.conditions)),
    )


def _places(cards: Iterable[PokemonCard]) -> tuple[int, ...]:
    return tuple(card.ref.handle - 1 for card in cards)
