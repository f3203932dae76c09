"""Black Bolt: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, energy_on
from arbitro.pokemon.vocabulary.targets import a

ELGYEM = pokemon(
    "BLK_40", "Elgyem", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Slight Shift", "P", 0,
            attach(a(energy_on(OPPONENTS_POKEMON)), to=a(OPPONENTS_POKEMON)),
        ),
        attack("Beam", "CCC", 40),
    ],
)
