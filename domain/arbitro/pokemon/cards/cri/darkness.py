"""Chaos Rising: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search_to_top
from arbitro.pokemon.vocabulary.durations import guards, traps
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import BASIC, TOOL
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    IN_DECK,
    OPPONENTS_ACTIVE,
    THIS,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE, affected_by, holding
from arbitro.pokemon.vocabulary.targets import a
from arbitro.pokemon.vocabulary.triggers import when_damaged

ZUBAT = pokemon(
    "CRI_49", "Zubat", "Darkness", "Basic", hp=40, retreat=0, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Supersonic", "D", 0, inflict("confused"))],
)

GOLBAT = pokemon(
    "CRI_50", "Golbat", "Darkness", "Stage1", "Zubat", hp=80, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Covert Flight", "D", 30, guards(safe_from_damage(BASIC)))],
)

CROBAT = pokemon(
    "CRI_51", "Crobat", "Darkness", "Stage2", "Golbat", hp=130, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    abilities=[ability("Nighttime Maneuvers", search_to_top(a(IN_DECK)), only_if=THIS & ACTIVE)],
    attacks=[attack("Poison Sound Wave", "D", 80, inflict("confused", "poisoned"))],
)

QWILFISH = pokemon(
    "CRI_52", "Qwilfish", "Darkness", "Basic", hp=90, retreat=1, weakness="Fighting",
    abilities=[when_damaged(inflict("poisoned", on=ATTACKING), name="Poison Point")],
    attacks=[
        attack("Venoshock", "D", 30, if_(OPPONENTS_ACTIVE & affected_by("poisoned"), plus(50))),
    ],
)

STUNKY = pokemon(
    "CRI_53", "Stunky", "Darkness", "Basic", hp=70, retreat=2, weakness="Fighting",
    attacks=[attack("Scratch", "D", 20)],
)

SKUNTANK = pokemon(
    "CRI_54", "Skuntank", "Darkness", "Stage1", "Stunky", hp=110, retreat=2, weakness="Fighting",
    attacks=[attack("Rear Kick", "D", 40), attack("Smash Turn", "DDC", 100, switch_out())],
)

KROOKODILE_EX = pokemon(
    "CRI_55", "Krookodile ex", "Darkness", "Stage2", "Krokorok", hp=320, retreat=3,
    weakness="Grass", tags=["ex"],
    attacks=[
        attack("Corner", "DC", 80, traps()),
        attack("Strong Bite", "DDC", 140, if_(tools_on(THIS), plus(140))),
    ],
)

TRUBBISH = pokemon(
    "CRI_56", "Trubbish", "Darkness", "Basic", hp=70, retreat=2, weakness="Fighting",
    attacks=[attack("Acid Spray", "D", 10, on_heads(discard(a(energy_on(OPPONENTS_ACTIVE)))))],
)

GARBODOR = pokemon(
    "CRI_57", "Garbodor", "Darkness", "Stage1", "Trubbish", hp=140, retreat=3, weakness="Fighting",
    abilities=[
        continuous(OPPONENTS_ACTIVE & holding(TOOL), does_less_damage(20), name="Gloomy Garbage"),
    ],
    attacks=[attack("Sludge Bomb", "DDC", 100)],
)

SKRELP = pokemon(
    "CRI_58", "Skrelp", "Darkness", "Basic", hp=70, retreat=1, weakness="Fighting",
    attacks=[attack("Hook", "C", 10)],
)
