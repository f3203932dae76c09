"""Cards leaving play: defeated, or sent to another zone."""

from collections.abc import Callable, Sequence

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.kernel.state import DISCARD
from arbitro.kernel.table import Flow
from arbitro.swu.citations import by_rule
from arbitro.swu.events import TokenSetAside, UnitDefeated, UpgradeDefeated
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import hp, power
from arbitro.swu.rules.lasting import expire_with_source
from arbitro.swu.rules.noticing import notice, replace
from arbitro.swu.state import ASIDE, ATTACHED, BASE_ZONE, SwuCard
from arbitro.swu.table import LastKnown, SwuTable


def defeat(
    table: SwuTable,
    cards: Sequence[SwuCard],
    cause: Cause,
    by: SwuCard | None = None,
    player: Player | None = None,
) -> Flow[int]:
    """Defeat units and upgrades at once. Says how many were, counting replaced defeats (8.32.2)."""
    cards = [card for card in cards if _can_leave(card)]
    doomed = []
    for card in cards:
        proposal = Happening("would-be-defeated", card, by, player)
        yield from replace(table, proposal, card.holder)
        if not proposal.cancelled:
            doomed.append(card)
    doomed = [card for card in doomed if _can_leave(card)]
    _announce(table, doomed, defeated=doomed, by=by, player=player)
    for card in doomed:
        if _can_leave(card):
            _shed_upgrades(table, card)
            _fall(table, card, cause)
    return len(cards)


def send_away(
    table: SwuTable, cards: Sequence[SwuCard], cause: Cause, move: Callable[[SwuCard], None]
) -> Flow[None]:
    """Take cards out of play undefeated, by `move`. Cards that are not in play just move.

    A leader is defeated instead (3.4.6), and a token is set aside (3.7.3).
    """
    leaders = [card for card in cards if card.printed.type == "leader"]
    others = [card for card in cards if card not in leaders]
    _announce(table, [card for card in others if _can_leave(card)], defeated=())
    yield from defeat(table, leaders, by_rule("3.4.6"))
    for card in others:
        _shed_upgrades(table, card)
        expire_with_source(table, card)
        if not card.printed.token:
            move(card)
        elif card.zone != ASIDE:
            table.emit(TokenSetAside(card.ref), cause)


def _can_leave(card: SwuCard) -> bool:
    return card.is_unit or card.zone == ATTACHED


def _announce(
    table: SwuTable,
    leaving: Sequence[SwuCard],
    defeated: Sequence[SwuCard],
    by: SwuCard | None = None,
    player: Player | None = None,
) -> None:
    """Trigger before anything moves, so that cards leaving together see each other go (7.6.4)."""
    state = table.state
    shed = [upgrade for card in leaving for upgrade in card.upgrades if upgrade not in leaving]
    for card in leaving:
        if card.is_unit:
            table.last_known[card] = LastKnown(
                card.holder,
                power(state, card),
                hp(state, card),
                card.damage,
                card.exhausted,
                tuple(card.upgrades),
            )
    for card in (*leaving, *shed):
        if card in defeated or card in shed:
            notice(table, Happening("defeated", card, by, player))
        notice(table, Happening("left-play", card, by, player))


def _shed_upgrades(table: SwuTable, host: SwuCard) -> None:
    for upgrade in list(host.upgrades):
        _fall(table, upgrade, by_rule("3.6.11"))


def _fall(table: SwuTable, card: SwuCard, cause: Cause) -> None:
    if card.printed.type == "leader":
        destination = BASE_ZONE
    else:
        destination = ASIDE if card.printed.token else DISCARD
    event = UnitDefeated if card.is_unit else UpgradeDefeated
    table.emit(event(card.holder, card.ref, destination), cause)
    expire_with_source(table, card)
