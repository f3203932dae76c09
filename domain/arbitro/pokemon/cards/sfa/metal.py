"""Shrouded Fable: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.kinds import ACE_SPEC
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_BE_PLAYED
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, THIS, tools_on

GENESECT = pokemon(
    "SFA_40", "Genesect", "Metal", "Basic", hp=110, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[
        continuous(
            IN_OPPONENTS_HAND & ACE_SPEC,
            CANNOT_BE_PLAYED,
            name="ACE Nullifier", provided=tools_on(THIS),
        ),
    ],
    attacks=[attack("Magnetic Blast", "MCC", 100)],
)
