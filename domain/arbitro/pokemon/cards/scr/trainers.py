"""Stellar Crown: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous, once_each_turn
from arbitro.pokemon.vocabulary.amounts import opponents_prizes
from arbitro.pokemon.vocabulary.card_types import fossil, item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import (
    COSTS_ANY_ONE_LESS,
    attacks_cost_more,
    bench_limit,
    retreat_costs_more,
    takes_less_damage,
)
from arbitro.pokemon.vocabulary.conditions import at_least, at_most, is_exactly
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import put_under_deck, search, shuffle_hand_into_deck
from arbitro.pokemon.vocabulary.durations import later_this_turn
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import discard, draw, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    BASIC_ENERGY,
    OPPONENTS,
    STAGE_1,
    STAGE_2,
    TERA,
    YOURS,
    of_type,
    sharing_a_type_with,
)
from arbitro.pokemon.vocabulary.prizes import worth_more_prizes
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    BOTH_ACTIVE,
    CHOSEN,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    OPPONENTS_ACTIVE,
    OPPONENTS_POKEMON,
    THIS,
    THIS_CARD,
    YOUR_BENCH,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import for_each, if_, if_you_do
from arbitro.pokemon.vocabulary.status import ACTIVE, MAY_EVOLVE_NOW
from arbitro.pokemon.vocabulary.targets import a, exactly, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged, whenever

ANTIQUE_COVER_FOSSIL = fossil(
    "SCR_129", "Antique Cover Fossil",
    continuous(THIS, safe_from_effects(), name="Protective Cover"),
    hp=60,
)

ANTIQUE_ROOT_FOSSIL = fossil(
    "SCR_130", "Antique Root Fossil",
    continuous(
        OPPONENTS_POKEMON & BASIC, attacks_cost_more(1), name="Primal Root", provided=THIS & ACTIVE,
    ),
    hp=60,
)

AREA_ZERO_UNDERDEPTHS = stadium(
    "SCR_131", "Area Zero Underdepths",
    continuous(YOUR_POKEMON, bench_limit(8), provided=YOUR_POKEMON & TERA),
)

BRIAR = supporter(
    "SCR_132", "Briar",
    later_this_turn(
        whenever("knocked-out", OPPONENTS_ACTIVE, worth_more_prizes(1), by=YOURS & TERA),
    ),
    only_if=is_exactly(2, opponents_prizes),
)

CRISPIN = supporter(
    "SCR_133", "Crispin",
    search(
        if_you_do(
            put_in_hand(a(IN_DECK & BASIC_ENERGY), reveal=True),
            attach(a(IN_DECK & BASIC_ENERGY & ~sharing_a_type_with(IT)), to=a(YOUR_POKEMON)),
        ),
    ),
)

DELUXE_BOMB = tool(
    "SCR_134", "Deluxe Bomb",
    when_damaged(if_you_do(put_counters(12, ATTACKING), discard(THIS_CARD))),
    tags=["ACE SPEC"],
)

GLASS_TRUMPET = item(
    "SCR_135", "Glass Trumpet",
    for_each(
        up_to(2, YOUR_BENCH & of_type("Colorless")),
        attach(a(IN_DISCARD & BASIC_ENERGY), to=CHOSEN),
    ),
    only_if=YOUR_POKEMON & TERA,
)

GRAND_TREE = stadium(
    "SCR_136", "Grand Tree",
    once_each_turn(
        search(
            if_you_do(
                evolve(a(YOUR_POKEMON & BASIC & MAY_EVOLVE_NOW), IN_DECK & STAGE_1),
                evolve(IT, IN_DECK & STAGE_2),
            ),
        ),
    ),
    tags=["ACE SPEC"],
)

GRAVITY_GEMSTONE = tool(
    "SCR_137", "Gravity Gemstone",
    continuous(BOTH_ACTIVE, retreat_costs_more(1), provided=THIS & ACTIVE),
)

KOFU = supporter(
    "SCR_138", "Kofu",
    if_you_do(put_under_deck(exactly(2, IN_HAND)), draw(4)),
    only_if=at_least(2, IN_HAND),
)

LACEY = supporter(
    "SCR_139", "Lacey",
    shuffle_hand_into_deck(),
    if_(at_most(3, opponents_prizes), draw(8), otherwise=draw(4)),
)

OCCA_BERRY = tool(
    "SCR_140", "Occa Berry",
    continuous(THIS, takes_less_damage(60, OPPONENTS & of_type("Fire"), used_up=True)),
)

PAYAPA_BERRY = tool(
    "SCR_141", "Payapa Berry",
    continuous(THIS, takes_less_damage(60, OPPONENTS & of_type("Psychic"), used_up=True)),
)

SPARKLING_CRYSTAL = tool(
    "SCR_142", "Sparkling Crystal", continuous(THIS & TERA, COSTS_ANY_ONE_LESS), tags=["ACE SPEC"],
)
