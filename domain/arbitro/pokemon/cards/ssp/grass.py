"""Surging Sparks: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import draw, put_in_hand
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC
from arbitro.pokemon.vocabulary.selectors import IN_DECK, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_you_do, may
from arbitro.pokemon.vocabulary.targets import a

EXEGGCUTE = pokemon(
    "SSP_1", "Exeggcute", "Grass", "Basic", hp=30, retreat=1, weakness="Fire",
    attacks=[
        attack("Precocious Evolution", "C", 0, search(evolve(THIS, IN_DECK)), first_turn=True),
    ],
)

SCATTERBUG = pokemon(
    "SSP_5", "Scatterbug", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Call for Family", "C", 0, search(bench(a(IN_DECK & BASIC))))],
)

ZARUDE = pokemon(
    "SSP_11", "Zarude", "Grass", "Basic", hp=120, retreat=1, weakness="Fire",
    attacks=[
        attack("Leaf Drain", "G", 20, heal(20, THIS)),
        attack("Jungle Whip", "GGC", 80, may(if_you_do(put_in_hand(energy_on(THIS)), plus(80)))),
    ],
)

RELLOR = pokemon(
    "SSP_13", "Rellor", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Collect", "C", 0, draw(1)), attack("Rollout", "G", 10)],
)
