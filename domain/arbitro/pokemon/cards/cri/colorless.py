"""Chaos Rising: Colorless Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, heads, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, recoil, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import flip
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck
from arbitro.pokemon.vocabulary.hand import see_opponents_hand
from arbitro.pokemon.vocabulary.kinds import name_includes
from arbitro.pokemon.vocabulary.prohibitions import COUNTERS_CANNOT_MOVE
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    EACH_POKEMON,
    IN_OPPONENTS_HAND,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import for_each, if_
from arbitro.pokemon.vocabulary.targets import a, exactly

TAUROS = pokemon(
    "CRI_69", "Tauros", "Colorless", "Basic", hp=130, retreat=2, weakness="Fighting",
    attacks=[
        attack(
            "Target Together", "CC", 0,
            for_each(
                a(OPPONENTS_POKEMON),
                flip(YOUR_POKEMON & name_includes("Tauros"), damage_to(per(50, heads), CHOSEN)),
            ),
        ),
    ],
)

PATRAT = pokemon(
    "CRI_70", "Patrat", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    abilities=[continuous(EACH_POKEMON, COUNTERS_CANNOT_MOVE, name="Watchful Eye")],
    attacks=[attack("Bite", "C", 10)],
)

WATCHOG = pokemon(
    "CRI_71", "Watchog", "Colorless", "Stage1", "Patrat", hp=100, retreat=1, weakness="Fighting",
    attacks=[
        attack(
            "Snap Inspection", "C", 0,
            flip(
                3,
                if_(
                    heads, see_opponents_hand(shuffle_into_deck(exactly(heads, IN_OPPONENTS_HAND))),
                ),
            ),
        ),
        attack("Low Kick", "C", 50),
    ],
)

MINCCINO = pokemon(
    "CRI_72", "Minccino", "Colorless", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Take Down", "C", 30, recoil(10))],
)

CINCCINO_EX = pokemon(
    "CRI_73", "Cinccino ex", "Colorless", "Stage1", "Minccino", hp=240, retreat=1,
    weakness="Fighting", tags=["ex"],
    abilities=[continuous(THIS, safe_from_damage(on_heads=True), name="Smooth Coat")],
    attacks=[attack("Energized Slap", "C", 40, times(amount_of_energy(THIS)))],
)
