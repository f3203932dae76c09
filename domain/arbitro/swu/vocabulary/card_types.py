"""Declaring a card of each type. A unit or leader is unique exactly when it has a subtitle."""

from collections.abc import Sequence

from arbitro.swu.abilities import Ability, Condition, Effect, Keyword, Resolvable
from arbitro.swu.declarations import Arena, Aspect, Printed
from arbitro.swu.vocabulary.amounts import your_resources
from arbitro.swu.vocabulary.conditions import at_least
from arbitro.swu.vocabulary.selectors import UNIT, Cards
from arbitro.swu.vocabulary.sequencing import in_order


def unit(
    card_id: str,
    title: str,
    subtitle: str = "",
    *,
    arena: Arena,
    cost: int,
    power: int,
    hp: int,
    aspects: Sequence[Aspect] = (),
    traits: Sequence[str] = (),
    abilities: Sequence[Ability] = (),
) -> Printed:
    return Printed(
        id=card_id,
        title=title,
        subtitle=subtitle,
        type="unit",
        arena=arena,
        cost=cost,
        power=power,
        hp=hp,
        aspects=tuple(aspects),
        traits=tuple(traits),
        unique=bool(subtitle),
        abilities=tuple(abilities),
    )


def leader(
    card_id: str,
    title: str,
    subtitle: str,
    *,
    cost: int,
    power: int,
    hp: int,
    aspects: Sequence[Aspect],
    traits: Sequence[str],
    abilities: Sequence[Ability] = (),
    deployed: Sequence[Ability] = (),
    arena: Arena = "ground",
    deploys_if: Condition | None = None,
) -> Printed:
    """Unless it says otherwise, it deploys once its player controls `cost` resources."""
    for ability in deployed:
        if ability not in abilities and not isinstance(ability, Keyword):
            ability.keyed(f"deployed-{ability.key}")
    return Printed(
        id=card_id,
        title=title,
        subtitle=subtitle,
        type="leader",
        arena=arena,
        cost=cost,
        power=power,
        hp=hp,
        aspects=tuple(aspects),
        traits=tuple(traits),
        unique=True,
        abilities=tuple(abilities),
        deployed=tuple(deployed),
        deploys_if=deploys_if or at_least(cost, your_resources),
    )


def base(
    card_id: str,
    title: str,
    *,
    hp: int,
    aspects: Sequence[Aspect] = (),
    abilities: Sequence[Ability] = (),
) -> Printed:
    return Printed(
        id=card_id,
        title=title,
        type="base",
        hp=hp,
        aspects=tuple(aspects),
        abilities=tuple(abilities),
    )


def event(
    card_id: str,
    title: str,
    *,
    cost: int,
    aspects: Sequence[Aspect] = (),
    traits: Sequence[str] = (),
    abilities: Sequence[Ability] = (),
    effects: Sequence[Effect],
) -> Printed:
    return Printed(
        id=card_id,
        title=title,
        type="event",
        cost=cost,
        aspects=tuple(aspects),
        traits=tuple(traits),
        abilities=(*abilities, Resolvable("event", in_order(*effects))),
    )


def upgrade(
    card_id: str,
    title: str,
    subtitle: str = "",
    *,
    cost: int,
    power: int,
    hp: int,
    unique: bool = False,
    token: bool = False,
    aspects: Sequence[Aspect] = (),
    traits: Sequence[str] = (),
    attach_to: Cards = UNIT,
    abilities: Sequence[Ability] = (),
) -> Printed:
    return Printed(
        id=card_id,
        title=title,
        subtitle=subtitle,
        type="upgrade",
        cost=cost,
        upgrade_power=power,
        upgrade_hp=hp,
        aspects=tuple(aspects),
        traits=tuple(traits),
        unique=unique,
        token=token,
        abilities=tuple(abilities),
        attaches_to=attach_to.test,
    )
