"""Chaos Rising: Fire Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.hand import discard, draw_until
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, basic_energy
from arbitro.pokemon.vocabulary.selectors import EACH_POKEMON, IN_DECK, THIS, energy_on
from arbitro.pokemon.vocabulary.targets import a, up_to

FENNEKIN = pokemon(
    "CRI_11", "Fennekin", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[
        attack("Call for Family", "C", 0, search(bench(up_to(2, IN_DECK & BASIC)))),
        attack("Steady Firebreathing", "R", 10),
    ],
)

BRAIXEN = pokemon(
    "CRI_12", "Braixen", "Fire", "Stage1", "Fennekin", hp=100, retreat=1, weakness="Water",
    attacks=[attack("Flamethrower", "RR", 80, discard(a(energy_on(THIS))))],
)

DELPHOX = pokemon(
    "CRI_13", "Delphox", "Fire", "Stage2", "Braixen", hp=160, retreat=2, weakness="Water",
    abilities=[ability("Flaring Magic", draw_until(7), cost=discarding(1, basic_energy("Fire")))],
    attacks=[attack("Energized Storm", "RR", 30, times(amount_of_energy(EACH_POKEMON)))],
)
