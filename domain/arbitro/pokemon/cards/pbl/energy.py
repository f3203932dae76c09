"""Pitch Black: Energy."""
from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, of_type
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import THIS
from arbitro.pokemon.vocabulary.status import BENCHED

SHADOWY_DARKNESS_ENERGY = special_energy(
    "PBL_83", "Shadowy Darkness Energy", ("D",),
    continuous(THIS & BENCHED & of_type("Darkness"), safe_from_damage(OPPONENTS)),
)

VOLTAIC_LIGHTNING_ENERGY = special_energy(
    "PBL_84", "Voltaic Lightning Energy", ("L",),
    continuous(THIS & of_type("Lightning"), does_more_damage(20)),
)
