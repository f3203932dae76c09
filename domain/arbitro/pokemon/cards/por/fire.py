"""Perfect Order: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND
from arbitro.pokemon.vocabulary.targets import at_random

TALONFLAME = pokemon(
    "POR_14", "Talonflame", "Fire", "Stage2", "Fletchinder", hp=150, retreat=1,
    weakness="Lightning", resistance=("Fighting", -30),
    abilities=[ability("Sky Hunt", on_heads(discard(at_random(1, IN_OPPONENTS_HAND))))],
    attacks=[attack("Fire Wing", "RR", 110)],
)
