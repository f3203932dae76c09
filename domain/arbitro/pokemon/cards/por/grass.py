"""Perfect Order: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import NO_COLORLESS_COST
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.deck import shuffle_under_deck
from arbitro.pokemon.vocabulary.durations import guards, traps
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do, opponent
from arbitro.pokemon.vocabulary.targets import a

SPINARAK = pokemon(
    "POR_1", "Spinarak", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Gooey Thread", "G", 10, traps())],
)

SCATTERBUG = pokemon(
    "POR_7", "Scatterbug", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Gnaw", "G", 20)],
)

SPEWPA = pokemon(
    "POR_8", "Spewpa", "Grass", "Stage1", "Scatterbug", hp=80, retreat=3, weakness="Fire",
    attacks=[attack("Hide", "G", 0, on_heads(guards(*safe_from_attacks())))],
)

VIVILLON = pokemon(
    "POR_9", "Vivillon", "Grass", "Stage2", "Spewpa", hp=120, retreat=1, weakness="Fire",
    abilities=[ability("Grand Wing", opponent(if_you_do(shuffle_under_deck(IN_HAND), draw(4))))],
    attacks=[attack("Blow Through", "G", 60, if_(STADIUM_IN_PLAY, plus(60)))],
)

DARTRIX = pokemon(
    "POR_11", "Dartrix", "Grass", "Stage1", "Rowlet", hp=100, retreat=2, weakness="Fire",
    attacks=[
        attack("Leafage", "G", 20),
        attack(
            "Feather Shot", "CCC", 0, discard(energy_on(THIS)), damage_to(90, a(OPPONENTS_POKEMON)),
        ),
    ],
)

DECIDUEYE_EX = pokemon(
    "POR_12", "Decidueye ex", "Grass", "Stage2", "Dartrix", hp=320, retreat=2, weakness="Fire",
    tags=["ex"],
    abilities=[
        continuous(
            THIS, NO_COLORLESS_COST, name="Sniper's Eye", provided=is_exactly(4, IN_OPPONENTS_HAND),
        ),
    ],
    attacks=[attack("Crushing Arrow", "GCCC", 240, discard(a(energy_on(OPPONENTS_ACTIVE))))],
)
