"""Black Bolt: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous
from arbitro.pokemon.vocabulary.amounts import heads
from arbitro.pokemon.vocabulary.card_types import item, supporter, tool
from arbitro.pokemon.vocabulary.changes import retreat_costs_less
from arbitro.pokemon.vocabulary.coins import flip
from arbitro.pokemon.vocabulary.conditions import is_exactly
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import BASIC_ENERGY
from arbitro.pokemon.vocabulary.selectors import (
    IN_DECK,
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_
from arbitro.pokemon.vocabulary.targets import a, up_to

AIR_BALLOON = tool("BLK_79", "Air Balloon", continuous(THIS, retreat_costs_less(2)))

ENERGY_COIN = item(
    "BLK_81", "Energy Coin",
    flip(
        2, if_(is_exactly(2, heads), search(attach(a(IN_DECK & BASIC_ENERGY), to=a(YOUR_POKEMON)))),
    ),
    only_if=IN_DECK,
)

FENNEL = supporter("BLK_82", "Fennel", heal(40, YOUR_POKEMON))

NS_PLAN = supporter("BLK_83", "N's Plan", attach(up_to(2, energy_on(YOUR_BENCH)), to=YOUR_ACTIVE))
