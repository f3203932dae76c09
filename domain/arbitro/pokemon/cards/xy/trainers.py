"""XY: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter
from arbitro.pokemon.vocabulary.changes import NO_RETREAT_COST, NO_WEAKNESS
from arbitro.pokemon.vocabulary.coins import on_heads
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import (
    look_at,
    put_on_deck,
    search,
    search_for,
    shuffle_hand_into_deck,
    take,
)
from arbitro.pokemon.vocabulary.evolution import evolve
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY, POKEMON, providing
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    YOUR_POKEMON,
    energy_on,
    top_cards,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.status import MAY_EVOLVE_NOW, holding
from arbitro.pokemon.vocabulary.targets import a, up_to

EVOSODA = item("XY_116", "Evosoda", search(evolve(a(YOUR_POKEMON & MAY_EVOLVE_NOW), IN_DECK)))

FAIRY_GARDEN = stadium(
    "XY_117", "Fairy Garden",
    continuous(YOUR_POKEMON & holding(providing("Fairy")), NO_RETREAT_COST),
)

GREAT_BALL = item("XY_118", "Great Ball", look_at(top_cards(7), take(POKEMON)))

MAX_REVIVE = item("XY_120", "Max Revive", put_on_deck(a(IN_DISCARD & POKEMON)))

PROFESSOR_SYCAMORE = supporter("XY_122", "Professor Sycamore", discard(IN_HAND), draw(7))

PROFESSORS_LETTER = item("XY_123", "Professor's Letter", search_for(up_to(2, BASIC_ENERGY)))

ROLLER_SKATES = item("XY_125", "Roller Skates", on_heads(draw(3)))

SHADOW_CIRCLE = stadium(
    "XY_126", "Shadow Circle",
    continuous(YOUR_POKEMON & holding(providing("Darkness")), NO_WEAKNESS),
)

SHAUNA = supporter("XY_127", "Shauna", shuffle_hand_into_deck(), draw(5))

SUPER_POTION = item(
    "XY_128", "Super Potion", if_you_do(heal(60, a(YOUR_POKEMON)), discard(a(energy_on(IT)))),
)
