"""Shrouded Fable: Metal Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.durations import guards, rests
from arbitro.pokemon.vocabulary.kinds import ACE_SPEC, STADIUM
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_BE_PLAYED
from arbitro.pokemon.vocabulary.selectors import IN_OPPONENTS_HAND, THIS, tools_on
from arbitro.pokemon.vocabulary.sequencing import may
from arbitro.pokemon.vocabulary.status import ACTIVE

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

CUFANT = pokemon(
    "SFA_41", "Cufant", "Metal", "Basic", hp=100, retreat=3, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[attack("Tackle", "MC", 30), attack("Confront", "MMC", 70)],
)

COPPERAJAH = pokemon(
    "SFA_42", "Copperajah", "Metal", "Stage1", "Cufant", hp=200, retreat=4, weakness="Fire",
    resistance=("Grass", -30),
    abilities=[
        continuous(
            IN_OPPONENTS_HAND & STADIUM,
            CANNOT_BE_PLAYED,
            name="Massive Body", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Nasal Lariat", "MMMC", 130, may(plus(100), rests()))],
)

VAROOM = pokemon(
    "SFA_43", "Varoom", "Metal", "Basic", hp=70, retreat=1, weakness="Fire",
    resistance=("Grass", -30),
    attacks=[
        attack("Rigidify", "M", 0, guards(takes_less_damage(30))),
        attack("Headbutt Bounce", "MM", 20),
    ],
)
