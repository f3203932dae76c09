"""Surging Sparks: Water Pokémon."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.deck import search_for
from arbitro.pokemon.vocabulary.hand import discard, put_in_hand
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, POKEMON, STAGE_2, TERA, of_type
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, STADIUM_IN_PLAY, THIS, energy_on
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.targets import a, energy
from arbitro.pokemon.vocabulary.triggers import when_played

PALDEAN_TAUROS = pokemon(
    "SSP_39", "Paldean Tauros", "Water", "Basic", hp=130, retreat=2, weakness="Lightning",
    attacks=[
        attack(
            "Upthrusting Horns", "CC", 30,
            may(put_in_hand(energy(2, energy_on(OPPONENTS_ACTIVE & STAGE_2)))),
        ),
        attack("Jet Headbutt", "WWC", 100),
    ],
)

FEEBAS = pokemon(
    "SSP_41", "Feebas", "Water", "Basic", hp=30, retreat=1, weakness="Lightning",
    attacks=[attack("Leap Out", "C", 0, switch_out())],
)

MILOTIC_EX = pokemon(
    "SSP_42", "Milotic ex", "Water", "Stage1", "Feebas", hp=270, retreat=2, weakness="Lightning",
    tags=["ex"],
    abilities=[continuous(THIS, *safe_from_attacks(OPPONENTS & TERA), name="Sparkling Scales")],
    attacks=[attack("Hypno Splash", "WCC", 160, inflict("asleep"))],
)

CRYOGONAL = pokemon(
    "SSP_47", "Cryogonal", "Water", "Basic", hp=90, retreat=1, weakness="Metal",
    attacks=[
        attack("Call Sign", "W", 0, search_for(POKEMON)),
        attack("Ice Beam", "W", 30, on_heads(inflict("paralyzed"))),
    ],
)

BLACK_KYUREM_EX = pokemon(
    "SSP_48", "Black Kyurem ex", "Water", "Basic", hp=230, retreat=3, weakness="Metal", tags=["ex"],
    attacks=[
        attack(
            "Ice Age", "CCC", 90, if_(OPPONENTS_ACTIVE & of_type("Dragon"), inflict("paralyzed")),
        ),
        attack("Black Frost", "WWCC", 250, recoil(30)),
    ],
)

CHIEN_PAO = pokemon(
    "SSP_56", "Chien-Pao", "Water", "Basic", hp=120, retreat=1, weakness="Metal",
    abilities=[when_played("Snow Sink", discard(STADIUM_IN_PLAY))],
    attacks=[attack("Icicle Loop", "WWC", 120, put_in_hand(a(energy_on(THIS))))],
)
