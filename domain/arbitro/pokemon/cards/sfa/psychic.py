"""Shrouded Fable: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.in_play import bench
from arbitro.pokemon.vocabulary.kinds import named
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, OPPONENTS_POKEMON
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
