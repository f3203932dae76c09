"""Temporal Forces: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import uses_attacks_of
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import guards
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import POKEMON, basic_energy
from arbitro.pokemon.vocabulary.selectors import ATTACKING, IN_DECK, THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.status import EVOLVED
from arbitro.pokemon.vocabulary.targets import energy, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged, when_played

RELICANTH = pokemon(
    "TEF_84", "Relicanth", "Fighting", "Basic", hp=100, retreat=1, weakness="Grass",
    abilities=[continuous(YOUR_POKEMON & EVOLVED, uses_attacks_of(POKEMON), name="Memory Dive")],
    attacks=[attack("Razor Fin", "FC", 30)],
)

DRILBUR = pokemon(
    "TEF_85", "Drilbur", "Fighting", "Basic", hp=70, retreat=1, weakness="Grass",
    abilities=[
        when_played("Dig Dig Dig", search(discard(up_to(3, IN_DECK & basic_energy("Fighting"))))),
    ],
    attacks=[attack("Sand Spray", "FC", 20)],
)

IRON_BOULDER_EX = pokemon(
    "TEF_99", "Iron Boulder ex", "Fighting", "Basic", hp=240, retreat=3, weakness="Grass",
    tags=["ex", "Future"],
    attacks=[
        attack("Repulsor Axe", "FC", 60, guards(when_damaged(put_counters(8, ATTACKING)))),
        attack("Power Stomp", "FFC", 200, discard(energy(2, energy_on(THIS)))),
    ],
)
