"""Shrouded Fable: Trainers."""

from arbitro.pokemon.abilities import Trait
from arbitro.pokemon.vocabulary.abilities import continuous, once_each_turn
from arbitro.pokemon.vocabulary.card_types import item, stadium, supporter, tool
from arbitro.pokemon.vocabulary.changes import does_more_damage
from arbitro.pokemon.vocabulary.conditions import not_
from arbitro.pokemon.vocabulary.counters import heal
from arbitro.pokemon.vocabulary.deck import put_on_deck, search, search_for
from arbitro.pokemon.vocabulary.hand import discard_down_to, put_in_hand
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.kinds import (
    ANY,
    BASIC_ENERGY,
    ENERGY_CARD,
    EX,
    OPPONENTS,
    POKEMON,
    RULE_BOX,
    STADIUM,
    basic_energy,
    of_type,
)
from arbitro.pokemon.vocabulary.protections import safe_from_damage
from arbitro.pokemon.vocabulary.selectors import (
    CHOSEN,
    IN_DECK,
    IN_DISCARD,
    IN_HAND,
    IT,
    THIS,
    YOUR_POKEMON,
)
from arbitro.pokemon.vocabulary.sequencing import for_each, may, opponent
from arbitro.pokemon.vocabulary.special_conditions import inflict
from arbitro.pokemon.vocabulary.status import ACTIVE, affected_by
from arbitro.pokemon.vocabulary.targets import a, up_to
from arbitro.pokemon.vocabulary.triggers import at_end_of_your_turn

ACADEMY_AT_NIGHT = stadium("SFA_54", "Academy at Night", once_each_turn(put_on_deck(a(IN_HAND))))

BINDING_MOCHI = tool(
    "SFA_55", "Binding Mochi", continuous(THIS & affected_by("poisoned"), does_more_damage(40)),
)

CASSIOPEIA = supporter("SFA_56", "Cassiopeia", search_for(up_to(2, ANY)), only_if=not_(IN_HAND))

COLRESSS_TENACITY = supporter("SFA_57", "Colress's Tenacity", search_for(STADIUM, ENERGY_CARD))

DANGEROUS_LASER = item(
    "SFA_58", "Dangerous Laser", inflict("burned", "confused"), tags=["ACE SPEC"],
)

JANINES_SECRET_ART = supporter(
    "SFA_59", "Janine's Secret Art",
    search(
        for_each(
            up_to(2, YOUR_POKEMON & of_type("Darkness")),
            attach(a(IN_DECK & basic_energy("Darkness")), to=CHOSEN),
            inflict("poisoned", on=IT & ACTIVE),
        ),
    ),
)

NEUTRALIZATION_ZONE = stadium(
    "SFA_60", "Neutralization Zone",
    continuous(YOUR_POKEMON & ~RULE_BOX, safe_from_damage(OPPONENTS & EX)),
    Trait("", "stays-discarded"),
    tags=["ACE SPEC"],
)

NIGHT_STRETCHER = item(
    "SFA_61", "Night Stretcher", put_in_hand(a(IN_DISCARD & (POKEMON | BASIC_ENERGY))),
)

POKE_VITAL_A = item(
    "SFA_62", "Poké Vital A",
    heal(150, a(YOUR_POKEMON)),
    abilities=[Trait("", "stays-discarded")], tags=["ACE SPEC"],
)

POWERGLASS = tool(
    "SFA_63", "Powerglass",
    at_end_of_your_turn(may(attach(a(IN_DISCARD & BASIC_ENERGY), to=THIS)), provided=THIS & ACTIVE),
)

XEROSICS_MACHINATIONS = supporter("SFA_64", "Xerosic's Machinations", opponent(discard_down_to(3)))
