"""Stellar Crown: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.selectors import THIS

DURALUDON = pokemon(
    "SCR_106", "Duraludon", "Metal", "Basic", hp=130, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Hammer In", "M", 30),
        attack("Raging Hammer", "MMC", 80, plus(10, per=counters_on(THIS))),
    ],
)
