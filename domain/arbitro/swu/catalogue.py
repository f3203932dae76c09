"""The cards of Star Wars: Unlimited."""

from functools import cache
from typing import Final

from arbitro.kernel.catalogue import Catalogue
from arbitro.swu.abilities import Ability
from arbitro.swu.declarations import UNKNOWN, Printed

CATALOGUE: Final = Catalogue("arbitro.swu.cards", Printed)

# Tokens that the rules themselves define (3.7).
EXPERIENCE: Final = "SOR_T01"
SHIELD: Final = "SOR_T02"


@cache
def printed(card_id: str) -> Printed:
    return CATALOGUE.declared(card_id) or UNKNOWN


def ability_keyed(full_key: str) -> Ability | None:
    """The ability that a stored effect names, if today's card still has it."""
    card_id, _, key = full_key.partition("/")
    return printed(card_id).by_key.get(key)
