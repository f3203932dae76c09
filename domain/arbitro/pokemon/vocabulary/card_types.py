"""Declaring a card of each kind."""

from collections.abc import Callable, Sequence

from arbitro.pokemon.abilities import Ability, Announced, Attack, Effect, Requirement, Scope
from arbitro.pokemon.declarations import Kind, Printed, Stage, Tag
from arbitro.pokemon.energy_types import SYMBOL, EnergyType, Units
from arbitro.pokemon.vocabulary.sequencing import in_order


def pokemon(
    card_id: str,
    name: str,
    energy_type: EnergyType,
    stage: Stage,
    evolves_from: str = "",
    *,
    hp: int,
    retreat: int,
    weakness: EnergyType | None = None,
    resistance: tuple[EnergyType, int] | None = None,
    tags: Sequence[Tag] = (),
    abilities: Sequence[Ability] = (),
    attacks: Sequence[Attack] = (),
) -> Printed:
    return Printed(
        id=card_id,
        name=name,
        kind="pokemon",
        types=(energy_type,),
        stage=stage,
        evolves_from=evolves_from,
        hp=hp,
        retreat=retreat,
        weakness=weakness,
        resistance=resistance,
        tags=tuple(tags),
        abilities=tuple(abilities),
        attacks=tuple(attacks),
    )


def item(
    card_id: str,
    name: str,
    *effects: Effect,
    requires: Sequence[Requirement] = (),
    tags: Sequence[Tag] = (),
) -> Printed:
    return _played("item", card_id, name, effects, requires, tags)


def supporter(
    card_id: str,
    name: str,
    *effects: Effect,
    requires: Sequence[Requirement] = (),
    tags: Sequence[Tag] = (),
) -> Printed:
    return _played("supporter", card_id, name, effects, requires, tags)


def tool(card_id: str, name: str, *abilities: Ability, tags: Sequence[Tag] = ()) -> Printed:
    return Printed(id=card_id, name=name, kind="tool", abilities=abilities, tags=tuple(tags))


def stadium(
    card_id: str,
    name: str,
    *abilities: Ability,
    once_each_turn: Effect | None = None,
    tags: Sequence[Tag] = (),
) -> Printed:
    """`once_each_turn` is what the turn's player may choose to do (TRN.4)."""
    text = Announced("", once_each_turn, limit="pokemon-turn") if once_each_turn else None
    return Printed(
        id=card_id, name=name, kind="stadium", abilities=abilities, text=text, tags=tuple(tags)
    )


def basic_energy_card(card_id: str, energy_type: EnergyType) -> Printed:
    return Printed(
        id=card_id,
        name=f"Basic {energy_type} Energy",
        kind="basic-energy",
        types=(energy_type,),
        provides=(SYMBOL[energy_type],),
    )


def special_energy(
    card_id: str,
    name: str,
    provides: Units | Callable[[Scope], Units],
    *abilities: Ability,
    tags: Sequence[Tag] = (),
) -> Printed:
    return Printed(
        id=card_id,
        name=name,
        kind="special-energy",
        provides=provides,
        abilities=abilities,
        tags=tuple(tags),
    )


def _played(
    kind: Kind,
    card_id: str,
    name: str,
    effects: Sequence[Effect],
    requires: Sequence[Requirement],
    tags: Sequence[Tag],
) -> Printed:
    text = Announced("", in_order(*effects), tuple(requires))
    return Printed(id=card_id, name=name, kind=kind, text=text, tags=tuple(tags))
