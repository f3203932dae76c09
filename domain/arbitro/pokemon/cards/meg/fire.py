"""Mega Evolution: Fire Pokémon."""

from arbitro.pokemon.abilities import Trait
from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.attack_damage import damage_to, does_nothing, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_less_damage
from arbitro.pokemon.vocabulary.coins import flip, on_tails
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import locks
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    BASIC_ENERGY,
    OPPONENTS,
    STADIUM,
    SUPPORTER,
    providing,
)
from arbitro.pokemon.vocabulary.other_attacks import use_effect_of
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IT,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_BENCH,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import if_, if_you_do
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE, affected_by
from arbitro.pokemon.vocabulary.targets import a, energy, exactly, up_to

VULPIX = pokemon(
    "MEG_19", "Vulpix", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Stampede", "C", 10), attack("Combustion", "RC", 20)],
)

NINETALES = pokemon(
    "MEG_20", "Ninetales", "Fire", "Stage1", "Vulpix", hp=120, retreat=1, weakness="Water",
    attacks=[
        attack(
            "Supernatural Shapeshifter", "C", 0,
            if_you_do(discard(top_cards(1)), use_effect_of(IT & SUPPORTER)),
        ),
        attack("Combustion", "RC", 60),
    ],
)

NUMEL = pokemon(
    "MEG_21", "Numel", "Fire", "Basic", hp=80, retreat=2, weakness="Water",
    attacks=[
        attack("Call for Family", "R", 0, search(bench(up_to(2, IN_DECK & BASIC)))),
        attack("Flare", "RCC", 30),
    ],
)

MEGA_CAMERUPT_EX = pokemon(
    "MEG_22", "Mega Camerupt ex", "Fire", "Stage1", "Numel", hp=340, retreat=4, weakness="Water",
    tags=["ex", "Mega"],
    attacks=[
        attack("Roasting Heat", "R", 80, if_(OPPONENTS_ACTIVE & affected_by("burned"), plus(160))),
        attack("Volcanic Meteor", "RCCC", 280, discard(energy(2, energy_on(THIS)))),
    ],
)

LITLEO = pokemon(
    "MEG_23", "Litleo", "Fire", "Basic", hp=70, retreat=2, weakness="Water",
    attacks=[attack("Flare", "RC", 30)],
)

PYROAR = pokemon(
    "MEG_24", "Pyroar", "Fire", "Stage1", "Litleo", hp=130, retreat=2, weakness="Water",
    abilities=[
        continuous(
            OPPONENTS_ACTIVE,
            does_less_damage(30),
            name="Intimidating Fang", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Searing Flame", "RCC", 70, inflict("burned"))],
)

VOLCANION = pokemon(
    "MEG_25", "Volcanion", "Fire", "Basic", hp=130, retreat=2, weakness="Water",
    attacks=[
        attack("Singe", "R", 0, inflict("burned")),
        attack("Backfire", "RRC", 130, put_in_hand(energy(2, energy_on(THIS) & providing("Fire")))),
    ],
)

SCORBUNNY = pokemon(
    "MEG_26", "Scorbunny", "Fire", "Basic", hp=70, retreat=1, weakness="Water",
    attacks=[attack("Wild Kick", "C", 30, on_tails(does_nothing()))],
)

RABOOT = pokemon(
    "MEG_27", "Raboot", "Fire", "Stage1", "Scorbunny", hp=100, retreat=1, weakness="Water",
    attacks=[attack("Jumping Kick", "C", 0, damage_to(40, a(OPPONENTS_POKEMON)))],
)

CINDERACE = pokemon(
    "MEG_28", "Cinderace", "Fire", "Stage2", "Raboot", hp=160, retreat=0, weakness="Water",
    abilities=[Trait("Explosiveness", "starts-active")],
    attacks=[
        attack(
            "Turbo Flare", "C", 50,
            search(attach(up_to(3, IN_DECK & BASIC_ENERGY), to=a(YOUR_BENCH))),
        ),
    ],
)

SIZZLIPEDE = pokemon(
    "MEG_29", "Sizzlipede", "Fire", "Basic", hp=80, retreat=2, weakness="Water",
    attacks=[attack("Ram", "R", 10), attack("Combustion", "RRC", 50)],
)

CENTISKORCH = pokemon(
    "MEG_30", "Centiskorch", "Fire", "Stage1", "Sizzlipede", hp=140, retreat=3, weakness="Water",
    attacks=[
        attack(
            "Coiling Crush", "CC", 50,
            flip(2, discard(exactly(heads, energy_on(OPPONENTS_ACTIVE)))),
        ),
        attack("Heat Crawler", "RRCC", 140),
    ],
)

CHI_YU = pokemon(
    "MEG_31", "Chi-Yu", "Fire", "Basic", hp=110, retreat=1, weakness="Water",
    attacks=[
        attack(
            "Scorching Earth", "R", 40,
            if_you_do(discard(STADIUM_IN_PLAY & OPPONENTS), locks(STADIUM)),
        ),
    ],
)
