"""Destined Rivals: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import EX
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_BENCH, THIS, energy_on
from arbitro.pokemon.vocabulary.targets import a

ETHANS_PICHU = pokemon(
    "DRI_71", "Ethan's Pichu", "Lightning", "Basic", hp=30, retreat=0, weakness="Fighting",
    attacks=[attack("Zapping Draw", "", 30, draw(1))],
)

ZERAORA = pokemon(
    "DRI_78", "Zeraora", "Lightning", "Basic", hp=100, retreat=1, weakness="Fighting",
    attacks=[
        attack("Scratch", "C", 20),
        attack(
            "Thunder Raid", "LLL", 0,
            discard(energy_on(THIS)),
            damage_to(210, a(OPPONENTS_BENCH & EX)),
        ),
    ],
)
