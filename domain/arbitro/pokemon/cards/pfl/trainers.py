"""Phantasmal Flames: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous, discarding
from arbitro.pokemon.vocabulary.amounts import amount_of_energy
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import STAYS_CONFUSED, takes_less_damage
from arbitro.pokemon.vocabulary.conditions import at_least, in_your_first_turn, not_
from arbitro.pokemon.vocabulary.counters import heal, put_counters
from arbitro.pokemon.vocabulary.deck import look_at, search_for
from arbitro.pokemon.vocabulary.hand import discard
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import (
    BASIC,
    HAS_AN_ABILITY,
    OPPONENTS,
    OPPONENTS_TOOLS_AND_SPECIAL_ENERGY,
    STAGE_1,
    STAGE_2,
    basic_energy,
    of_type,
)
from arbitro.pokemon.vocabulary.protections import safe_from_counters
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    FOUND,
    IN_DISCARD,
    STADIUM_IN_PLAY,
    THIS,
    YOUR_ACTIVE,
    YOUR_BENCH,
    YOUR_POKEMON,
    top_cards,
)
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged

BATTLE_CAGE = stadium(
    "PFL_85", "Battle Cage",
    continuous(YOUR_BENCH, safe_from_counters("attack"), safe_from_counters("ability")),
)

BLOWTORCH = item(
    "PFL_86", "Blowtorch",
    discard(a(OPPONENTS_TOOLS_AND_SPECIAL_ENERGY | STADIUM_IN_PLAY)),
    cost=discarding(1, basic_energy("Fire")),
)

DAWN = supporter("PFL_87", "Dawn", search_for(BASIC, STAGE_1, STAGE_2))

DIZZYING_VALLEY = stadium("PFL_88", "Dizzying Valley", continuous(YOUR_POKEMON, STAYS_CONFUSED))

FIREBREATHER = supporter("PFL_89", "Firebreather", search_for(up_to(7, basic_energy("Fire"))))

GRIMSLEYS_MOVE = supporter(
    "PFL_90", "Grimsley's Move",
    look_at(top_cards(7), bench(a(FOUND & of_type("Darkness"))), rest="shuffle-under"),
    only_if=not_(in_your_first_turn),
)

JUMBO_ICE_CREAM = item(
    "PFL_91", "Jumbo Ice Cream",
    heal(80, YOUR_ACTIVE),
    only_if=at_least(3, amount_of_energy(YOUR_ACTIVE)),
)

PUNK_HELMET = tool(
    "PFL_92", "Punk Helmet",
    when_damaged(put_counters(4, ATTACKING), pokemon=THIS & ACTIVE & of_type("Darkness")),
)

SACRED_CHARM = tool(
    "PFL_93", "Sacred Charm", continuous(THIS, takes_less_damage(30, OPPONENTS & HAS_AN_ABILITY)),
)

WONDROUS_PATCH = item(
    "PFL_94", "Wondrous Patch",
    attach(a(IN_DISCARD & basic_energy("Psychic")), to=a(YOUR_BENCH & of_type("Psychic"))),
)
