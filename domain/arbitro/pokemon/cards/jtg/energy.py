"""Journey Together: Energy."""

from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.selectors import ATTACKING
from arbitro.pokemon.vocabulary.triggers import when_damaged

SPIKY_ENERGY = special_energy(
    "JTG_159", "Spiky Energy", ("C",), when_damaged(put_counters(2, ATTACKING)),
)
