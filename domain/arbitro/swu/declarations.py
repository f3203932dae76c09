"""A card as it is printed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final, Literal

from arbitro.swu.abilities import Ability, CardTest, Condition, Keyword

Arena = Literal["ground", "space"]
Aspect = Literal["vigilance", "command", "aggression", "cunning", "heroism", "villainy"]
CardType = Literal["leader", "base", "unit", "event", "upgrade", "unknown"]


@dataclass(slots=True, eq=False, kw_only=True)
class Printed:
    """A leader's `abilities` are its Leader side, and `deployed` its unit side."""

    id: str
    title: str
    type: CardType
    subtitle: str = ""
    arena: Arena = "ground"
    cost: int = 0
    power: int = 0
    hp: int = 0
    upgrade_power: int = 0
    upgrade_hp: int = 0
    aspects: tuple[Aspect, ...] = ()
    traits: tuple[str, ...] = ()
    unique: bool = False
    token: bool = False
    abilities: tuple[Ability, ...] = ()
    deployed: tuple[Ability, ...] = ()
    deploys_if: Condition | None = None
    attaches_to: CardTest | None = None
    by_key: dict[str, Ability] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        for ability in _with_grants(self.abilities + self.deployed):
            if isinstance(ability, Keyword):
                continue
            if self.by_key.setdefault(ability.key, ability) is not ability:
                raise ValueError(f"{self.id} has two abilities keyed {ability.key!r}")
            if ability.card_id not in ("", self.id):
                raise ValueError(f"{self.id} shares an ability value with {ability.card_id}")
            ability.card_id = self.id


def _with_grants(abilities: Iterable[Ability]) -> Iterator[Ability]:
    for ability in abilities:
        yield ability
        yield from _with_grants(ability.grants())


UNKNOWN: Final = Printed(id="", title="", type="unknown")
"""Stands in for a card that has not been named, or that today's catalogue cannot play."""
