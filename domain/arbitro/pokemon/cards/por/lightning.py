"""Perfect Order: Lightning Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, prizes_you_took
from arbitro.pokemon.vocabulary.attack_damage import times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import EVOLVES_AT_ONCE
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import EX, basic_energy, of_type
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, energy, up_to

SHINX = pokemon(
    "POR_26", "Shinx", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Double Scratch", "L", 10, times_heads(2))],
)

LUXIO = pokemon(
    "POR_27", "Luxio", "Lightning", "Stage1", "Shinx", hp=90, retreat=1, weakness="Fighting",
    abilities=[
        continuous(THIS, EVOLVES_AT_ONCE, name="Fighting Roar", provided=OPPONENTS_ACTIVE & EX),
    ],
    attacks=[attack("Static Shock", "LC", 40)],
)

LUXRAY = pokemon(
    "POR_28", "Luxray", "Lightning", "Stage2", "Luxio", hp=150, retreat=0, weakness="Fighting",
    attacks=[
        attack("Incessant Onslaught", "LC", 70, times(prizes_you_took)),
        attack("Strong Volt", "LCC", 200, discard(energy(2, energy_on(THIS)))),
    ],
)

DEDENNE = pokemon(
    "POR_29", "Dedenne", "Lightning", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Tail Generator", "L", 0,
            attach(
                up_to(amount_of_energy(OPPONENTS_POKEMON), IN_DISCARD & basic_energy("Lightning")),
                to=a(YOUR_POKEMON & of_type("Lightning")),
            ),
        ),
        attack("Thunder Shock", "LC", 30, on_heads(inflict("paralyzed"))),
    ],
)
