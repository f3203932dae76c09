"""Shrouded Fable: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import can_use_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import name_includes
from arbitro.pokemon.vocabulary.selectors import (
    IN_OPPONENTS_DISCARD,
    OPPONENTS_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.targets import exactly

KYUREM = pokemon(
    "SFA_47", "Kyurem", "Dragon", "Basic", hp=130, retreat=2,
    abilities=[
        continuous(
            THIS,
            can_use_for("Trifrost", "C"),
            name="Plasma Bane", provided=IN_OPPONENTS_DISCARD & name_includes("Colress"),
        ),
    ],
    attacks=[
        attack(
            "Trifrost", "WWMMC", 0,
            discard(energy_on(THIS)),
            damage_to(110, exactly(3, OPPONENTS_POKEMON)),
        ),
    ],
)
