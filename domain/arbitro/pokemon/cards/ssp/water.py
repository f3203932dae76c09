"""Surging Sparks: Water Pokémon."""

from dataclasses import replace

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous, paying
from arbitro.pokemon.vocabulary.amounts import amount_of_energy, retreat_cost_of
from arbitro.pokemon.vocabulary.attack_damage import damage_to, plus, recoil
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.counters import heal, put_counters
from arbitro.pokemon.vocabulary.deck import put_under_deck, search_for
from arbitro.pokemon.vocabulary.durations import rule_for_opponents_next_turn, traps
from arbitro.pokemon.vocabulary.hand import discard, draw_until, put_in_hand
from arbitro.pokemon.vocabulary.in_play import switch_out
from arbitro.pokemon.vocabulary.kinds import OPPONENTS, POKEMON, STAGE_2, TERA, of_type
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_ATTACK
from arbitro.pokemon.vocabulary.protections import safe_from_attacks
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    CHOSEN,
    EACH_POKEMON,
    IN_HAND,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    STADIUM_IN_PLAY,
    THIS,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_, may
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import for_which
from arbitro.pokemon.vocabulary.targets import a, energy
from arbitro.pokemon.vocabulary.triggers import when_damaged, when_played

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

MANTINE = pokemon(
    "SSP_40", "Mantine", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    attacks=[
        attack("Wave Splash", "W", 30),
        attack("Aqua Dive", "WC", 0, damage_to(50, a(OPPONENTS_POKEMON))),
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

SPHEAL = pokemon(
    "SSP_43", "Spheal", "Water", "Basic", hp=70, retreat=2, weakness="Metal",
    attacks=[attack("Powder Snow", "W", 10, inflict("asleep"))],
)

SEALEO = pokemon(
    "SSP_44", "Sealeo", "Water", "Stage1", "Spheal", hp=100, retreat=3, weakness="Metal",
    attacks=[attack("Lunge Out", "W", 30), attack("Ice Ball", "WW", 60)],
)

WALREIN = pokemon(
    "SSP_45", "Walrein", "Water", "Stage2", "Sealeo", hp=170, retreat=3, weakness="Metal",
    attacks=[
        attack(
            "Frigid Fangs", "W", 60,
            rule_for_opponents_next_turn(
                EACH_POKEMON & for_which(at_most(2, amount_of_energy(CHOSEN))), CANNOT_ATTACK,
            ),
        ),
        attack("Megaton Fall", "WW", 170, recoil(50)),
    ],
)

SHELLOS = pokemon(
    "SSP_46", "Shellos", "Water", "Basic", hp=70, retreat=2, weakness="Lightning",
    attacks=[attack("Sprinkle Water", "CC", 30)],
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

BRUXISH = pokemon(
    "SSP_49", "Bruxish", "Water", "Basic", hp=110, retreat=1, weakness="Lightning",
    abilities=[when_damaged(put_counters(3, ATTACKING), name="Counterattack")],
    attacks=[attack("Big Bite", "WC", 50, traps())],
)

QUAXLY = pokemon(
    "SSP_50", "Quaxly", "Water", "Basic", hp=60, retreat=1, weakness="Lightning",
    attacks=[attack("Aerial Ace", "W", 10, on_heads(plus(20)))],
)

QUAXWELL = pokemon(
    "SSP_51", "Quaxwell", "Water", "Stage1", "Quaxly", hp=100, retreat=1, weakness="Lightning",
    attacks=[attack("Aqua Edge", "W", 40)],
)

QUAQUAVAL = pokemon(
    "SSP_52", "Quaquaval", "Water", "Stage2", "Quaxwell", hp=170, retreat=2, weakness="Lightning",
    abilities=[
        ability(
            "Up-Tempo",
            # The cost leaves a card to draw even in an empty deck.
            replace(draw_until(5), could=at_most(5, IN_HAND)),
            cost=paying(put_under_deck(a(IN_HAND))),
        ),
    ],
    attacks=[attack("Hydro Splash", "WC", 120)],
)

CETODDLE = pokemon(
    "SSP_53", "Cetoddle", "Water", "Basic", hp=100, retreat=3, weakness="Metal",
    attacks=[attack("Draining Fin", "WC", 20, heal(20, THIS))],
)

CETITAN = pokemon(
    "SSP_54", "Cetitan", "Water", "Stage1", "Cetoddle", hp=180, retreat=3, weakness="Metal",
    abilities=[continuous(THIS, takes_less_damage(30), name="Solid Body")],
    attacks=[attack("Dangerous Mouth", "WCCC", 150)],
)

IRON_BUNDLE = pokemon(
    "SSP_55", "Iron Bundle", "Water", "Basic", hp=100, retreat=1, weakness="Lightning",
    tags=["Future"],
    attacks=[
        attack("Gusting Collision", "WWC", 200, plus(-50, per=retreat_cost_of(OPPONENTS_ACTIVE))),
    ],
)

CHIEN_PAO = pokemon(
    "SSP_56", "Chien-Pao", "Water", "Basic", hp=120, retreat=1, weakness="Metal",
    abilities=[when_played("Snow Sink", discard(STADIUM_IN_PLAY))],
    attacks=[attack("Icicle Loop", "WWC", 120, put_in_hand(a(energy_on(THIS))))],
)
