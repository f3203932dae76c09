"""Journey Together: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.kinds import POKEMON, STAGE_2
from arbitro.pokemon.vocabulary.selectors import YOUR_BENCH

MAMOSWINE_EX = pokemon(
    "JTG_79", "Mamoswine ex", "Fighting", "Stage2", "Piloswine", hp=340, retreat=4,
    weakness="Grass", tags=["ex"],
    abilities=[ability("Mammoth Hauler", search_for(POKEMON))],
    attacks=[attack("Rumbling March", "FF", 180, plus(40, per=YOUR_BENCH & STAGE_2))],
)
