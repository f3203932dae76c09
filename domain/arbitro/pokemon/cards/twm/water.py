"""Twilight Masquerade: Water Pokémon."""

from arbitro.pokemon.abilities import Trait
from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import counters_on
from arbitro.pokemon.vocabulary.attack_damage import damage_to, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import ATTACKS_TWICE
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import rests, traps
from arbitro.pokemon.vocabulary.evolution import exchange
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import BASIC, HAS_AN_ABILITY, named
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_RETURN_TO_HAND
from arbitro.pokemon.vocabulary.selectors import (
    EACH_POKEMON,
    IN_DECK,
    IT,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, energy, up_to
from arbitro.pokemon.vocabulary.triggers import during_checkup, when_moved

GOLDEEN = pokemon(
    "TWM_44", "Goldeen", "Water", "Basic", hp=50, retreat=1, weakness="Lightning",
    abilities=[
        continuous(
            THIS,
            ATTACKS_TWICE,
            name="Festival Lead", provided=STADIUM_IN_PLAY & named("Festival Grounds"),
        ),
    ],
    attacks=[attack("Whirlpool", "CC", 10, on_heads(discard(a(energy_on(OPPONENTS_ACTIVE)))))],
)

JYNX = pokemon(
    "TWM_46", "Jynx", "Water", "Basic", hp=90, retreat=1, weakness="Metal",
    attacks=[
        attack(
            "Inviting Kiss", "C", 0,
            if_you_do(search(bench(a(IN_DECK & BASIC))), attach(a(energy_on(THIS)), to=IT)),
        ),
        attack("Icy Snow", "W", 30),
    ],
)

MILOTIC = pokemon(
    "TWM_50", "Milotic", "Water", "Stage1", "Feebas", hp=120, retreat=1, weakness="Lightning",
    abilities=[continuous(OPPONENTS_POKEMON, CANNOT_RETURN_TO_HAND, name="Mentally Calm")],
    attacks=[attack("Hydro Splash", "WCC", 100)],
)

GLALIE = pokemon(
    "TWM_52", "Glalie", "Water", "Stage1", "Snorunt", hp=120, retreat=2, weakness="Metal",
    attacks=[
        attack("Damage Beat", "W", 20, times(counters_on(OPPONENTS_ACTIVE))),
        attack("Crazy Headbutt", "WCC", 140, discard(a(energy_on(THIS)))),
    ],
)

FROSLASS = pokemon(
    "TWM_53", "Froslass", "Water", "Stage1", "Snorunt", hp=90, retreat=1, weakness="Metal",
    abilities=[
        during_checkup(
            "Freezing Shroud", put_counters(1, EACH_POKEMON & HAS_AN_ABILITY & ~named("Froslass")),
        ),
    ],
    attacks=[attack("Frost Smash", "WC", 60)],
)

FROAKIE = pokemon(
    "TWM_56", "Froakie", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[
        attack("Flock", "W", 0, search(bench(up_to(2, IN_DECK & named("Froakie"))))),
        attack("Flop", "W", 10),
    ],
)

FROGADIER = pokemon(
    "TWM_57", "Frogadier", "Water", "Stage1", "Froakie", hp=90, retreat=1, weakness="Lightning",
    attacks=[attack("Numbing Water", "W", 20, on_heads(inflict("paralyzed")))],
)

CRAMORANT = pokemon(
    "TWM_58", "Cramorant", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    attacks=[
        attack("Water Gun", "W", 20),
        attack(
            "Spit Shot", "CCC", 0, discard(energy_on(THIS)), damage_to(120, a(OPPONENTS_POKEMON)),
        ),
    ],
)

FINIZEN = pokemon(
    "TWM_59", "Finizen", "Water", "Basic", hp=70, retreat=1, weakness="Lightning",
    attacks=[attack("Aqua Slash", "W", 30, rests())],
)

PALAFIN = pokemon(
    "TWM_60", "Palafin", "Water", "Stage1", "Finizen", hp=100, retreat=1, weakness="Lightning",
    abilities=[
        when_moved(
            "moved-to-bench", "Zero to Hero",
            search(exchange(THIS, a(IN_DECK & named("Palafin ex")), to="deck")),
        ),
    ],
    attacks=[attack("Wave Splash", "WC", 30)],
)

PALAFIN_EX = pokemon(
    "TWM_61", "Palafin ex", "Water", "Stage1", "Finizen", hp=340, retreat=2, weakness="Lightning",
    tags=["ex"],
    abilities=[Trait("Hero's Spirit", "enters-only-by-effect")],
    attacks=[attack("Giga Impact", "W", 250, rests())],
)

WELLSPRING_MASK_OGERPON_EX = pokemon(
    "TWM_64", "Wellspring Mask Ogerpon ex", "Water", "Basic", hp=210, retreat=1,
    weakness="Lightning", tags=["ex", "Tera"],
    attacks=[
        attack("Sob", "C", 20, traps()),
        attack(
            "Torrential Pump", "WCC", 100,
            may(
                if_you_do(
                    shuffle_into_deck(energy(3, energy_on(THIS))),
                    damage_to(120, a(OPPONENTS_BENCH)),
                ),
            ),
        ),
    ],
)
