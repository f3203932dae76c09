"""Descriptions of cards. They combine like sets: `FRIENDLY & UNIT & ~trait("vehicle")`."""

from collections.abc import Callable, Sequence
from typing import Final

from arbitro.kernel.players import OPPONENT
from arbitro.kernel.selectors import Selector
from arbitro.kernel.state import DECK, DISCARD, HAND
from arbitro.swu.abilities import Amount, Resolution, Scope, value_of
from arbitro.swu.declarations import Aspect, CardType
from arbitro.swu.rules import characteristics
from arbitro.swu.state import ATTACHED, GROUND, SPACE, DeedKind, SwuCard

Pool = Callable[[Scope], Sequence[SwuCard]]


class Cards(Selector[Scope, SwuCard]):
    __slots__ = ()


def those(pool: Pool, *, hidden: bool = False) -> Cards:
    """The noun for exactly the cards that a function lists."""
    return Cards(lambda scope, card: card in pool(scope), pool, hidden)


# Cards in play.
UNIT: Final = Cards(lambda _, card: card.is_unit, lambda scope: scope.state.units())
GROUND_UNIT: Final = UNIT & Cards(lambda _, card: card.zone == GROUND)
SPACE_UNIT: Final = UNIT & Cards(lambda _, card: card.zone == SPACE)
BASE: Final = those(lambda scope: list(scope.state.bases.values()))
LEADER: Final = those(lambda scope: list(scope.state.leaders.values()))
UPGRADE: Final = Cards(
    lambda _, card: card.zone == ATTACHED,
    lambda scope: [upgrade for unit in scope.state.units() for upgrade in unit.upgrades],
)
YOUR_BASE: Final = those(lambda scope: [scope.state.bases[scope.player]])
ENEMY_BASE: Final = those(lambda scope: [scope.state.bases[OPPONENT[scope.player]]])

# Cards out of play.
IN_HAND: Final = those(lambda scope: scope.state.piles[scope.player][HAND], hidden=True)
IN_OPPONENTS_HAND: Final = those(
    lambda scope: scope.state.piles[OPPONENT[scope.player]][HAND], hidden=True
)
IN_YOUR_DISCARD: Final = those(lambda scope: scope.state.piles[scope.player][DISCARD])


def top_of_deck(count: int = 1) -> Cards:
    return those(lambda scope: scope.state.piles[scope.player][DECK][:count], hidden=True)


# Cards that the ability points at.
THIS: Final = those(lambda scope: [scope.this] if scope.this.life == scope.life else [])
"""This card, unless it has left play since the ability began."""
THIS_IN_DISCARD: Final = those(lambda scope: [scope.this] if scope.this.zone == DISCARD else [])
ATTACHED_UNIT: Final = those(lambda scope: [scope.this.host] if scope.this.host else [])
IT: Final = those(lambda scope: scope.it)
"""What the ability picked last."""
THAT_CARD: Final = those(
    lambda scope: [scope.happening.card] if scope.happening and scope.happening.card else []
)
"""The card that the triggering thing happened to."""
ATTACKER: Final = those(
    lambda scope: [a.attacker for a in scope.state.attacks[-1:] if a.attacker not in a.dropped_out]
)
DEFENDER: Final = those(
    lambda scope: [a.defender for a in scope.state.attacks[-1:] if a.defender not in a.dropped_out]
)


def the(name: str) -> Cards:
    """What the ability picked earlier under this name."""
    return those(lambda scope: scope.named.get(name, []))


# Adjectives.
ANY: Final = Cards(lambda _, card: True)
FRIENDLY: Final = Cards(lambda scope, card: card.holder == scope.player)
ENEMY: Final = Cards(lambda scope, card: card.holder != scope.player)
OTHER: Final = Cards(lambda scope, card: card is not scope.this)
NOT_YET_PICKED: Final = Cards(
    lambda scope, card: not isinstance(scope, Resolution) or card not in scope.picked
)
NON_LEADER: Final = Cards(lambda _, card: card.printed.type != "leader")
UNIQUE: Final = Cards(lambda _, card: card.printed.unique)
DAMAGED: Final = Cards(lambda _, card: card.damage > 0)
EXHAUSTED: Final = Cards(lambda _, card: card.exhausted)


def card_type(kind: CardType) -> Cards:
    """By printed type, for cards out of play."""
    return Cards(lambda _, card: card.printed.type == kind)


def trait(name: str) -> Cards:
    return Cards(lambda _, card: name in card.printed.traits)


def aspect(name: Aspect) -> Cards:
    return Cards(lambda _, card: name in card.printed.aspects)


def titled(title: str) -> Cards:
    """Any card of that name, whatever its subtitle (8.17)."""
    return Cards(lambda _, card: card.printed.title == title)


def costing_at_most(cost: Amount) -> Cards:
    """A cost is always the printed one (1.8.6)."""
    return Cards(lambda scope, card: card.printed.cost <= value_of(cost, scope))


def costing_at_least(cost: Amount) -> Cards:
    return Cards(lambda scope, card: card.printed.cost >= value_of(cost, scope))


def with_power_at_most(power: int) -> Cards:
    return Cards(lambda scope, card: characteristics.power(scope.state, card) <= power)


def with_remaining_hp_at_most(hp: int) -> Cards:
    return Cards(lambda scope, card: characteristics.remaining_hp(scope.state, card) <= hp)


def that_you(kind: DeedKind) -> Cards:
    """A card that you played, or attacked with, this phase, and that has not left play since."""
    return Cards(
        lambda scope, card: any(
            deed.card is card and deed.life == card.life and deed.player == scope.player
            for deed in scope.state.this_phase(kind)
        )
    )


def first_played_each_round(cards: Cards) -> Cards:
    """Such a card, while its player has played no other this round (8.8)."""
    return cards & Cards(
        lambda scope, card: (
            not any(
                deed.kind == "played"
                and deed.player == card.holder
                and cards.test(scope, deed.card)
                for deed in scope.state.deeds
            )
        )
    )
