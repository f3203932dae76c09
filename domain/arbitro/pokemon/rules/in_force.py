"""Which texts are working, found through an index of what each alters or listens for."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from arbitro.kernel.messages import CardRef, Cause
from arbitro.pokemon.abilities import Ability, Change, Continuous, Origin, Quality, Scope
from arbitro.pokemon.board import PokemonLastingEffect
from arbitro.pokemon.catalogue import ability_keyed
from arbitro.pokemon.state import IN_PLAY, PokemonCard, PokemonState


class Source(NamedTuple):
    """A text and whose it is. `lasting` is the effect that it comes from, if not a card in play."""

    scope: Scope
    ability: Ability
    lasting: PokemonLastingEffect | None = None

    @property
    def ref(self) -> CardRef:
        """A lasting effect cites its card as it was: by now the card may be hidden."""
        return self.lasting.source if self.lasting else self.scope.this.ref

    def cause(self, rule: str) -> Cause:
        return Cause(rule, self.ref, self.ability.key)

    @property
    def origin(self) -> Origin:
        if self.lasting and self.lasting.by_attack:
            return "attack"
        return origin_of(self.scope.this)


def origin_of(card: PokemonCard) -> Origin:
    """What a card's text counts as, when it is not an attack."""
    match card.printed.kind:
        case "item" | "supporter" | "stadium" | "tool" as kind:
            return kind
        case "basic-energy" | "special-energy":
            return "energy"
    return "ability"


def in_force(state: PokemonState, topic: str) -> list[Source]:
    return [
        source
        for source in _index(state).get(topic, ())
        if source.lasting or not switched_off_by(state, source.scope.this)
    ]


def changes_to(
    state: PokemonState, card: PokemonCard, quality: Quality, versus: PokemonCard | None = None
) -> list[tuple[Source, Change]]:
    """Each change now made to one quality of a card, in its dealings with `versus`."""
    if quality not in _index(state):
        return []
    return [
        (source, change)
        for source in in_force(state, quality)
        if _affects(source, card)
        for change in cast("Continuous", source.ability).changes
        if change.alters == quality
        and (change.versus is None or (versus and change.versus(source.scope, versus)))
    ]


def switched_off_by(state: PokemonState, card: PokemonCard) -> Source | None:
    """What takes away a Pokémon's Abilities, or the effect of a Tool or Energy."""
    locks = _index(state).get("switched-off", ())
    firm = [lock for lock in locks if lock.lasting or not lock.scope.this.is_pokemon]
    for lock in locks:
        working = lock in firm or not any(_affects(other, lock.scope.this) for other in firm)
        if working and _affects(lock, card):
            return lock
    return None


def _affects(source: Source, card: PokemonCard) -> bool:
    return cast("Continuous", source.ability).affects(source.scope, card)


def _index(state: PokemonState) -> dict[str, list[Source]]:
    if state.index is None:
        state.index = {}
        for source in _sources(state):
            for topic in source.ability.topics:
                state.index.setdefault(topic, []).append(source)
    return state.index


def _sources(state: PokemonState) -> Iterator[Source]:
    for piles in state.piles.values():
        for card in (card for zone in IN_PLAY for card in piles[zone] if card.printed.abilities):
            scope = Scope(state, card, card.holder)
            yield from (Source(scope, ability) for ability in card.printed.abilities)
    for lasting in state.lasting:
        effect = lasting.effect
        if effect.turn == state.turn and (ability := ability_keyed(effect.key)):
            scope = Scope(state, state.cards[effect.source.handle], effect.player)
            scope.it = lasting.targets
            yield Source(scope, ability, effect)
