"""Pitch Black: Trainers."""

from arbitro.pokemon.vocabulary.abilities import continuous, once_each_turn
from arbitro.pokemon.vocabulary.amounts import counters_taken, per
from arbitro.pokemon.vocabulary.card_types import fossil, item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import MAY_FLIP_AGAIN, does_more_damage, takes_less_damage
from arbitro.pokemon.vocabulary.conditions import all_of, at_least, not_
from arbitro.pokemon.vocabulary.counters import put_counters
from arbitro.pokemon.vocabulary.deck import search
from arbitro.pokemon.vocabulary.durations import rule_for_this_turn
from arbitro.pokemon.vocabulary.hand import discard, draw
from arbitro.pokemon.vocabulary.history import you_lost_last_turn
from arbitro.pokemon.vocabulary.in_play import attach, bench
from arbitro.pokemon.vocabulary.kinds import (
    ITEM,
    MEGA_EX,
    OPPONENTS,
    POKEMON,
    RULE_BOX,
    basic_energy,
    name_includes,
    of_type,
)
from arbitro.pokemon.vocabulary.selectors import (
    ATTACKING,
    BOTH_ACTIVE,
    IN_DECK,
    IN_HAND,
    IT,
    OPPONENTS_POKEMON,
    THIS,
    THIS_CARD,
    YOUR_POKEMON,
    energy_on,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do, your_turn_ends
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import when_damaged

ANTIQUE_ARMOR_FOSSIL = fossil(
    "PBL_72", "Antique Armor Fossil",
    continuous(
        YOUR_POKEMON, takes_less_damage(10, OPPONENTS),
        name="Protective Armor", provided=THIS & ACTIVE,
    ),
    hp=60,
)

ANTIQUE_SKULL_FOSSIL = fossil(
    "PBL_73", "Antique Skull Fossil",
    when_damaged(put_counters(3, ATTACKING), name="Spiny Skull"),
    hp=60,
)

BACKTRACK_BADGE = tool(
    "PBL_74", "Backtrack Badge", continuous(THIS & of_type("Colorless"), MAY_FLIP_AGAIN),
)

DARK_BELL = item("PBL_75", "Dark Bell", inflict("confused", on=BOTH_ACTIVE & ~of_type("Darkness")))

FOSSIL_QUARRY = stadium(
    "PBL_76", "Fossil Quarry",
    once_each_turn(search(bench(up_to(2, IN_DECK & ITEM & name_includes("Antique"))))),
)

GLADIONS_FINAL_BATTLE = supporter(
    "PBL_77", "Gladion's Final Battle",
    rule_for_this_turn(YOUR_POKEMON & ~RULE_BOX, does_more_damage(80)),
    only_if=not_(IN_HAND),
)

GWYNN = supporter(
    "PBL_78", "Gwynn",
    if_you_do(discard(up_to(2, IN_HAND & POKEMON & ~RULE_BOX)), draw(per(3, IT))),
)

JETT = supporter("PBL_79", "Jett", draw(OPPONENTS_POKEMON & MEGA_EX))

MISTYS_VITALITY = supporter(
    "PBL_80", "Misty's Vitality",
    search(attach(up_to(4, IN_DECK & basic_energy("Water")), to=a(YOUR_POKEMON), together=True)),
    your_turn_ends(),
)

RUST_SYNDICATE_GRUNT = supporter(
    "PBL_81", "Rust Syndicate Grunt",
    discard(a(energy_on(OPPONENTS_POKEMON))),
    only_if=you_lost_last_turn(),
)

TREMENDOUS_BOMB = tool(
    "PBL_82", "Tremendous Bomb",
    when_damaged(
        if_you_do(put_counters(12, ATTACKING), discard(THIS_CARD)),
        pokemon=THIS & ACTIVE & ~MEGA_EX,
        provided=all_of(ATTACKING & MEGA_EX, at_least(24, counters_taken)),
    ),
)
