"""Stellar Crown."""

from arbitro.pokemon.vocabulary.card_types import supporter
from arbitro.pokemon.vocabulary.hand_and_deck import put_in_hand, search
from arbitro.pokemon.vocabulary.in_play import attach
from arbitro.pokemon.vocabulary.selectors import (
    BASIC_ENERGY,
    IN_DECK,
    IT,
    YOUR_POKEMON,
    sharing_a_type_with,
)
from arbitro.pokemon.vocabulary.sequencing import if_you_do
from arbitro.pokemon.vocabulary.targets import a

CRISPIN = supporter(
    "SCR_133", "Crispin",
    search(if_you_do(
        put_in_hand(a(IN_DECK & BASIC_ENERGY), reveal=True),
        attach(a(IN_DECK & BASIC_ENERGY & ~sharing_a_type_with(IT)), to=a(YOUR_POKEMON)),
    )),
)
