"""How an effect comes by its cards: `a(...)`, `up_to(2, ...)`, or a bare description for all."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from arbitro.kernel.handling import name_unknown
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.state import DECK
from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Ability, Amount, Effect, Resolution, Scope, value_of
from arbitro.pokemon.rules.protection import reaches
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.selectors import Cards


@dataclass(frozen=True, slots=True)
class Choice:
    cards: Cards
    count: Amount
    up_to: bool = False


Target = Choice | Cards


def a(cards: Cards) -> Choice:
    return Choice(cards, 1)


def exactly(count: Amount, cards: Cards) -> Choice:
    """With too few, all there are (GOLD.2)."""
    return Choice(cards, count)


def up_to(count: Amount, cards: Cards) -> Choice:
    """At least one, except in an attack (GOLD.4)."""
    return Choice(cards, count, up_to=True)


def at_most(limit: Amount, choice: Choice) -> Choice:
    return replace(choice, count=lambda s: min(value_of(limit, s), value_of(choice.count, s)))


def narrowed(target: Target, cards: Cards) -> Target:
    if isinstance(target, Cards):
        return target & cards
    return replace(target, cards=target.cards & cards)


def exists(target: Target, scope: Scope) -> bool:
    """Whether there may be anything to pick, as far as both players can tell."""
    if isinstance(target, Choice):
        return value_of(target.count, scope) > 0 and exists(target.cards, scope)
    return bool(target.among(scope) if target.hidden else target(scope))


def pick(
    target: Target, resolution: Resolution, prompt: str, amount: int = 0
) -> Flow[list[PokemonCard]]:
    """The target's cards. Those that a player chose become the text's "it"."""
    if isinstance(target, Cards):
        return target(resolution)
    if not exists(target, resolution):
        resolution.it = []
        return []
    cards, most = target.cards, value_of(target.count, resolution)
    least = int(resolution.origin != "attack") if target.up_to else most
    if cards.hidden:
        pool = cards.among(resolution)
        if pool[0].zone != DECK:
            yield from name_unknown(resolution.table, pool, required=False)
        elif cards.narrowed:
            least = 0  # A search for a described kind of card may fail (INFO.3).
    offered = cards(resolution)
    if cards.hidden and offered and offered[0].zone == DECK:
        offered.sort(key=lambda card: card.ref.handle_for(resolution.player))
    resolution.it = yield from choose_cards(
        resolution.table,
        resolution.player,
        prompt,
        resolution.cause,
        offered,
        least,
        most,
        amount=amount,
        hidden=cards.hidden,
    )
    return resolution.it


def on_cards(
    verb: str,
    target: Target,
    act: Callable[[Resolution, list[PokemonCard]], Flow[bool] | bool],
    amount: Amount = 0,
    leaves: tuple[Ability, ...] = (),
) -> Effect:
    """The usual shape of an effect: pick the cards, then act on those that it reaches (FX.4)."""

    def run(resolution: Resolution) -> Flow[bool]:
        cards = yield from pick(target, resolution, verb, value_of(amount, resolution))
        reached = [card for card in cards if reaches(resolution, card)]
        if not reached:
            return False
        outcome = act(resolution, reached)
        return outcome if isinstance(outcome, bool) else (yield from outcome)

    return Effect(verb, run, lambda scope: exists(target, scope), amount, leaves=leaves)
