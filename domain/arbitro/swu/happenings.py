"""What abilities can react to, or replace."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from arbitro.kernel.messages import Term
from arbitro.kernel.players import Player

if TYPE_CHECKING:
    from arbitro.swu.state import SwuCard

Occasion = Literal[
    # Things that have happened, for triggered abilities and delayed effects.
    "played",
    "deployed",
    "entered-play",
    "attacks",
    "attack-ends",
    "damaged",
    "healed",
    "defeated",
    "left-play",
    "drew",
    "action-phase-starts",
    "regroup-starts",
    # Things about to happen, for replacement effects.
    "would-be-damaged",
    "would-be-defeated",
    "would-have-excess-damage",
]


@dataclass(slots=True, eq=False)
class Happening:
    """`card` is what it happens to, `by` the card that does it, and `player` who does it.

    In an attack, `by` is the attacker and `card` the defender. A replacement effect works by
    changing the happening that it is given, or by cancelling it.
    """

    occasion: Occasion
    card: SwuCard | None = None
    by: SwuCard | None = None
    player: Player | None = None
    amount: int = 0
    combat: bool = False
    working: tuple[Term, ...] = ()
    cancelled: bool = False
