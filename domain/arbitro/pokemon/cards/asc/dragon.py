"""Ascended Heroes: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import ignoring, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import guards, rests
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.history import moved_up_this_turn
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import EVOLUTION, TOOL
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import THIS, energy_on, tools_on
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import energy

DRATINI = pokemon(
    "ASC_150", "Dratini", "Dragon", "Basic", hp=80, retreat=2,
    attacks=[attack("Headbutt", "WL", 30)],
)

DRAGONAIR = pokemon(
    "ASC_151", "Dragonair", "Dragon", "Stage1", "Dratini", hp=100, retreat=2,
    abilities=[ability("Evolutionary Guidance", search_for(EVOLUTION), only_if=energy_on(THIS))],
    attacks=[attack("Tail Snap", "WL", 60)],
)

MEGA_DRAGONITE_EX = pokemon(
    "ASC_152", "Mega Dragonite ex", "Dragon", "Stage2", "Dragonair", hp=370, retreat=2,
    tags=["ex", "Mega"],
    abilities=[ability("Sky Transport", switch_out())],
    attacks=[attack("Ryuno Glide", "WLL", 330, discard(energy(2, energy_on(THIS))))],
)

RAYQUAZA = pokemon(
    "ASC_153", "Rayquaza", "Dragon", "Basic", hp=120, retreat=1,
    attacks=[
        attack("Breakthrough Assault", "LC", 20, if_(moved_up_this_turn, plus(90))),
        attack("Dragon Claw", "RLC", 130),
    ],
)

NS_ZEKROM = pokemon(
    "ASC_155", "N's Zekrom", "Dragon", "Basic", hp=130, retreat=2,
    attacks=[
        attack("Shred", "CCC", 70, ignoring("effects")),
        attack("Rampaging Thunder", "RLLC", 250, rests()),
    ],
)

NOIBAT = pokemon(
    "ASC_156", "Noibat", "Dragon", "Basic", hp=70, retreat=1,
    attacks=[attack("Knickknack Carrying", "C", 0, search_for(TOOL)), attack("Bite", "PD", 30)],
)

NOIVERN = pokemon(
    "ASC_157", "Noivern", "Dragon", "Stage1", "Noibat", hp=120, retreat=0,
    attacks=[
        attack("Agility", "CC", 40, on_heads(guards(*safe_from_attacks()))),
        attack("Enhanced Blade", "PD", 70, if_(tools_on(THIS), plus(70))),
    ],
)
