"""Tests that narrow a noun: `FRIENDLY & UNIT & ~trait("vehicle")`."""

from typing import Final

from arbitro.swu.abilities import Amount, Resolution, Scope, value_of
from arbitro.swu.declarations import Aspect, CardType
from arbitro.swu.rules import characteristics
from arbitro.swu.rules.playability import has_room_for_a_pilot
from arbitro.swu.state import ATTACHED, DeedKind, SwuCard
from arbitro.swu.table import LastKnown
from arbitro.swu.vocabulary.selectors import UNIT, Cards

ANY: Final = Cards(lambda _, card: True)
FRIENDLY: Final = Cards(lambda scope, card: card.holder == scope.player)
ENEMY: Final = Cards(lambda scope, card: card.holder != scope.player)
OTHER: Final = Cards(lambda scope, card: card is not scope.this)
NOT_YET_PICKED: Final = Cards(
    lambda scope, card: not isinstance(scope, Resolution) or card not in scope.picked
)
NON_LEADER: Final = Cards(lambda scope, card: not characteristics.is_leader(scope.state, card))
LEADER_UNIT: Final = UNIT & ~NON_LEADER
UNIQUE: Final = Cards(lambda _, card: card.printed.unique)
DAMAGED: Final = Cards(lambda _, card: card.damage > 0)
EXHAUSTED: Final = Cards(lambda _, card: card.exhausted)
READY: Final = ~EXHAUSTED
UPGRADED: Final = Cards(lambda _, card: bool(card.upgrades))
WITH_A_KEYWORD: Final = Cards(lambda scope, card: bool(characteristics.keywords(scope.state, card)))
WITH_ROOM_FOR_A_PILOT: Final = Cards(lambda scope, card: has_room_for_a_pilot(scope.state, card))

# What the ability had someone say.
NAMED: Final = Cards(lambda scope, card: card.printed.title == scope.word)
IN_THAT_ARENA: Final = Cards(lambda scope, card: card.zone == scope.word)
THAT_PLAYERS: Final = Cards(lambda scope, card: card.holder == scope.word)


def last_known(scope: Scope, card: SwuCard) -> LastKnown | None:
    """How a unit stood, if it has left play since the ability met it (8.11)."""
    if not isinstance(scope, Resolution) or (card.is_unit and scope.still_in_play(card)):
        return None
    return scope.table.last_known.get(card)


def card_type(kind: CardType) -> Cards:
    """Wherever the card is. A Pilot is an upgrade while it is attached, or being played as one."""

    def test(scope: Scope, card: SwuCard) -> bool:
        happening = scope.happening
        if card.zone == ATTACHED or (happening and happening.card is card and happening.host):
            return kind == "upgrade"
        return kind == ("unit" if card.is_unit else card.printed.type)

    return Cards(test)


UNIT_CARD: Final = card_type("unit")
FRIENDLY_UNIT_AS_LAST_KNOWN: Final = UNIT_CARD & Cards(
    lambda scope, card: scope.player == (card.holder if card.in_play else card.last_controller)
)
"""For the unit behind an ability, which may have left play before it resolves (8.11)."""
EVENT_CARD: Final = card_type("event")


def trait(name: str) -> Cards:
    return Cards(lambda _, card: name in card.printed.traits)


def aspect(name: Aspect) -> Cards:
    return Cards(lambda _, card: name in card.printed.aspects)


def titled(*titles: str) -> Cards:
    """Any card of such a name, whatever its subtitle (8.17)."""
    return Cards(lambda _, card: card.printed.title in titles)


def with_keyword(name: str) -> Cards:
    return Cards(lambda scope, card: characteristics.has_keyword(scope.state, card, name))


def costing_at_most(cost: Amount) -> Cards:
    """A cost is always the printed one (1.8.6)."""
    return Cards(lambda scope, card: card.printed.cost <= value_of(cost, scope))


def costing_at_least(cost: Amount) -> Cards:
    return Cards(lambda scope, card: card.printed.cost >= value_of(cost, scope))


def with_power_at_most(power: int) -> Cards:
    return Cards(lambda scope, card: characteristics.power(scope.state, card) <= power)


def with_remaining_hp_at_most(hp: int) -> Cards:
    return Cards(lambda scope, card: characteristics.remaining_hp(scope.state, card) <= hp)


def with_damage_at_least(damage: int) -> Cards:
    return Cards(lambda _, card: card.damage >= damage)


def attached_to(units: Cards) -> Cards:
    return Cards(lambda scope, card: card.host is not None and units.test(scope, card.host))


def in_the_arena_of(units: Cards) -> Cards:
    def arena(scope: Scope, unit: SwuCard) -> str:
        gone = last_known(scope, unit)
        return gone.arena if gone else unit.zone

    return Cards(lambda scope, card: any(card.zone == arena(scope, u) for u in units(scope)))


def that_you(kind: DeedKind) -> Cards:
    """A card that you played, or attacked with, this phase, and that has not left play since."""
    return Cards(
        lambda scope, card: any(
            deed.concerns(card) and deed.player == scope.player
            for deed in scope.state.this_phase(kind)
        )
    )


ATTACKED_THIS_PHASE: Final = Cards(
    lambda scope, card: any(deed.concerns(card) for deed in scope.state.this_phase("attacked"))
)
ENTERED_PLAY_THIS_ROUND: Final = Cards(
    lambda scope, card: any(
        d.kind == "entered-play" and d.concerns(card) for d in scope.state.deeds
    )
)
DEFEATED_THIS_PHASE: Final = Cards(
    lambda scope, card: any(
        deed.card is card and deed.life + 1 == card.life
        for deed in scope.state.this_phase("defeated")
    )
)


def first_played_each_round(cards: Cards) -> Cards:
    """Such a card, while its player has played no other this round (8.8)."""

    def none_yet(scope: Scope, card: SwuCard) -> bool:
        plays = (d for d in scope.state.deeds if d.kind == "played" and d.player == card.holder)
        return not any(cards.test(scope, deed.card) for deed in plays)

    return cards & Cards(none_yet)
