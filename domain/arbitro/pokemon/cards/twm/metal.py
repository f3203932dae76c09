"""Twilight Masquerade: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.attack_damage import times_each
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import providing
from arbitro.pokemon.vocabulary.selectors import ATTACKING, THIS, energy_on
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.triggers import when_damaged

HEATRAN = pokemon(
    "TWM_123", "Heatran", "Metal", "Basic", hp=140, retreat=4, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[when_damaged(inflict("burned", on=ATTACKING), name="Incandescent Body")],
    attacks=[
        attack("Steel Burst", "MCC", 50, times_each(discard(energy_on(THIS) & providing("Metal")))),
    ],
)
