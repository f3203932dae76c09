"""Attacks, Abilities and the effects of Trainers and Energy as values, and their scope."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.kernel.table import Flow
from arbitro.pokemon.happenings import Happening, Occasion

if TYPE_CHECKING:
    from arbitro.pokemon.state import PokemonCard, PokemonState
    from arbitro.pokemon.table import PokemonTable

Origin = Literal["attack", "ability", "item", "supporter", "stadium", "tool", "energy", "rule"]
"""What kind of thing an effect comes from, which decides what protects against it (FX.3)."""


class Scope:
    """What "this card", "you" and "it" mean while a text is read."""

    __slots__ = ("happening", "it", "player", "state", "this")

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


@dataclass(slots=True, eq=False)
class Strike:
    """An attack in progress. Until damage is done, the rest of its text waits in `later`."""

    attacker: PokemonCard
    defender: PokemonCard
    working: list[Term]
    later: list[Effect] | None = field(default_factory=list)
    does_nothing: bool = False
    ignores: set[Literal["weakness", "resistance", "effects"]] = field(default_factory=set)
    damaged: list[PokemonCard] = field(default_factory=list)


class Resolution(Scope):
    """The scope of a text that is resolving. `amount` is the latest number it arrived at."""

    __slots__ = ("amount", "cause", "origin", "strike", "table")

    def __init__(self, table: PokemonTable, scope: Scope, origin: Origin, cause: Cause) -> None:
        super().__init__(table.state, scope.this, scope.player, scope.happening)
        self.it = list(scope.it)
        self.table = table
        self.origin = origin
        self.cause = cause
        self.strike: Strike | None = None
        self.amount = 0


Condition = Callable[[Scope], bool]
CardTest = Callable[[Scope, "PokemonCard"], bool]
Amount = int | Callable[[Scope], int]


def always(scope: Scope) -> bool:
    return True


def value_of(amount: Amount, scope: Scope) -> int:
    return amount if isinstance(amount, int) else amount(scope)


@dataclass(frozen=True, slots=True)
class Effect:
    """Something that a text does.

    `run` says whether any of it happened, for "if you do" (GOLD.3). `could` says, from public
    facts alone, whether it might change anything (TRN.7). `verb` and `amount` describe it to the
    player who must decide about it. In an attack, an `early` effect comes before the damage.
    `leaves` are the lasting effects that it may begin.
    """

    verb: str
    run: Callable[[Resolution], Flow[bool]]
    could: Condition = always
    amount: Amount = 0
    early: bool = False
    leaves: tuple[Ability, ...] = ()


@dataclass(frozen=True, slots=True)
class Requirement:
    """An "only if" condition or an "in order to" cost, met in full beforehand (TRN.6)."""

    met: Condition
    pay: Effect | None = None


Quality = Literal[
    "hp",
    "retreat-cost",
    "no-retreat-cost",
    "damage-done",
    "damage-taken",
    "prevents-damage",
    "prevents-effects",
    "switched-off",
    "cannot-retreat",
    "cannot-attack",
    "cannot-be-played",
]


@dataclass(frozen=True, slots=True)
class Change:
    """One way in which a card is altered.

    `versus` limits it by the other party: the Pokémon damaged, or the card that damages or
    affects it. `name` limits it to one attack, or protection to one `Origin`.
    """

    alters: Quality
    amount: Amount = 0
    name: str = ""
    versus: CardTest | None = None


@dataclass(slots=True, eq=False)
class Ability:
    """Any text on a card. `name` is its printed name, if it has one.

    `key` is permanent. The card's declaration makes it `card id/name`, or `.../quality` for what
    an effect leaves behind.
    """

    name: str
    key: str = field(default="", init=False)

    @property
    def topics(self) -> tuple[str, ...]:
        """What it is indexed under: the qualities it alters, or the occasion it listens for."""
        return ()

    def leaves(self) -> Iterator[Ability]:
        return iter(())


@dataclass(slots=True, eq=False)
class Continuous(Ability):
    affects: CardTest
    changes: tuple[Change, ...]

    @property
    def topics(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(change.alters for change in self.changes))


@dataclass(slots=True, eq=False)
class Resolvable(Ability):
    effect: Effect

    def leaves(self) -> Iterator[Ability]:
        return iter(self.effect.leaves)


Limit = Literal["none", "pokemon-turn", "player-turn", "player-game"]
"""How often: once a turn for each Pokémon, or once a turn or game for the player (ABL.3)."""


@dataclass(slots=True, eq=False)
class Announced(Resolvable):
    """What a player chooses to use: an Ability, an Item or Supporter, or a Stadium's effect.

    A limit for the player is shared by every text with the same `family`, by default its name.
    """

    requires: tuple[Requirement, ...] = ()
    limit: Limit = "none"
    family: str = ""


@dataclass(slots=True, eq=False)
class Triggered(Resolvable):
    """With `optional`, its player is asked whether to use it."""

    occasion: Occasion
    hears: Condition
    optional: bool = False
    limit: Limit = "none"
    family: str = ""

    @property
    def topics(self) -> tuple[str, ...]:
        return (self.occasion,)


@dataclass(slots=True, eq=False)
class Attack(Resolvable):
    """`cost` is in symbols, and `damage` the printed number."""

    cost: str
    damage: int
