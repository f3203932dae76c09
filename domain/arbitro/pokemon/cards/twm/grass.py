"""Twilight Masquerade: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, per
from arbitro.pokemon.vocabulary.attack_damage import plus, recoil, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import ATTACKS_TWICE, attacks_cost_more, retreat_costs_more
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal, put_counters
from arbitro.pokemon.vocabulary.deck import search, search_for, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import hinders
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import ANY, BASIC, POKEMON, basic_energy, named, with_ability
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    BOTH_ACTIVE,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.status import BENCHED
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import at_end_of_opponents_turn

PINSIR = pokemon(
    "TWM_3", "Pinsir", "Grass", "Basic", hp=110, retreat=2, weakness="Fire",
    attacks=[
        attack(
            "Slow Crunch", "GC", 0,
            discard(energy_on(THIS)),
            hinders(at_end_of_opponents_turn(knock_out(IT))),
        ),
        attack("Superpowered Horns", "GCC", 100),
    ],
)

VOLBEAT = pokemon(
    "TWM_9", "Volbeat", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[
        attack("Quick Sign", "C", 0, search(bench(up_to(2, IN_DECK & BASIC))), first_turn=True),
        attack("Coordinated Strike", "CC", 20, if_(YOUR_BENCH & named("Illumise"), plus(60))),
    ],
)

GROOKEY = pokemon(
    "TWM_14", "Grookey", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Smash Kick", "G", 10), attack("Branch Poke", "GG", 30)],
)

THWACKEY = pokemon(
    "TWM_15", "Thwackey", "Grass", "Stage1", "Grookey", hp=100, retreat=2, weakness="Fire",
    abilities=[
        ability(
            "Boom Boom Groove",
            search_for(ANY),
            only_if=YOUR_ACTIVE & with_ability("Festival Lead"),
        ),
    ],
    attacks=[attack("Beat", "GG", 50)],
)

RILLABOOM = pokemon(
    "TWM_16", "Rillaboom", "Grass", "Stage2", "Thwackey", hp=180, retreat=4, weakness="Fire",
    attacks=[
        attack("Drum Beating", "G", 60, hinders(attacks_cost_more(1), retreat_costs_more(1))),
        attack("Wood Hammer", "GG", 180, recoil(50)),
    ],
)

APPLIN = pokemon(
    "TWM_17", "Applin", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Tumbling Attack", "G", 10, on_heads(plus(20)))],
)

DIPPLIN = pokemon(
    "TWM_18", "Dipplin", "Grass", "Stage1", "Applin", hp=80, retreat=2, weakness="Fire",
    abilities=[
        continuous(
            THIS,
            ATTACKS_TWICE,
            name="Festival Lead", provided=STADIUM_IN_PLAY & named("Festival Grounds"),
        ),
    ],
    attacks=[attack("Do the Wave", "G", 20, times(YOUR_BENCH))],
)

IRON_LEAVES = pokemon(
    "TWM_19", "Iron Leaves", "Grass", "Basic", hp=120, retreat=1, weakness="Fire", tags=["Future"],
    attacks=[
        attack("Recovery Net", "G", 0, put_in_hand(up_to(2, IN_DISCARD & POKEMON))),
        attack("Avenging Edge", "GCC", 100, if_(you_lost_last_turn(to_damage=True), plus(60))),
    ],
)

POLTCHAGEIST = pokemon(
    "TWM_20", "Poltchageist", "Grass", "Basic", hp=30, retreat=1, weakness="Fire",
    abilities=[continuous(THIS & BENCHED, *safe_from_attacks(), name="Storehouse Hideaway")],
    attacks=[attack("Hook", "G", 10)],
)

SINISTCHA_EX = pokemon(
    "TWM_23", "Sinistcha ex", "Grass", "Stage1", "Poltchageist", hp=240, retreat=1, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack(
            "Re-Brew", "C", 0,
            put_counters(per(2, IN_DISCARD & basic_energy("Grass")), a(OPPONENTS_POKEMON)),
            shuffle_into_deck(IN_DISCARD & basic_energy("Grass")),
        ),
        attack("Matcha Splash", "GC", 120, heal(30, YOUR_POKEMON)),
    ],
)

TEAL_MASK_OGERPON_EX = pokemon(
    "TWM_25", "Teal Mask Ogerpon ex", "Grass", "Basic", hp=210, retreat=1, weakness="Fire",
    tags=["ex", "Tera"],
    abilities=[
        ability(
            "Teal Dance", if_you_do(attach(a(IN_HAND & basic_energy("Grass")), to=THIS), draw(1)),
        ),
    ],
    attacks=[attack("Myriad Leaf Shower", "GGG", 30, plus(30, per=amount_of_energy(BOTH_ACTIVE)))],
)
