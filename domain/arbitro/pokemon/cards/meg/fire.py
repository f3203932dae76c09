"""Mega Evolution: Fire Pokémon."""

from arbitro.pokemon.abilities import Trait
from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, OPPONENTS, STADIUM, providing
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_BENCH,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, energy, up_to

VOLCANION = pokemon(
    "MEG_25", "Volcanion", "Fire", "Basic", hp=130, retreat=2, weakness="Water",
    attacks=[
        attack("Singe", "R", 0, inflict("burned")),
        attack("Backfire", "RRC", 130, put_in_hand(energy(2, energy_on(THIS) & providing("Fire")))),
    ],
)

CINDERACE = pokemon(
    "MEG_28", "Cinderace", "Fire", "Stage2", "Raboot", hp=160, retreat=0, weakness="Water",
    abilities=[Trait("Explosiveness", "starts-active")],
    attacks=[
        attack(
            "Turbo Flare", "C", 50,
            search(attach(up_to(3, IN_DECK & BASIC_ENERGY), to=a(YOUR_BENCH))),
        ),
    ],
)

CHI_YU = pokemon(
    "MEG_31", "Chi-Yu", "Fire", "Basic", hp=110, retreat=1, weakness="Water",
    attacks=[
        attack(
            "Scorching Earth", "R", 40,
            if_you_do(discard(STADIUM_IN_PLAY & OPPONENTS), locks(STADIUM)),
        ),
    ],
)
