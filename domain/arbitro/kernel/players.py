"""The two players, and everyone who may be looking at their table."""

from typing import Final, Literal, NewType

Player = Literal["p1", "p2"]
Viewer = Literal["p1", "p2", "spectator", "judge"]

PLAYERS: Final[tuple[Player, Player]] = ("p1", "p2")
OPPONENT: Final[dict[Player, Player]] = {"p1": "p2", "p2": "p1"}

Audience = NewType("Audience", int)
"""A set of viewers as bits, in the order of `SIGHT_SLOT`. A judge is in every audience."""

SIGHT_SLOT: Final[dict[Viewer, int]] = {"p1": 0, "p2": 1, "spectator": 2}
NOBODY: Final = Audience(0b000)
EVERYONE: Final = Audience(0b111)
ONLY: Final[dict[Player, Audience]] = {"p1": Audience(0b001), "p2": Audience(0b010)}


def starting_with(player: Player) -> tuple[Player, Player]:
    """Both players, this one first."""
    return (player, OPPONENT[player])
