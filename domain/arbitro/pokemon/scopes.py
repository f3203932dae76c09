"""What the words of a text refer to while it is read or resolved."""

from __future__ import annotations

from collections.abc import Callable, Sized
from copy import copy
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, Self

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.pokemon.happenings import Happening

if TYPE_CHECKING:
    from arbitro.pokemon.abilities import Attack, Effect
    from arbitro.pokemon.state import PokemonCard, PokemonState
    from arbitro.pokemon.table import PokemonTable

Origin = Literal["attack", "ability", "item", "supporter", "stadium", "tool", "energy"]
"""What kind of thing an effect comes from, which decides what protects against it (FX.3)."""

Ignorable = Literal["weakness", "resistance", "effects"]


class Scope:
    """`this` is the card that bears the text, and `player` its "you".

    `it` is what the text last acted on, and `chosen` the Pokémon that it is dealing with one by
    one. `unpaid` counts the cards of the hand that a cost is about to take.
    """

    __slots__ = ("chosen", "happening", "it", "player", "state", "this", "unpaid")

    def __init__(
        self,
        state: PokemonState,
        this: PokemonCard,
        player: Player,
        happening: Happening | None = None,
    ) -> None:
        self.state = state
        self.this = this
        self.player = player
        self.happening = happening
        self.it: list[PokemonCard] = []
        self.chosen: PokemonCard | None = None
        self.unpaid = 0

    def with_chosen(self, pokemon: PokemonCard) -> Self:
        scope = copy(self)
        scope.chosen = pokemon
        return scope


@dataclass(slots=True, eq=False)
class Strike:
    """An attack in progress. Until damage is done, the rest of its text waits in `later`.

    `performed` is the attack announced and any that it copies. `lethal` lists the Pokémon that
    its damage left without HP. `spending` takes away the Energy already chosen to pay for damage.
    """

    name: str
    attacker: PokemonCard
    defender: PokemonCard
    working: list[Term] = field(default_factory=list)
    later: list[Effect] | None = None
    spending: list[Effect] | None = None
    does_nothing: bool = False
    ignores: set[Ignorable] = field(default_factory=set)
    performed: list[Attack] = field(default_factory=list)
    damage_done: dict[PokemonCard, int] = field(default_factory=dict)
    lethal: list[PokemonCard] = field(default_factory=list)


class Resolution(Scope):
    """The scope of a text that is resolving.

    `heads` and `tails` count its latest flips, and `found` the cards that it is looking at.
    `bound` are the Pokémon that a delayed effect is already on, which nothing protects (FX.3).
    """

    __slots__ = ("bound", "cause", "found", "heads", "origin", "strike", "table", "tails")

    def __init__(self, table: PokemonTable, scope: Scope, origin: Origin, cause: Cause) -> None:
        super().__init__(table.state, scope.this, scope.player, scope.happening)
        self.it = list(scope.it)
        self.bound = tuple(scope.it)
        self.table = table
        self.origin = origin
        self.cause = cause
        self.strike: Strike | None = None
        self.heads = self.tails = 0
        self.found: list[PokemonCard] | None = None


Condition = Callable[[Scope], object]
"""Holds if its result is true, so a description of cards holds if there are any."""
CardTest = Callable[[Scope, "PokemonCard"], bool]
Amount = int | Callable[[Scope], int | Sized]
"""A description of cards stands for how many there are."""


def always(scope: Scope) -> bool:
    return True


def never(scope: Scope) -> bool:
    return False


def value_of(amount: Amount, scope: Scope) -> int:
    if isinstance(amount, int):
        return amount
    value = amount(scope)
    return value if isinstance(value, int) else len(value)
