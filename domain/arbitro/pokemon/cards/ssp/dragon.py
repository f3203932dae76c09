"""Surging Sparks: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import counters_on, energy_provided_by
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, ignoring, plus, recoil, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import look_at, search, search_to_top
from arbitro.pokemon.vocabulary.durations import guards, hinders
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import BASIC, BASIC_ENERGY, EX, POKEMON
from arbitro.pokemon.vocabulary.prizes import knock_out
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    FOUND,
    IN_DECK,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_POKEMON,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.targets import a, any_number, exactly, up_to

ALOLAN_EXEGGUTOR_EX = pokemon(
    "SSP_133", "Alolan Exeggutor ex", "Dragon", "Stage1", "Exeggcute", hp=300, retreat=3,
    tags=["ex", "Tera"],
    attacks=[
        attack(
            "Tropical Frenzy", "GW", 150,
            attach(any_number(IN_HAND & BASIC_ENERGY), to=a(YOUR_POKEMON)),
        ),
        attack(
            "Swinging Sphene", "GWF", 0,
            on_heads(
                knock_out(OPPONENTS_ACTIVE & BASIC), tails=knock_out(a(OPPONENTS_BENCH & BASIC)),
            ),
        ),
    ],
)

ALTARIA = pokemon(
    "SSP_134", "Altaria", "Dragon", "Stage1", "Swablu", hp=120, retreat=1,
    attacks=[
        attack(
            "Humming Charge", "W", 0,
            search(attach(up_to(2, IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON))),
        ),
        attack("Cotton Wings", "WM", 100, on_heads(guards(safe_from_damage()))),
    ],
)

DIALGA = pokemon(
    "SSP_135", "Dialga", "Dragon", "Basic", hp=130, retreat=2,
    attacks=[
        attack("Time Manipulation", "C", 0, search_to_top(exactly(2, IN_DECK))),
        attack("Buster Tail", "PMC", 160),
    ],
)

PALKIA = pokemon(
    "SSP_136", "Palkia", "Dragon", "Basic", hp=130, retreat=2,
    attacks=[
        attack("Space Crash", "GW", 40, times(energy_provided_by(energy_on(THIS) & BASIC_ENERGY))),
    ],
)

TURTONATOR = pokemon(
    "SSP_137", "Turtonator", "Dragon", "Basic", hp=120, retreat=3,
    attacks=[
        attack("Fully Singe", "R", 0, discard(a(energy_on(OPPONENTS_ACTIVE & EX)))),
        attack("Steaming Stomp", "FCC", 100),
    ],
)

APPLIN = pokemon(
    "SSP_138", "Applin", "Dragon", "Basic", hp=40, retreat=1,
    attacks=[
        attack("Nutrients", "C", 0, heal(30, a(YOUR_POKEMON))),
        attack("Trip Over", "GR", 20, on_heads(plus(30))),
    ],
)

FLAPPLE = pokemon(
    "SSP_139", "Flapple", "Dragon", "Stage1", "Applin", hp=80, retreat=1,
    attacks=[
        attack("Acidic Spit", "C", 20, times(counters_on(OPPONENTS_ACTIVE))),
        attack("Speed Dive", "GR", 70),
    ],
)

APPLETUN = pokemon(
    "SSP_140", "Appletun", "Dragon", "Stage1", "Applin", hp=90, retreat=3,
    attacks=[
        attack("Melting Sweetness", "CC", 50, hinders(CANNOT_ATTACK)),
        attack("Wild Tackle", "GR", 130, recoil(20)),
    ],
)

ETERNATUS = pokemon(
    "SSP_141", "Eternatus", "Dragon", "Basic", hp=150, retreat=2,
    attacks=[
        attack("Dyna-Blast", "D", 10, if_(OPPONENTS_ACTIVE & EX, plus(80))),
        attack(
            "World Ender", "RDD", 230,
            if_you_do(discard(STADIUM_IN_PLAY), otherwise=does_nothing()),
        ),
    ],
)

TATSUGIRI_EX = pokemon(
    "SSP_142", "Tatsugiri ex", "Dragon", "Basic", hp=160, retreat=1, tags=["ex", "Tera"],
    attacks=[
        attack("Surprise Pump", "RW", 100, ignoring("effects")),
        attack(
            "Cinnabar Lure", "RWD", 0, look_at(top_cards(10), bench(any_number(FOUND & POKEMON))),
        ),
    ],
)
