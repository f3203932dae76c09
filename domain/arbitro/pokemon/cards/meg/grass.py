"""Mega Evolution: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import provides
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.durations import traps
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import STADIUM, basic_energy, of_type, providing
from arbitro.pokemon.vocabulary.selectors import THIS, YOUR_POKEMON, energy_on
from arbitro.pokemon.vocabulary.targets import a, up_to

BULBASAUR = pokemon(
    "MEG_1", "Bulbasaur", "Grass", "Basic", hp=80, retreat=2, weakness="Fire",
    attacks=[attack("Bind Down", "G", 10, traps())],
)

IVYSAUR = pokemon(
    "MEG_2", "Ivysaur", "Grass", "Stage1", "Bulbasaur", hp=110, retreat=3, weakness="Fire",
    attacks=[attack("Razor Leaf", "GG", 60)],
)

MEGA_VENUSAUR_EX = pokemon(
    "MEG_3", "Mega Venusaur ex", "Grass", "Stage2", "Ivysaur", hp=380, retreat=4, weakness="Fire",
    tags=["ex", "Mega"],
    abilities=[
        ability(
            "Solar Transfer",
            attach(a(energy_on(YOUR_POKEMON) & basic_energy("Grass")), to=a(YOUR_POKEMON)),
            limit="none",
        ),
    ],
    attacks=[attack("Jungle Dump", "GGGG", 240, heal(30, THIS))],
)

CHIKORITA = pokemon(
    "MEG_8", "Chikorita", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Razor Leaf", "G", 20)],
)

BAYLEEF = pokemon(
    "MEG_9", "Bayleef", "Grass", "Stage1", "Chikorita", hp=110, retreat=2, weakness="Fire",
    attacks=[attack("Push Down", "GC", 50, force_switch())],
)

MEGANIUM = pokemon(
    "MEG_10", "Meganium", "Grass", "Stage2", "Bayleef", hp=160, retreat=2, weakness="Fire",
    abilities=[
        continuous(
            energy_on(YOUR_POKEMON) & basic_energy("Grass"),
            provides("GG"),
            name="Wild Growth", stacks=False,
        ),
    ],
    attacks=[attack("Solar Beam", "GGCC", 140)],
)

SHUCKLE = pokemon(
    "MEG_11", "Shuckle", "Grass", "Basic", hp=80, retreat=1, weakness="Fire",
    abilities=[
        ability(
            "Fermented Juice",
            heal(30, a(YOUR_POKEMON)),
            only_if=energy_on(THIS) & providing("Grass"),
        ),
    ],
    attacks=[attack("Rollout", "GC", 30)],
)

CELEBI = pokemon(
    "MEG_12", "Celebi", "Grass", "Basic", hp=80, retreat=1, weakness="Fire",
    attacks=[
        attack("Traverse Time", "G", 0, search_for(up_to(3, of_type("Grass") | STADIUM))),
        attack("Solar Cutter", "G", 30),
    ],
)
