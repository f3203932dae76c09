"""A position of the Pokémon TCG as a case writes it."""

from arbitro.pokemon.state import PokemonState
from arbitro.replay.scenarios.pokemon.comparing import Places, position_of


def case_fields(state: PokemonState) -> dict[str, object]:
    cards = [card.ref.card_id for card in state.cards.values()]
    return {"cards": cards, "start": position_of(Places(state))}


def has_past(state: PokemonState) -> bool:
    spent = [*state.used, *(each for used in state.used_this_game.values() for each in used)]
    fresh = any(pokemon.since == state.turn or pokemon.used for pokemon in state.pokemon())
    return bool(state.lasting or state.deeds or spent or fresh)
