"""Twilight Masquerade: Energy."""

from arbitro.pokemon.energy_types import EVERY_TYPE
from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import ANY, OPPONENTS
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, THAT_POKEMON, THIS, THIS_CARD
from arbitro.pokemon.vocabulary.triggers import whenever

BOOMERANG_ENERGY = special_energy(
    "TWM_166", "Boomerang Energy",
    ("C",),
    whenever(
        "energy-discarded-by-own-attack",
        ANY,
        attach(THIS_CARD & IN_DISCARD, to=THAT_POKEMON),
        by=THIS_CARD,
    ),
)

LEGACY_ENERGY = special_energy(
    "TWM_167", "Legacy Energy",
    (EVERY_TYPE,),
    whenever("knocked-out", THIS, worth_more_prizes(-1), by=OPPONENTS, limit="player-game"),
    tags=["ACE SPEC"],
)
