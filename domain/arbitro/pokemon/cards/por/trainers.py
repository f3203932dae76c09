"""Perfect Order: Trainers."""

from arbitro.pokemon.vocabulary.abilities import attack, continuous, once_each_turn
from arbitro.pokemon.vocabulary.amounts import opponents_prizes, your_prizes
from arbitro.pokemon.vocabulary.card_types import fossil, item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import does_less_damage, uses_attacks_of
from arbitro.pokemon.vocabulary.conditions import exceeds
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import put_under_deck, search
from arbitro.pokemon.vocabulary.hand import (
    discard,
    discard_down_to,
    draw_until,
    put_in_hand,
    see_opponents_hand,
)
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    BASIC_ENERGY,
    ENERGY_CARD,
    STAGE_2,
    basic_energy,
    named,
    of_type,
)
from arbitro.pokemon.vocabulary.protections import safe_from_effects
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IN_OPPONENTS_HAND,
    OPPONENTS_ACTIVE,
    THIS,
    THIS_CARD,
    YOUR_ACTIVE,
    YOUR_POKEMON,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import your_turn_ends
from arbitro.pokemon.vocabulary.special_conditions import recover
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, any_number, up_to

ANTIQUE_JAW_FOSSIL = fossil(
    "POR_68", "Antique Jaw Fossil",
    continuous(
        OPPONENTS_ACTIVE, does_less_damage(30), name="Intimidating Jaw", provided=THIS & ACTIVE,
    ),
    hp=60,
)

ANTIQUE_SAIL_FOSSIL = fossil(
    "POR_69", "Antique Sail Fossil",
    continuous(THIS, safe_from_effects("supporter"), name="Protective Sail"),
    hp=60,
)

CORE_MEMORY = tool(
    "POR_70", "Core Memory",
    continuous(THIS & named("Mega Zygarde ex"), uses_attacks_of(THIS_CARD)),
    attack("Geobuster", "FFFF", 350, discard(energy_on(THIS))),
)

ENERGY_SWATTER = item(
    "POR_73", "Energy Swatter",
    see_opponents_hand(put_under_deck(a(IN_OPPONENTS_HAND & ENERGY_CARD))),
)

HOLE_DIGGING_SHOVEL = item("POR_74", "Hole-Digging Shovel", discard(top_cards(2)))

JACINTHE = supporter("POR_75", "Jacinthe", heal(150, a(YOUR_POKEMON & of_type("Psychic"))))

LUMIOSE_CITY = stadium(
    "POR_77", "Lumiose City", once_each_turn(search(bench(a(IN_DECK & BASIC))), your_turn_ends()),
)

LUMIOSE_GALETTE = item(
    "POR_78", "Lumiose Galette", heal(20, YOUR_ACTIVE), recover(YOUR_ACTIVE, only_one=True),
)

NAVEEN = supporter(
    "POR_79", "Naveen",
    discard(any_number(IN_HAND)),
    discard_down_to(4),
    draw_until(5),
    only_if=IN_DECK,
)

ROSAS_ENCOURAGEMENT = supporter(
    "POR_84", "Rosa's Encouragement",
    attach(up_to(2, IN_DISCARD & BASIC_ENERGY), to=a(YOUR_POKEMON & STAGE_2), together=True),
    only_if=exceeds(your_prizes, opponents_prizes),
)

TARRAGON = supporter(
    "POR_85", "Tarragon",
    put_in_hand(up_to(4, IN_DISCARD & (of_type("Fighting") | basic_energy("Fighting")))),
)
