"""Chaos Rising: Energy."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.changes import NO_RETREAT_COST
from arbitro.pokemon.vocabulary.hand import put_in_hand
from arbitro.pokemon.vocabulary.kinds import of_type
from arbitro.pokemon.vocabulary.protections import IMMUNE_TO_CONDITIONS
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, THIS, THIS_CARD
from arbitro.pokemon.vocabulary.triggers import whenever

BUBBLY_WATER_ENERGY = special_energy(
    "CRI_84", "Bubbly Water Energy",
    ("W",),
    continuous(THIS & of_type("Water"), IMMUNE_TO_CONDITIONS),
)

MAGNETIC_METAL_ENERGY = special_energy(
    "CRI_85", "Magnetic Metal Energy", ("M",), continuous(THIS & of_type("Metal"), NO_RETREAT_COST),
)

NITRO_FIRE_ENERGY = special_energy(
    "CRI_86", "Nitro Fire Energy",
    ("R",),
    whenever(
        "energy-discarded-by-own-attack",
        of_type("Fire"),
        put_in_hand(THIS_CARD & IN_DISCARD),
        by=THIS_CARD,
    ),
)
