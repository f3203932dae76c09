"""Chaos Rising: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import force_switch
from arbitro.pokemon.vocabulary.kinds import providing
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.targets import energy

METAGROSS = pokemon(
    "CRI_61", "Metagross", "Metal", "Stage2", "Metang", hp=180, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Bounce Back", "M", 60, force_switch()),
        attack(
            "Metallic Hammer", "MMMC", 150,
            may(discard(energy(3, energy_on(THIS) & providing("Metal"))), plus(150)),
        ),
    ],
)
