"""XY."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import plus_per_heads
from arbitro.pokemon.vocabulary.card_types import basic_energy_card, pokemon
from arbitro.pokemon.vocabulary.changes import CANNOT_RETREAT, during_opponents_next_turn
from arbitro.pokemon.vocabulary.counters import inflict
from arbitro.pokemon.vocabulary.hand_and_deck import discard
from arbitro.pokemon.vocabulary.selectors import DEFENDING, THIS, energy_on, providing
from arbitro.pokemon.vocabulary.targets import a

SIMISEAR = pokemon(
    "XY_23", "Simisear", "Fire", "Stage1", "Pansear", hp=90, retreat=1, weakness="Water",
    attacks=[
        attack("Yawn", "C", 0, inflict("asleep")),
        attack("Flamethrower", "RCC", 90, discard(a(energy_on(THIS) & providing("Fire")))),
    ],
)

SCOLIPEDE = pokemon(
    "XY_53", "Scolipede", "Psychic", "Stage2", "Whirlipede", hp=150, retreat=3, weakness="Psychic",
    attacks=[
        attack("Random Peck", "P", 20, plus_per_heads(20, 2)),
        attack(
            "Poison Ring", "PCCC", 70,
            inflict("poisoned"),
            during_opponents_next_turn(DEFENDING, CANNOT_RETREAT),
        ),
    ],
)

BASIC_GRASS_ENERGY = basic_energy_card("XY_132", "Grass")

BASIC_FIRE_ENERGY = basic_energy_card("XY_133", "Fire")

BASIC_WATER_ENERGY = basic_energy_card("XY_134", "Water")

BASIC_LIGHTNING_ENERGY = basic_energy_card("XY_135", "Lightning")

BASIC_PSYCHIC_ENERGY = basic_energy_card("XY_136", "Psychic")

BASIC_FIGHTING_ENERGY = basic_energy_card("XY_137", "Fighting")

BASIC_DARKNESS_ENERGY = basic_energy_card("XY_138", "Darkness")

BASIC_METAL_ENERGY = basic_energy_card("XY_139", "Metal")

BASIC_FAIRY_ENERGY = basic_energy_card("XY_140", "Fairy")
