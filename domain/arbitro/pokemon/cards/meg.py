"""Mega Evolution."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding, only_if
from arbitro.pokemon.vocabulary.attack_damage import does_nothing, ignoring
from arbitro.pokemon.vocabulary.card_types import item, pokemon, supporter
from arbitro.pokemon.vocabulary.changes import (
    cannot_use,
    does_more_damage,
    during_your_next_turn,
    rule_for_this_turn,
)
from arbitro.pokemon.vocabulary.conditions import is_exactly, there_is, there_is_no, your_prizes
from arbitro.pokemon.vocabulary.hand_and_deck import draw, search_for, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.selectors import (
    BASIC,
    BASIC_ENERGY,
    IN_DISCARD,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    basic_energy,
    named,
    of_type,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to

LUNATONE = pokemon(
    "MEG_74", "Lunatone", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    abilities=[
        ability(
            "Lunar Cycle", draw(3), limit="player-turn",
            requires=[
                only_if(there_is(YOUR_POKEMON & named("Solrock"))),
                discarding(1, basic_energy("Fighting")),
            ],
        ),
    ],
    attacks=[attack("Power Gem", "FF", 50)],
)

SOLROCK = pokemon(
    "MEG_75", "Solrock", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Cosmic Beam", "F", 70,
            if_(there_is_no(YOUR_BENCH & named("Lunatone")), does_nothing()),
            ignoring("weakness", "resistance"),
        ),
    ],
)

RIOLU = pokemon(
    "MEG_76", "Riolu", "Fighting", "Basic", hp=80, retreat=2, weakness="Psychic",
    attacks=[
        attack(
            "Accelerating Stab", "F", 30,
            during_your_next_turn(THIS, cannot_use("Accelerating Stab")),
        ),
    ],
)

MEGA_LUCARIO_EX = pokemon(
    "MEG_77", "Mega Lucario ex", "Fighting", "Stage1", "Riolu", hp=340, retreat=2,
    weakness="Psychic", tags=["ex", "Mega"],
    attacks=[
        attack(
            "Aura Jab", "F", 130,
            attach(up_to(3, IN_DISCARD & basic_energy("Fighting")), to=a(YOUR_BENCH)),
        ),
        attack("Mega Brave", "FF", 270, during_your_next_turn(THIS, cannot_use("Mega Brave"))),
    ],
)

FIGHTING_GONG = item(
    "MEG_116", "Fighting Gong",
    search_for((BASIC_ENERGY | BASIC) & of_type("Fighting")),
)

LILLIES_DETERMINATION = supporter(
    "MEG_119", "Lillie's Determination",
    shuffle_hand_into_deck(),
    if_(is_exactly(6, your_prizes), draw(8), otherwise=draw(6)),
)

PREMIUM_POWER_PRO = item(
    "MEG_124", "Premium Power Pro",
    rule_for_this_turn(YOUR_POKEMON & of_type("Fighting"), does_more_damage(30)),
)
