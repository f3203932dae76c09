"""Shrouded Fable: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import basic_energy
from arbitro.pokemon.vocabulary.selectors import IN_HAND, OPPONENTS_ACTIVE, THIS
from arbitro.pokemon.vocabulary.targets import up_to
from arbitro.pokemon.vocabulary.triggers import when_played

BLOODMOON_URSALUNA = pokemon(
    "SFA_25", "Bloodmoon Ursaluna", "Fighting", "Basic", hp=150, retreat=4, weakness="Grass",
    abilities=[
        when_played(
            "Battle-Hardened", attach(up_to(2, IN_HAND & basic_energy("Fighting")), to=THIS),
        ),
    ],
    attacks=[attack("Mad Bite", "FFC", 100, plus(30, per=counters_on(OPPONENTS_ACTIVE)))],
)
