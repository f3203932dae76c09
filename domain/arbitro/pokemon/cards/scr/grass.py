"""Stellar Crown: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, conditions_on, counters_on
from arbitro.pokemon.vocabulary.attack_damage import ignoring, plus, times, times_heads
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search_for, shuffle_into_deck
from arbitro.pokemon.vocabulary.durations import guards, traps
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.in_play import attach, switch_in
from arbitro.pokemon.vocabulary.kinds import ANY, BASIC, SPECIAL_ENERGY, basic_energy
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    IN_HAND,
    IT,
    OPPONENTS_ACTIVE,
    OPPONENTS_BENCH,
    THIS,
    YOUR_POKEMON,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import before_damage, if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict_one_of
from arbitro.pokemon.vocabulary.status import hp_left_at_most
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_evolved

LEDYBA = pokemon(
    "SCR_2", "Ledyba", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Headbutt Bounce", "CC", 30)],
)

LEDIAN = pokemon(
    "SCR_3", "Ledian", "Grass", "Stage1", "Ledyba", hp=90, retreat=0, weakness="Fire",
    abilities=[
        when_evolved("Glittering Star Pattern", switch_in(OPPONENTS_BENCH & hp_left_at_most(90))),
    ],
    attacks=[attack("Swift", "CC", 70, ignoring("weakness", "resistance", "effects"))],
)

CELEBI = pokemon(
    "SCR_4", "Celebi", "Grass", "Basic", hp=80, retreat=1, weakness="Fire",
    attacks=[attack("Collect", "C", 0, draw(1)), attack("Leaf Step", "G", 30)],
)

LILEEP = pokemon(
    "SCR_5", "Lileep", "Grass", "Stage1", "Antique Root Fossil", hp=100, retreat=2, weakness="Fire",
    attacks=[attack("Bind Down", "G", 50, traps())],
)

CRADILY = pokemon(
    "SCR_6", "Cradily", "Grass", "Stage2", "Lileep", hp=150, retreat=3, weakness="Fire",
    abilities=[
        ability(
            "Selective Slime",
            on_heads(inflict_one_of("burned", "confused", "poisoned")),
        ),
    ],
    attacks=[attack("Miasma Wind", "G", 100, times(conditions_on(OPPONENTS_ACTIVE)))],
)

CARNIVINE = pokemon(
    "SCR_7", "Carnivine", "Grass", "Basic", hp=110, retreat=2, weakness="Fire",
    attacks=[
        attack("Nosh", "C", 0, heal(40, THIS)),
        attack("Loom Over", "GCC", 130, plus(-10, per=counters_on(THIS))),
    ],
)

MOW_ROTOM = pokemon(
    "SCR_8", "Mow Rotom", "Grass", "Basic", hp=90, retreat=1, weakness="Fire",
    attacks=[
        attack(
            "Reaping Dash", "C", 30,
            before_damage(
                discard(tools_on(OPPONENTS_ACTIVE) | energy_on(OPPONENTS_ACTIVE) & SPECIAL_ENERGY),
            ),
        ),
    ],
)

GRUBBIN = pokemon(
    "SCR_9", "Grubbin", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("Ambush", "CC", 10, on_heads(plus(30)))],
)

GOSSIFLEUR = pokemon(
    "SCR_10", "Gossifleur", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Double Spin", "C", 10, times_heads(2))],
)

ELDEGOSS = pokemon(
    "SCR_11", "Eldegoss", "Grass", "Stage1", "Gossifleur", hp=90, retreat=1, weakness="Fire",
    attacks=[
        attack(
            "Breezy Gift", "C", 0, if_you_do(shuffle_into_deck(THIS), search_for(up_to(3, ANY))),
        ),
        attack("Leafage", "G", 50),
    ],
)

APPLIN = pokemon(
    "SCR_12", "Applin", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Spray Fluid", "G", 20)],
)

DIPPLIN = pokemon(
    "SCR_13", "Dipplin", "Grass", "Stage1", "Applin", hp=90, retreat=3, weakness="Fire",
    attacks=[attack("Coated Attack", "G", 20, guards(safe_from_damage(BASIC)))],
)

HYDRAPPLE_EX = pokemon(
    "SCR_14", "Hydrapple ex", "Grass", "Stage2", "Dipplin", hp=330, retreat=3, weakness="Fire",
    tags=["ex"],
    abilities=[
        ability(
            "Ripening Charge",
            if_you_do(attach(a(IN_HAND & basic_energy("Grass")), to=a(YOUR_POKEMON)), heal(30, IT)),
        ),
    ],
    attacks=[
        attack("Syrup Storm", "CC", 30, plus(30, per=amount_of_energy(YOUR_POKEMON, "Grass"))),
    ],
)

NYMBLE = pokemon(
    "SCR_15", "Nymble", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Tackle", "C", 10)],
)

LOKIX = pokemon(
    "SCR_16", "Lokix", "Grass", "Stage1", "Nymble", hp=110, retreat=1, weakness="Fire",
    attacks=[attack("Spiral Kick", "C", 50)],
)

TOEDSCOOL = pokemon(
    "SCR_17", "Toedscool", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Ram", "G", 10), attack("Gentle Slap", "GC", 20)],
)

TOEDSCRUEL = pokemon(
    "SCR_18", "Toedscruel", "Grass", "Stage1", "Toedscool", hp=140, retreat=3, weakness="Fire",
    attacks=[attack("Mega Drain", "GC", 30, heal(30, THIS)), attack("Whip Smash", "GCC", 90)],
)
