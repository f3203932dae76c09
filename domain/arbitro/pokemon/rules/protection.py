"""What keeps effects off a Pokémon (FX.3, FX.4)."""

from arbitro.pokemon.abilities import Resolution
from arbitro.pokemon.events import EffectPrevented
from arbitro.pokemon.rules.in_force import changes_to
from arbitro.pokemon.state import PokemonCard


def reaches(resolution: Resolution, card: PokemonCard) -> bool:
    """Whether an effect gets through to a card. What is attached shares its Pokémon's cover."""
    pokemon = card.host or card
    if not pokemon.is_pokemon:
        return True
    for source, change in changes_to(
        resolution.state, pokemon, "prevents-effects", resolution.this
    ):
        if change.name == resolution.origin:
            resolution.table.emit(EffectPrevented(pokemon.ref), source.cause("FX.3"))
            return False
    return True
