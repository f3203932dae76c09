"""How an effect comes by its cards: `a(UNIT)`, `up_to(2, UNIT)`, or a bare description for all."""

from dataclasses import dataclass, replace
from typing import Final

from arbitro.kernel.handling import name_unknown
from arbitro.kernel.players import OPPONENT
from arbitro.kernel.questions import choose_cards
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Resolution, Scope
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.selectors import Cards

ANY_NUMBER: Final = 1000


@dataclass(frozen=True, slots=True)
class Choice:
    cards: Cards
    minimum: int
    maximum: int
    name: str = ""
    by_opponent: bool = False

    def called(self, name: str) -> "Choice":
        """Keep what is picked for `the(name)`."""
        return replace(self, name=name)

    def chosen_by_opponent(self) -> "Choice":
        return replace(self, by_opponent=True)


Target = Choice | Cards


def a(cards: Cards) -> Choice:
    return Choice(cards, 1, 1)


def exactly(count: int, cards: Cards) -> Choice:
    return Choice(cards, count, count)


def up_to(count: int, cards: Cards) -> Choice:
    """None is a legal answer (8.30)."""
    return Choice(cards, 0, count)


def any_number_of(cards: Cards) -> Choice:
    return Choice(cards, 0, ANY_NUMBER)


def narrowed(target: Target, cards: Cards) -> Target:
    if isinstance(target, Cards):
        return target & cards
    return replace(target, cards=target.cards & cards)


def exists(target: Target, scope: Scope) -> bool:
    """Whether there may be anything to pick, as far as both players can tell."""
    cards = target if isinstance(target, Cards) else target.cards
    return bool(cards.among(scope) if cards.hidden else cards(scope))


def pick(
    target: Target, resolution: Resolution, prompt: str, amount: int = 0
) -> Flow[list[SwuCard]]:
    """The target's cards. Those that a player chose become the ability's "it"."""
    if isinstance(target, Cards):
        return target(resolution)
    cards, chosen = target.cards, []
    if exists(target, resolution):
        player = OPPONENT[resolution.player] if target.by_opponent else resolution.player
        minimum = target.minimum
        if cards.hidden:
            pool = cards.among(resolution)
            yield from name_unknown(resolution.table, pool, required=False)
            # Nobody can check for a match among cards that only the chooser sees (1.17.4).
            minimum *= not (cards.narrowed and pool[0].holder == player)
        chosen = yield from choose_cards(
            resolution.table,
            player,
            prompt,
            resolution.cause,
            cards(resolution),
            minimum,
            target.maximum,
            amount=amount,
            hidden=cards.hidden,
        )
    resolution.it = chosen
    resolution.picked += chosen
    if target.name:
        resolution.named[target.name] = chosen
    return chosen
