"""Surging Sparks: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import NO_WEAKNESS
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy, of_type
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, YOUR_POKEMON
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

ARCHALUDON_EX = pokemon(
    "SSP_130", "Archaludon ex", "Metal", "Stage1", "Duraludon", hp=300, retreat=2, weakness="Fire",
    resistance=("Grass", -30), tags=["ex"],
    abilities=[
        when_evolved(
            "Assemble Alloy",
            attach(
                up_to(2, IN_DISCARD & basic_energy("Metal")), to=a(YOUR_POKEMON & of_type("Metal")),
            ),
        ),
    ],
    attacks=[attack("Metal Defender", "MMM", 220, guards(NO_WEAKNESS))],
)
