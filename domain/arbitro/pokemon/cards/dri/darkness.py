"""Destined Rivals: Darkness Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, counters_on, per
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring, plus, times
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.deck import search, search_for
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import SUPPORTER, basic_energy, owned_by
from arbitro.pokemon.vocabulary.other_attacks import bar_one_attack
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    IN_DECK,
    OPPONENTS_BENCH,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import for_each
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

TEAM_ROCKETS_NIDOKING_EX = pokemon(
    "DRI_119", "Team Rocket's Nidoking ex", "Darkness", "Stage2", "Team Rocket's Nidorino", hp=330,
    retreat=3, weakness="Fighting", tags=["ex"],
    attacks=[
        attack("Tainted Horn", "DDC", 100, inflict("poisoned", counters=8)),
        attack("Kingly Impact", "DDDC", 240),
    ],
)

TEAM_ROCKETS_MURKROW = pokemon(
    "DRI_127", "Team Rocket's Murkrow", "Darkness", "Basic", hp=80, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Deceit", "C", 0, search_for(SUPPORTER)),
        attack("Torment", "DC", 30, bar_one_attack()),
    ],
)

TEAM_ROCKETS_SNEASEL = pokemon(
    "DRI_128", "Team Rocket's Sneasel", "Darkness", "Basic", hp=80, retreat=1, weakness="Grass",
    attacks=[
        attack("Scratch", "D", 20),
        attack(
            "Strike the Sleeper", "DD", 0,
            for_each(a(OPPONENTS_BENCH), damage_to(per(20, counters_on(CHOSEN)), CHOSEN)),
        ),
    ],
)

CYNTHIAS_SPIRITOMB = pokemon(
    "DRI_129", "Cynthia's Spiritomb", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[
        attack(
            "Raging Curse", "C", 10,
            times(counters_on(YOUR_BENCH & owned_by("Cynthia"))),
            ignoring("weakness"),
        ),
    ],
)

MARNIES_IMPIDIMP = pokemon(
    "DRI_134", "Marnie's Impidimp", "Darkness", "Basic", hp=70, retreat=1, weakness="Grass",
    attacks=[attack("Filch", "C", 0, draw(1)), attack("Corkscrew Punch", "D", 10)],
)

MARNIES_MORGREM = pokemon(
    "DRI_135", "Marnie's Morgrem", "Darkness", "Stage1", "Marnie's Impidimp", hp=100, retreat=1,
    weakness="Grass",
    attacks=[attack("Corkscrew Punch", "DD", 60)],
)

MARNIES_GRIMMSNARL_EX = pokemon(
    "DRI_136", "Marnie's Grimmsnarl ex", "Darkness", "Stage2", "Marnie's Morgrem", hp=320,
    retreat=2, weakness="Grass", tags=["ex"],
    abilities=[
        when_evolved(
            "Punk Up",
            search(
                attach(
                    up_to(5, IN_DECK & basic_energy("Darkness")),
                    to=a(YOUR_POKEMON & owned_by("Marnie")),
                ),
            ),
        ),
    ],
    attacks=[attack("Shadow Bullet", "DD", 180, damage_to(30, a(OPPONENTS_BENCH)))],
)

MARNIES_MORPEKO = pokemon(
    "DRI_137", "Marnie's Morpeko", "Darkness", "Basic", hp=70, retreat=0, weakness="Grass",
    attacks=[attack("Spiky Wheel", "CCC", 20, plus(40, per=amount_of_energy(THIS, "Darkness")))],
)
