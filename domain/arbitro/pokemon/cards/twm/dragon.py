"""Twilight Masquerade: Dragon Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack
from arbitro.pokemon.vocabulary.attack_damage import damage_to
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.counters import spread_counters
from arbitro.pokemon.vocabulary.deck import look_at, search_for, take
from arbitro.pokemon.vocabulary.in_play import switch_in
from arbitro.pokemon.vocabulary.kinds import ANY, POKEMON, SUPPORTER
from arbitro.pokemon.vocabulary.selectors import OPPONENTS_ACTIVE, OPPONENTS_BENCH, THIS, top_cards
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.status import ACTIVE

APPLIN = pokemon(
    "TWM_126", "Applin", "Dragon", "Basic", hp=40, retreat=1,
    attacks=[
        attack("Find a Friend", "C", 0, search_for(POKEMON)),
        attack("Rolling Tackle", "GR", 30),
    ],
)

DIPPLIN = pokemon(
    "TWM_127", "Dipplin", "Dragon", "Stage1", "Applin", hp=80, retreat=2,
    attacks=[
        attack(
            "Syrup Catcher", "GR", 0,
            if_you_do(switch_in(OPPONENTS_BENCH), damage_to(70, OPPONENTS_ACTIVE)),
        ),
    ],
)

DREEPY = pokemon(
    "TWM_128", "Dreepy", "Dragon", "Basic", hp=70, retreat=1,
    attacks=[attack("Petty Grudge", "P", 10), attack("Bite", "RP", 40)],
)

DRAKLOAK = pokemon(
    "TWM_129", "Drakloak", "Dragon", "Stage1", "Dreepy", hp=90, retreat=1,
    abilities=[ability("Recon Directive", look_at(top_cards(2), take(ANY), rest="bottom"))],
    attacks=[attack("Dragon Headbutt", "RP", 70)],
)

DRAGAPULT_EX = pokemon(
    "TWM_130", "Dragapult ex", "Dragon", "Stage2", "Drakloak", hp=320, retreat=1,
    tags=["ex", "Tera"],
    attacks=[
        attack("Jet Headbutt", "C", 70),
        attack("Phantom Dive", "RP", 200, spread_counters(6, OPPONENTS_BENCH)),
    ],
)

TATSUGIRI = pokemon(
    "TWM_131", "Tatsugiri", "Dragon", "Basic", hp=70, retreat=1,
    abilities=[
        ability("Attract Customers", look_at(top_cards(6), take(SUPPORTER)), only_if=THIS & ACTIVE),
    ],
    attacks=[attack("Surf", "RW", 50)],
)
