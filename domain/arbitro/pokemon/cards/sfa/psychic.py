"""Shrouded Fable: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.hand import see_opponents_hand
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, OPPONENTS_BENCH, OPPONENTS_POKEMON
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, up_to

DROWZEE = pokemon(
    "SFA_16", "Drowzee", "Psychic", "Basic", hp=70, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Eerie Gaze", "P", 10, see_opponents_hand())],
)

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
    abilities=[
        ability("Cursed Blast", put_counters(5, a(OPPONENTS_POKEMON)), knocks_itself_out=True),
    ],
    attacks=[attack("Will-O-Wisp", "PP", 50)],
)

DUSKNOIR = pokemon(
    "SFA_20", "Dusknoir", "Psychic", "Stage2", "Dusclops", hp=160, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[
        ability("Cursed Blast", put_counters(13, a(OPPONENTS_POKEMON)), knocks_itself_out=True),
    ],
    attacks=[attack("Shadow Bind", "PPC", 150, traps())],
)

SYLVEON = pokemon(
    "SFA_22", "Sylveon", "Psychic", "Stage1", "Eevee", hp=120, retreat=1, weakness="Metal",
    attacks=[
        attack("Mystical Return", "P", 0, on_heads(shuffle_into_deck(a(OPPONENTS_BENCH)))),
        attack("Disarming Voice", "PCC", 90, inflict("confused")),
    ],
)
