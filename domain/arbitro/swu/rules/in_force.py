"""Which abilities are working, found through an index of what each alters or listens for."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple, cast

from arbitro.swu.abilities import Ability, Change, Constant, Quality, Scope
from arbitro.swu.catalogue import ability_keyed
from arbitro.swu.state import BASE_ZONE, Lasting, SwuCard, SwuState


class Source(NamedTuple):
    """An ability and whose it is. `lasting` is the number of the effect that it comes from."""

    scope: Scope
    ability: Ability
    lasting: int = 0


class _Indexed(NamedTuple):
    source: Source
    granted: Ability | None = None
    """The ability that the source grants to the cards it affects, if that is what is indexed."""


def printed_abilities(card: SwuCard) -> tuple[Ability, ...]:
    """Only a leader's faceup side works (3.4.3)."""
    if card.printed.type == "leader" and card.zone != BASE_ZONE:
        return card.printed.deployed
    return card.printed.abilities


def in_force(state: SwuState, topic: str) -> list[Source]:
    """Every working ability on a topic, printed, granted or left by an effect."""
    sources = []
    for source, granted in _index(state).get(topic, ()):
        if not source.lasting and has_lost_abilities(state, source.scope.this):
            continue
        if granted is None:
            sources.append(source)
            continue
        sources += [
            Source(Scope(state, card, card.holder), granted)
            for card in state.faceup_in_play()
            if _affects(source, card) and not has_lost_abilities(state, card)
        ]
    return sources


def changes_to(state: SwuState, card: SwuCard, quality: Quality) -> list[tuple[Source, Change]]:
    """Each change now made to one quality of a card, with its source."""
    sources = in_force(state, quality) if quality in _index(state) else []
    if not card.in_play:
        sources += _own_constants(state, card)
    return [
        (source, change)
        for source in sources
        for change in cast("Constant", source.ability).changes
        if change.alters == quality and _affects(source, card)
    ]


def has_lost_abilities(state: SwuState, card: SwuCard) -> bool:
    """A card that has lost its abilities cannot gain any either (8.14)."""
    blanks = _index(state).get("loses-abilities")
    if not blanks:
        return False
    effects = [source for source, _ in blanks if source.lasting]
    return any(
        _affects(source, card)
        and (source.lasting or not any(_affects(e, source.scope.this) for e in effects))
        for source, _ in blanks
    )


@contextmanager
def supposing(scope: Scope, card: SwuCard, changes: Sequence[Change]) -> Iterator[None]:
    """Answer queries as if the card had these changes, to see what an effect would allow."""
    state = scope.state
    real = _index(state)
    state.index = {topic: list(entries) for topic, entries in real.items()}
    supposed = Constant("supposed", lambda _, other: other is card, tuple(changes))
    _enter(state.index, Source(scope, supposed, lasting=-1))
    try:
        yield
    finally:
        state.index = real


def _affects(source: Source, card: SwuCard) -> bool:
    return cast("Constant", source.ability).affects(source.scope, card)


def _own_constants(state: SwuState, card: SwuCard) -> list[Source]:
    own = [a for a in card.printed.abilities if isinstance(a, Constant) and a.anywhere]
    if not own or has_lost_abilities(state, card):
        return []
    return [Source(Scope(state, card, card.holder), ability) for ability in own]


def _index(state: SwuState) -> dict[str, list[_Indexed]]:
    if state.index is None:
        state.index = {}
        for source in _sources(state):
            _enter(state.index, source)
    return state.index


def _enter(index: dict[str, list[_Indexed]], source: Source) -> None:
    for topic in source.ability.topics:
        index.setdefault(topic, []).append(_Indexed(source))
    if isinstance(source.ability, Constant):
        for granted in source.ability.grants():
            for topic in granted.topics:
                index.setdefault(topic, []).append(_Indexed(source, granted))


def _sources(state: SwuState) -> Iterable[Source]:
    for card in state.faceup_in_play():
        if abilities := printed_abilities(card):
            scope = Scope(state, card, card.holder)
            yield from (Source(scope, ability) for ability in abilities)
    for lasting in state.lasting:
        effect = lasting.effect
        scope = Scope(state, state.cards[effect.source.handle], effect.player)
        scope.it = lasting.targets
        if ability := _ability_of(lasting):
            yield Source(scope, ability, effect.number)


def _ability_of(lasting: Lasting) -> Ability | None:
    effect = lasting.effect
    if effect.key == "standing":
        return ability_keyed(effect.name)
    granted = ability_keyed(effect.name) if effect.key == "ability" else None
    change = Change(cast("Quality", effect.key), effect.amounts, effect.name, granted)
    return Constant(effect.key, lambda _, card: card in lasting.targets, (change,))
