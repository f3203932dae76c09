"""Shrouded Fable: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, FUTURE, basic_energy
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import energy, up_to
from arbitro.pokemon.vocabulary.triggers import when_played

CROAGUNK = pokemon(
    "SFA_23", "Croagunk", "Fighting", "Basic", hp=70, retreat=1, weakness="Psychic",
    attacks=[attack("Light Punch", "F", 10), attack("Frog Hop", "FC", 20, on_heads(plus(20)))],
)

TOXICROAK = pokemon(
    "SFA_24", "Toxicroak", "Fighting", "Stage1", "Croagunk", hp=130, retreat=1, weakness="Psychic",
    attacks=[
        attack("Corkscrew Punch", "CC", 50),
        attack("Clean Hit", "FCC", 90, if_(OPPONENTS_ACTIVE & EVOLUTION, plus(90))),
    ],
)

BLOODMOON_URSALUNA = pokemon(
    "SFA_25", "Bloodmoon Ursaluna", "Fighting", "Basic", hp=150, retreat=4, weakness="Grass",
    abilities=[
        when_played(
            "Battle-Hardened", attach(up_to(2, IN_HAND & basic_energy("Fighting")), to=THIS),
        ),
    ],
    attacks=[attack("Mad Bite", "FFC", 100, plus(30, per=counters_on(OPPONENTS_ACTIVE)))],
)

SLITHER_WING = pokemon(
    "SFA_26", "Slither Wing", "Fighting", "Basic", hp=140, retreat=3, weakness="Psychic",
    tags=["Ancient"],
    attacks=[
        attack("Iron Smasher", "FC", 20, if_(OPPONENTS_POKEMON & FUTURE, plus(120))),
        attack("Smashing Wing", "FFC", 130, discard(energy(2, energy_on(THIS)))),
    ],
)
