"""Temporal Forces: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import look_at
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.selectors import FOUND, YOUR_POKEMON, top_cards
from arbitro.pokemon.vocabulary.targets import a, any_number

BELDUM = pokemon(
    "TEF_113", "Beldum", "Metal", "Basic", hp=70, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Dig Claws", "M", 10), attack("Iron Tackle", "MCC", 50, recoil(10))],
)

METANG = pokemon(
    "TEF_114", "Metang", "Metal", "Stage1", "Beldum", hp=100, retreat=2, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[
        ability(
            "Metal Maker",
            look_at(
                top_cards(4),
                attach(any_number(FOUND & basic_energy("Metal")), to=a(YOUR_POKEMON)),
                rest="shuffle-under",
            ),
        ),
    ],
    attacks=[attack("Beam", "MCC", 60)],
)
