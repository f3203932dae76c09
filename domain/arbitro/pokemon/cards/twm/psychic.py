"""Twilight Masquerade: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import in_first_turn_going_second
from arbitro.pokemon.vocabulary.counters import move_any_counters, move_counters
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import switch_in
from arbitro.pokemon.vocabulary.kinds import SUPPORTER, providing
from arbitro.pokemon.vocabulary.other_attacks import use_an_attack_of
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE, holding
from arbitro.pokemon.vocabulary.targets import a

CLEFABLE = pokemon(
    "TWM_79", "Clefable", "Psychic", "Stage1", "Clefairy", hp=120, retreat=2, weakness="Metal",
    attacks=[
        attack("Metronome", "CC", 0, use_an_attack_of(OPPONENTS_ACTIVE)),
        attack("Magical Shot", "PCC", 100),
    ],
)

ABRA = pokemon(
    "TWM_80", "Abra", "Psychic", "Basic", hp=40, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[ability("Teleporter", shuffle_into_deck(THIS), only_if=THIS & ACTIVE)],
    attacks=[attack("Beam", "P", 10)],
)

ALAKAZAM = pokemon(
    "TWM_82", "Alakazam", "Psychic", "Stage2", "Kadabra", hp=140, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Strange Hacking", "P", 0,
            inflict("confused"),
            move_any_counters(OPPONENTS_POKEMON, OPPONENTS_POKEMON),
        ),
        attack("Psychic", "P", 10, plus(50, per=amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)

GIRAFARIG = pokemon(
    "TWM_83", "Girafarig", "Psychic", "Basic", hp=100, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Dual Headbutt", "C", 30, damage_to(10, a(YOUR_BENCH)))],
)

FLORGES = pokemon(
    "TWM_88", "Florges", "Psychic", "Stage2", "Floette", hp=140, retreat=2, weakness="Metal",
    abilities=[
        ability(
            "Captivating Invitation",
            on_heads(if_you_do(switch_in(OPPONENTS_BENCH), inflict("confused"))),
        ),
    ],
    attacks=[attack("Magical Shot", "PC", 120)],
)

SCREAM_TAIL_EX = pokemon(
    "TWM_94", "Scream Tail ex", "Psychic", "Basic", hp=190, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30), tags=["ex", "Ancient"],
    attacks=[
        attack("Scream", "C", 0, locks(SUPPORTER), only_if=in_first_turn_going_second),
        attack("Crunch", "PCC", 120, discard(a(energy_on(OPPONENTS_ACTIVE)))),
    ],
)

MUNKIDORI = pokemon(
    "TWM_95", "Munkidori", "Psychic", "Basic", hp=110, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    abilities=[
        ability(
            "Adrena-Brain",
            move_counters(3, a(YOUR_POKEMON), a(OPPONENTS_POKEMON)),
            only_if=energy_on(THIS) & providing("Darkness"),
        ),
    ],
    attacks=[attack("Mind Bend", "PC", 60, inflict("confused"))],
)

FEZANDIPITI = pokemon(
    "TWM_96", "Fezandipiti", "Psychic", "Basic", hp=120, retreat=1, weakness="Metal",
    abilities=[
        continuous(
            THIS & holding(providing("Darkness")),
            safe_from_damage(on_heads=True),
            name="Adrena-Pheromone",
        ),
    ],
    attacks=[attack("Energy Feather", "P", 30, times(amount_of_energy(THIS)))],
)
