"""Ascended Heroes: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous, discarding
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import (
    attacks_cost_more,
    does_more_damage,
    takes_less_damage,
)
from arbitro.pokemon.vocabulary.deck import look_at, search_for
from arbitro.pokemon.vocabulary.hand import draw
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import (
    BASIC_ENERGY,
    EX,
    OPPONENTS,
    POKEMON,
    RULE_BOX,
    TERA,
    named,
    of_type,
)
from arbitro.pokemon.vocabulary.selectors import FOUND, THIS, YOUR_POKEMON, top_cards
from arbitro.pokemon.vocabulary.targets import a, up_to

CANARI = supporter(
    "ASC_185", "Canari", search_for(up_to(4, of_type("Lightning"))), cost=discarding(1),
)

LIGHT_BALL = tool(
    "ASC_191", "Light Ball", continuous(THIS & named("Pikachu ex"), does_more_damage(50, to=EX)),
)

NIGHTTIME_MINE = stadium(
    "ASC_197", "Nighttime Mine", continuous(YOUR_POKEMON & TERA, attacks_cost_more(1)),
)

POKE_PAD = item("ASC_198", "Poké Pad", search_for(POKEMON & ~RULE_BOX))

THICK_SCALE = tool(
    "ASC_211", "Thick Scale",
    continuous(
        THIS & of_type("Dragon"),
        takes_less_damage(50, OPPONENTS & of_type("Grass", "Fire", "Water", "Lightning")),
    ),
)

URBAIN = supporter("ASC_214", "Urbain", draw(3))

WAITRESS = supporter(
    "ASC_215", "Waitress",
    look_at(top_cards(6), attach(a(FOUND & BASIC_ENERGY), to=a(YOUR_POKEMON))),
)
