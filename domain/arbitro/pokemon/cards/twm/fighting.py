"""Twilight Masquerade: Fighting Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import does_more_damage, gets_hp
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.kinds import ANY, HAS_AN_ABILITY, OPPONENTS, providing
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    OPPONENTS_BENCH,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import HAS_A_CONDITION, holding
from arbitro.pokemon.vocabulary.targets import energy, exactly

CONKELDURR = pokemon(
    "TWM_105", "Conkeldurr", "Fighting", "Stage2", "Gurdurr", hp=180, retreat=3, weakness="Psychic",
    attacks=[
        attack("Tantrum", "F", 80, inflict("confused", on=THIS)),
        attack("Gutsy Swing", "FCCC", 250, other_cost=("", THIS & HAS_A_CONDITION)),
    ],
)

GRENINJA_EX = pokemon(
    "TWM_106", "Greninja ex", "Fighting", "Stage2", "Frogadier", hp=310, retreat=1,
    weakness="Psychic", tags=["ex", "Tera"],
    attacks=[
        attack("Shinobi Blade", "W", 170, may(search_for(ANY))),
        attack(
            "Mirage Barrage", "WCC", 0,
            discard(energy(2, energy_on(THIS))),
            damage_to(120, exactly(2, OPPONENTS_POKEMON)),
        ),
    ],
)

TING_LU = pokemon(
    "TWM_110", "Ting-Lu", "Fighting", "Basic", hp=140, retreat=3, weakness="Grass",
    attacks=[
        attack(
            "Ground Crasher", "F", 30,
            if_(STADIUM_IN_PLAY, damage_to(30, OPPONENTS_BENCH), discard(STADIUM_IN_PLAY)),
        ),
        attack("Hammer In", "FFC", 110),
    ],
)

OKIDOGI = pokemon(
    "TWM_111", "Okidogi", "Fighting", "Basic", hp=130, retreat=2, weakness="Psychic",
    abilities=[
        continuous(
            THIS & holding(providing("Darkness")),
            gets_hp(100),
            does_more_damage(100),
            name="Adrena-Power",
        ),
    ],
    attacks=[attack("Good Punch", "FF", 70)],
)

CORNERSTONE_MASK_OGERPON_EX = pokemon(
    "TWM_112", "Cornerstone Mask Ogerpon ex", "Fighting", "Basic", hp=210, retreat=1,
    weakness="Grass", tags=["ex", "Tera"],
    abilities=[
        continuous(THIS, safe_from_damage(OPPONENTS & HAS_AN_ABILITY), name="Cornerstone Stance"),
    ],
    attacks=[attack("Demolish", "FCC", 140, ignoring("weakness", "resistance", "effects"))],
)
