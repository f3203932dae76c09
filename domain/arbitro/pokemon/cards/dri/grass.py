"""Destined Rivals: Grass Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.attack_damage import (
    does_nothing,
    ignoring,
    plus,
    plus_per_heads,
    recoil,
    spread_damage,
    times,
)
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rests
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.in_play import attach, force_switch
from arbitro.pokemon.vocabulary.kinds import (
    BASIC_ENERGY,
    EX,
    OPPONENTS,
    RULE_BOX,
    basic_energy,
    owned_by,
)
from arbitro.pokemon.vocabulary.prizes import knock_out, look_at_opponents_prize
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
    tools_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.special_conditions import recover
from arbitro.pokemon.vocabulary.targets import a, energy, fully, up_to
from arbitro.pokemon.vocabulary.triggers import when_moved

ETHANS_PINSIR = pokemon(
    "DRI_1", "Ethan's Pinsir", "Grass", "Basic", hp=120, retreat=2, weakness="Fire",
    attacks=[
        attack("Vise Grip", "G", 20),
        attack(
            "Rallying Horn", "CCC", 70,
            if_(you_lost_last_turn(owned_by("Ethan"), to_damage=True), plus(100)),
        ),
    ],
)

YANMA = pokemon(
    "DRI_2", "Yanma", "Grass", "Basic", hp=70, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Whirlwind", "C", 0, force_switch()), attack("Razor Wing", "GC", 30)],
)

YANMEGA_EX = pokemon(
    "DRI_3", "Yanmega ex", "Grass", "Stage1", "Yanma", hp=280, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        when_moved(
            "became-active", "Buzzing Boost",
            search(attach(up_to(3, IN_DECK & basic_energy("Grass")), to=THIS)),
        ),
    ],
    attacks=[
        attack(
            "Jet Cyclone", "GGGC", 210,
            attach(energy(3, energy_on(THIS)), to=a(YOUR_BENCH), together=True),
        ),
    ],
)

PINECO = pokemon(
    "DRI_4", "Pineco", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("Hang Down", "C", 10)],
)

SHROOMISH = pokemon(
    "DRI_5", "Shroomish", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Rolling Tackle", "CC", 30)],
)

BRELOOM = pokemon(
    "DRI_6", "Breloom", "Grass", "Stage1", "Shroomish", hp=120, retreat=2, weakness="Fire",
    attacks=[
        attack("Damage Rush", "CC", 30, plus_per_heads(50, None)),
        attack("Mega Drain", "GCC", 90, heal(30, THIS)),
    ],
)

CYNTHIAS_ROSELIA = pokemon(
    "DRI_7", "Cynthia's Roselia", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[attack("Spike Sting", "C", 20)],
)

CYNTHIAS_ROSERADE = pokemon(
    "DRI_8", "Cynthia's Roserade", "Grass", "Stage1", "Cynthia's Roselia", hp=130, retreat=1,
    weakness="Fire",
    abilities=[
        continuous(
            YOUR_POKEMON & owned_by("Cynthia"), does_more_damage(30), name="Cheer On to Glory",
        ),
    ],
    attacks=[attack("Leaf Step", "GCC", 80)],
)

MOW_ROTOM = pokemon(
    "DRI_9", "Mow Rotom", "Grass", "Basic", hp=70, retreat=1, weakness="Fire",
    attacks=[
        attack("Trimming Mower", "G", 20, discard(STADIUM_IN_PLAY)),
        attack("Gadget Show", "CC", 30, times(tools_on(YOUR_POKEMON))),
    ],
)

SHAYMIN = pokemon(
    "DRI_10", "Shaymin", "Grass", "Basic", hp=80, retreat=1, weakness="Fire",
    abilities=[
        continuous(YOUR_BENCH & ~RULE_BOX, safe_from_damage(OPPONENTS), name="Flower Curtain"),
    ],
    attacks=[attack("Smash Kick", "CC", 30)],
)

DWEBBLE = pokemon(
    "DRI_11", "Dwebble", "Grass", "Basic", hp=70, retreat=2, weakness="Fire",
    attacks=[attack("Ascension", "C", 0, search(evolve(THIS, IN_DECK)))],
)

CRUSTLE = pokemon(
    "DRI_12", "Crustle", "Grass", "Stage1", "Dwebble", hp=150, retreat=3, weakness="Fire",
    abilities=[continuous(THIS, safe_from_damage(OPPONENTS & EX), name="Mysterious Rock Inn")],
    attacks=[attack("Superb Scissors", "GCC", 120, ignoring("effects"))],
)

FOMANTIS = pokemon(
    "DRI_13", "Fomantis", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Cut Up", "G", 20)],
)

LURANTIS = pokemon(
    "DRI_14", "Lurantis", "Grass", "Stage1", "Fomantis", hp=120, retreat=1, weakness="Fire",
    attacks=[
        attack("Razor Leaf", "C", 30),
        attack(
            "Petal Blade Dance", "G", 130,
            if_you_do(discard(fully(2, IN_HAND & basic_energy("Grass"))), otherwise=does_nothing()),
        ),
    ],
)

TEAM_ROCKETS_BLIPBUG = pokemon(
    "DRI_15", "Team Rocket's Blipbug", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Searching Eyes", "C", 0, look_at_opponents_prize())],
)

APPLIN = pokemon(
    "DRI_16", "Applin", "Grass", "Basic", hp=40, retreat=1, weakness="Fire",
    attacks=[attack("Mini Drain", "G", 10, heal(10, THIS))],
)

DIPPLIN = pokemon(
    "DRI_17", "Dipplin", "Grass", "Stage1", "Applin", hp=90, retreat=3, weakness="Fire",
    attacks=[attack("Energy Loop", "G", 50, put_in_hand(a(energy_on(THIS))))],
)

HYDRAPPLE = pokemon(
    "DRI_18", "Hydrapple", "Grass", "Stage2", "Dipplin", hp=170, retreat=3, weakness="Fire",
    attacks=[
        attack(
            "Hydra Breath", "G", 0,
            if_you_do(
                discard(fully(6, IN_HAND & basic_energy("Grass"))),
                knock_out(OPPONENTS_ACTIVE),
                otherwise=does_nothing(),
            ),
        ),
        attack("Whip Smash", "GCC", 140),
    ],
)

TEAM_ROCKETS_TAROUNTULA = pokemon(
    "DRI_19", "Team Rocket's Tarountula", "Grass", "Basic", hp=50, retreat=1, weakness="Fire",
    attacks=[attack("Take Down", "G", 30, recoil(10))],
)

TEAM_ROCKETS_SPIDOPS = pokemon(
    "DRI_20", "Team Rocket's Spidops", "Grass", "Stage1", "Team Rocket's Tarountula", hp=130,
    retreat=2, weakness="Fire",
    abilities=[ability("Charging Up", attach(a(IN_DISCARD & BASIC_ENERGY), to=THIS))],
    attacks=[attack("Rocket Rush", "GC", 30, times(YOUR_POKEMON & owned_by("Team Rocket")))],
)

SMOLIV = pokemon(
    "DRI_21", "Smoliv", "Grass", "Basic", hp=60, retreat=1, weakness="Fire",
    attacks=[attack("Ram", "C", 10)],
)

DOLLIV = pokemon(
    "DRI_22", "Dolliv", "Grass", "Stage1", "Smoliv", hp=90, retreat=1, weakness="Fire",
    attacks=[attack("Nutrients", "G", 0, heal(40, a(YOUR_POKEMON))), attack("Tackle", "CC", 40)],
)

ARBOLIVA_EX = pokemon(
    "DRI_23", "Arboliva ex", "Grass", "Stage2", "Dolliv", hp=310, retreat=2, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack(
            "Oil Salvo", "G", 0,
            spread_damage(6, 20, OPPONENTS_POKEMON),
            ignoring("weakness", "resistance"),
        ),
        attack("Aroma Shot", "CCC", 160, recover(THIS)),
    ],
)

RABSCA_EX = pokemon(
    "DRI_25", "Rabsca ex", "Grass", "Stage1", "Rellor", hp=250, retreat=1, weakness="Fire",
    tags=["ex"],
    attacks=[
        attack("Upside-Down Draw", "C", 0, draw(3, from_bottom=True)),
        attack("Psychic", "GCC", 20, plus(90, per=amount_of_energy(OPPONENTS_ACTIVE))),
    ],
)

TEAL_MASK_OGERPON = pokemon(
    "DRI_26", "Teal Mask Ogerpon", "Grass", "Basic", hp=110, retreat=1, weakness="Fire",
    attacks=[
        attack(
            "Grass Kagura", "C", 0,
            search(attach(a(IN_DECK & basic_energy("Grass")), to=a(YOUR_POKEMON))),
        ),
        attack("Ogre's Hammer", "GGC", 120, rests("Ogre's Hammer")),
    ],
)
