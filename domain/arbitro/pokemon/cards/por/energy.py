"""Perfect Order: Energy."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import special_energy
from arbitro.pokemon.vocabulary.changes import gets_hp
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import BASIC, of_type
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import IN_DECK, THIS
from arbitro.pokemon.vocabulary.targets import up_to
from arbitro.pokemon.vocabulary.triggers import when_attached

GROWING_GRASS_ENERGY = special_energy(
    "POR_86", "Growing Grass Energy", ("G",), continuous(THIS & of_type("Grass"), gets_hp(20)),
)

ROCKY_FIGHTING_ENERGY = special_energy(
    "POR_87", "Rocky Fighting Energy",
    ("F",),
    continuous(THIS & of_type("Fighting"), safe_from_effects()),
)

TELEPATHIC_PSYCHIC_ENERGY = special_energy(
    "POR_88", "Telepathic Psychic Energy",
    ("P",),
    when_attached(
        search(bench(up_to(2, IN_DECK & BASIC & of_type("Psychic")))), to=of_type("Psychic"),
    ),
)
