"""Shrouded Fable."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, only_if
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import basic_energy_card, item, pokemon
from arbitro.pokemon.vocabulary.changes import CANNOT_RETREAT, during_opponents_next_turn
from arbitro.pokemon.vocabulary.conditions import you_lost_a_pokemon_last_turn
from arbitro.pokemon.vocabulary.counters import knock_out, put_counters
from arbitro.pokemon.vocabulary.hand_and_deck import draw, put_in_hand
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.selectors import (
    BASIC_ENERGY,
    DEFENDING,
    IN_DISCARD,
    OPPONENTS_POKEMON,
    POKEMON,
    THIS,
    named,
)
from arbitro.pokemon.vocabulary.targets import a, up_to

DUSKULL = pokemon(
    "SFA_18", "Duskull", "Psychic", "Basic", hp=60, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack("Come and Get You", "P", 0, bench(up_to(3, IN_DISCARD & named("Duskull")))),
        attack("Mumble", "PP", 30),
    ],
)

DUSCLOPS = pokemon(
    "SFA_19", "Dusclops", "Psychic", "Stage1", "Duskull", hp=90, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[ability("Cursed Blast", put_counters(5, a(OPPONENTS_POKEMON)), knock_out(THIS))],
    attacks=[attack("Will-O-Wisp", "PP", 50)],
)

DUSKNOIR = pokemon(
    "SFA_20", "Dusknoir", "Psychic", "Stage2", "Dusclops", hp=160, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[ability("Cursed Blast", put_counters(13, a(OPPONENTS_POKEMON)), knock_out(THIS))],
    attacks=[
        attack("Shadow Bind", "PPC", 150, during_opponents_next_turn(DEFENDING, CANNOT_RETREAT)),
    ],
)

FEZANDIPITI_EX = pokemon(
    "SFA_38", "Fezandipiti ex", "Darkness", "Basic", hp=210, retreat=1, weakness="Fighting",
    tags=["ex"],
    abilities=[
        ability(
            "Flip the Script", draw(3),
            requires=[only_if(you_lost_a_pokemon_last_turn)], limit="player-turn",
        ),
    ],
    attacks=[attack("Cruel Arrow", "CCC", 0, damage_to(100, a(OPPONENTS_POKEMON)))],
)

NIGHT_STRETCHER = item(
    "SFA_61", "Night Stretcher",
    put_in_hand(a(IN_DISCARD & (POKEMON | BASIC_ENERGY))),
)

BASIC_DARKNESS_ENERGY = basic_energy_card("SFA_98", "Darkness")

BASIC_METAL_ENERGY = basic_energy_card("SFA_99", "Metal")
