"""White Flare: Psychic Pokémon."""

from arbitro.pokemon.vocabulary.abilities import ability, attack, continuous
from arbitro.pokemon.vocabulary.attack_damage import damage_to, ignoring, plus
from arbitro.pokemon.vocabulary.card_types import pokemon
from arbitro.pokemon.vocabulary.changes import takes_less_damage
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.conditions import has_extra_energy, is_exactly
from arbitro.pokemon.vocabulary.counters import move_counters
from arbitro.pokemon.vocabulary.deck import look_at, put_on_deck, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.durations import guards, locks
from arbitro.pokemon.vocabulary.hand import draw, put_in_hand
from arbitro.pokemon.vocabulary.kinds import ITEM, TOOL
from arbitro.pokemon.vocabulary.prohibitions import CANNOT_BE_PLAYED
from arbitro.pokemon.vocabulary.selectors import (
    FOUND,
    IN_HAND,
    IN_OPPONENTS_DECK,
    IN_OPPONENTS_HAND,
    OPPONENTS_POKEMON,
    THIS,
    YOUR_BENCH,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import if_, opponent
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a

WOOBAT = pokemon(
    "WHT_36", "Woobat", "Psychic", "Basic", hp=60, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Heart Stamp", "C", 10)],
)

SWOOBAT = pokemon(
    "WHT_37", "Swoobat", "Psychic", "Stage1", "Woobat", hp=90, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[attack("Happy Return", "C", 0, put_in_hand(a(YOUR_BENCH))), attack("Gust", "CC", 50)],
)

SIGILYPH = pokemon(
    "WHT_38", "Sigilyph", "Psychic", "Basic", hp=120, retreat=1, weakness="Lightning",
    resistance=("Fighting", -30),
    attacks=[
        attack("Reflect", "C", 0, guards(takes_less_damage(40))),
        attack(
            "Telekinesis", "PCC", 0,
            damage_to(70, a(OPPONENTS_POKEMON)),
            ignoring("weakness", "resistance"),
        ),
    ],
)

YAMASK = pokemon(
    "WHT_39", "Yamask", "Psychic", "Basic", hp=70, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Focused Wish", "PC", 20, on_heads(plus(20)))],
)

COFAGRIGUS = pokemon(
    "WHT_40", "Cofagrigus", "Psychic", "Stage1", "Yamask", hp=120, retreat=2, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Extended Damagriiigus", "PC", 0,
            move_counters(None, a(YOUR_BENCH), a(OPPONENTS_POKEMON)),
        ),
        attack("Perplex", "PCC", 60, inflict("confused")),
    ],
)

GOTHITA = pokemon(
    "WHT_41", "Gothita", "Psychic", "Basic", hp=70, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Super Psy Bolt", "P", 20)],
)

GOTHORITA = pokemon(
    "WHT_42", "Gothorita", "Psychic", "Stage1", "Gothita", hp=90, retreat=1, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[
        attack(
            "Fortunate Eye", "P", 0,
            look_at(top_cards(5, IN_OPPONENTS_DECK), put_on_deck(FOUND), rest="stay"),
        ),
        attack("Psyshot", "PC", 40),
    ],
)

GOTHITELLE = pokemon(
    "WHT_43", "Gothitelle", "Psychic", "Stage2", "Gothorita", hp=150, retreat=2,
    weakness="Darkness", resistance=("Fighting", -30),
    abilities=[
        ability(
            "Distorted Future", opponent(shuffle_hand_into_deck(), draw(3)), only_if=THIS & ACTIVE,
        ),
    ],
    attacks=[
        attack("Synchro Shot", "PC", 90, if_(is_exactly(IN_HAND, IN_OPPONENTS_HAND), plus(90))),
    ],
)

FRILLISH = pokemon(
    "WHT_44", "Frillish", "Psychic", "Basic", hp=80, retreat=3, weakness="Darkness",
    resistance=("Fighting", -30),
    attacks=[attack("Oceanic Gloom", "P", 20, locks(ITEM))],
)

JELLICENT_EX = pokemon(
    "WHT_45", "Jellicent ex", "Psychic", "Stage1", "Frillish", hp=270, retreat=3,
    weakness="Darkness", resistance=("Fighting", -30), tags=["ex"],
    abilities=[
        continuous(
            IN_OPPONENTS_HAND & (ITEM | TOOL),
            CANNOT_BE_PLAYED,
            name="Oceanic Curse", provided=THIS & ACTIVE,
        ),
    ],
    attacks=[attack("Power Press", "PC", 80, if_(has_extra_energy(2), plus(80)))],
)
