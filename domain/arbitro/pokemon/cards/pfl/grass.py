"""Phantasmal Flames: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import mill
from arbitro.pokemon.vocabulary.history import damage_taken_last_turn
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_POKEMON, THIS
from arbitro.pokemon.vocabulary.targets import a

MEGA_HERACROSS_EX = pokemon(
    "PFL_4", "Mega Heracross ex", "Grass", "Basic", hp=280, retreat=2, weakness="Fire",
    tags=["ex", "Mega"],
    attacks=[
        attack("Juggernaut Horn", "GG", 100, plus(1, per=damage_taken_last_turn)),
        attack("Mountain Ramming", "GGG", 170, mill(2)),
    ],
)

GENESECT = pokemon(
    "PFL_8", "Genesect", "Grass", "Basic", hp=120, retreat=2, weakness="Fire",
    attacks=[
        attack(
            "Bug's Cannon", "G", 0,
            damage_to(per(20, amount_of_energy(THIS, "Grass")), a(OPPONENTS_POKEMON)),
        ),
        attack("Speed Attack", "GGC", 110),
    ],
)
