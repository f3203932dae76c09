"""Chaos Rising: Trainers."""

from arbitro.pokemon.vocabulary.abilities import discarding, once_each_turn
from arbitro.pokemon.vocabulary.amounts import opponents_prizes
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter
from arbitro.pokemon.vocabulary.conditions import at_most
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import shuffle_into_deck, shuffle_under_deck
from arbitro.pokemon.vocabulary.evolution import exchange
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach, switch_out
from arbitro.pokemon.vocabulary.kinds import BASIC, EX, basic_energy, named, of_type
from arbitro.pokemon.vocabulary.selectors import IN_DISCARD, IN_HAND, IT, YOUR_POKEMON
from arbitro.pokemon.vocabulary.sequencing import if_you_do, may, one_of, opponent
from arbitro.pokemon.vocabulary.targets import a, up_to

AZS_TRANQUILITY = supporter(
    "CRI_76", "AZ's Tranquility", if_you_do(switch_out(), heal(80, IT & EX)),
)

GREAT_HAUL_NET = item(
    "CRI_78", "Great Haul Net",
    one_of(
        if_you_do(
            shuffle_into_deck(up_to(3, IN_DISCARD & of_type("Water"))),
            may(shuffle_into_deck(up_to(3, IN_DISCARD & basic_energy("Water")))),
        ),
        shuffle_into_deck(up_to(3, IN_DISCARD & basic_energy("Water"))),
    ),
)

PHILIPPE = supporter(
    "CRI_79", "Philippe",
    attach(
        up_to(2, IN_DISCARD & basic_energy("Metal")),
        to=a(YOUR_POKEMON & of_type("Metal")), together=True,
    ),
)

PRISM_TOWER = stadium("CRI_80", "Prism Tower", once_each_turn(draw(1), cost=discarding(2)))

SPECIAL_RED_CARD = item(
    "CRI_82", "Special Red Card",
    opponent(if_you_do(shuffle_under_deck(IN_HAND), draw(3))),
    only_if=at_most(3, opponents_prizes),
)

TRANSFORMATION_TOME = item(
    "CRI_83", "Transformation Tome",
    exchange(a(YOUR_POKEMON & BASIC), a(IN_DISCARD & BASIC), to="discard"),
    cost=discarding(1, named("Transformation Tome")),
)
