"""Mega Evolution: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, discarding
from arbitro.pokemon.vocabulary.attack_damage import ignoring, nothing_unless, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.conditions import its_damage_knocks_out
from arbitro.pokemon.vocabulary.durations import guards, rests
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach, switch_in
from arbitro.pokemon.vocabulary.kinds import basic_energy, named
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    IN_DISCARD,
    OPPONENTS_BENCH,
    YOUR_BENCH,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

MAKUHITA = pokemon(
    "MEG_72", "Makuhita", "Fighting", "Basic", hp=80, retreat=2, weakness="Psychic",
    attacks=[attack("Corkscrew Punch", "F", 10), attack("Confront", "FF", 30)],
)

HARIYAMA = pokemon(
    "MEG_73", "Hariyama", "Fighting", "Stage1", "Makuhita", hp=150, retreat=3, weakness="Psychic",
    abilities=[when_evolved("Heave-Ho Catcher", switch_in(OPPONENTS_BENCH))],
    attacks=[attack("Wild Press", "FFF", 210, recoil(70))],
)

LUNATONE = pokemon(
    "MEG_74", "Lunatone", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    abilities=[
        ability(
            "Lunar Cycle",
            draw(3),
            only_if=YOUR_POKEMON & named("Solrock"), cost=discarding(1, basic_energy("Fighting")),
            limit="player-turn",
        ),
    ],
    attacks=[attack("Power Gem", "FF", 50)],
)

SOLROCK = pokemon(
    "MEG_75", "Solrock", "Fighting", "Basic", hp=110, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Cosmic Beam", "F", 70,
            nothing_unless(YOUR_BENCH & named("Lunatone")),
            ignoring("weakness", "resistance"),
        ),
    ],
)

RIOLU = pokemon(
    "MEG_76", "Riolu", "Fighting", "Basic", hp=80, retreat=2, weakness="Psychic",
    attacks=[attack("Accelerating Stab", "F", 30, rests("Accelerating Stab"))],
)

MEGA_LUCARIO_EX = pokemon(
    "MEG_77", "Mega Lucario ex", "Fighting", "Stage1", "Riolu", hp=340, retreat=2,
    weakness="Psychic", tags=["ex", "Mega"],
    attacks=[
        attack(
            "Aura Jab", "F", 130,
            attach(up_to(3, IN_DISCARD & basic_energy("Fighting")), to=a(YOUR_BENCH)),
        ),
        attack("Mega Brave", "FF", 270, rests("Mega Brave")),
    ],
)

MARSHADOW = pokemon(
    "MEG_80", "Marshadow", "Fighting", "Basic", hp=90, retreat=1, weakness="Psychic",
    attacks=[
        attack(
            "Shadowy Side Kick", "FF", 60, if_(its_damage_knocks_out, guards(*safe_from_attacks())),
        ),
    ],
)
