"""The steps of playing a card (6.2)."""

from collections.abc import Callable

from arbitro.kernel.handling import discard_cards, moving
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.kernel.state import DISCARD
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Resolution, Resolvable, Scope
from arbitro.swu.citations import by_rule, cr
from arbitro.swu.events import CardPlayed, UnitEnteredPlay, UpgradeAttached
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.arriving import arrive
from arbitro.swu.rules.characteristics import has, total
from arbitro.swu.rules.costs import Offer, cost_working
from arbitro.swu.rules.in_force import has_lost_abilities
from arbitro.swu.rules.noticing import notice
from arbitro.swu.rules.readiness import exhaust_resources
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def play_card(
    table: SwuTable,
    card: SwuCard,
    player: Player,
    offer: Offer,
    host: SwuCard | None = None,
    on_entering: Callable[[], None] | None = None,
) -> Flow[None]:
    """Play a card that may be played. What it triggers is left waiting (6.2.0f)."""
    state = table.state
    working = cost_working(state, card, player, offer)
    blank = has_lost_abilities(state, card)
    ready = offer.ready or has(state, card, "enters-ready")
    declared = moving(table, card, DISCARD)
    table.emit(CardPlayed(player, declared, total(working), tuple(working)), offer.cause)
    exhaust_resources(table, player, total(working), by_rule("6.2.4"))
    played = Happening("played", card, player=player)
    if card.printed.type == "event":
        yield from discard_cards(table, [card], by_rule("6.2.5c"))
        notice(table, played)
        if not blank:
            yield from _resolve_event(table, card, player)
    elif host:
        table.emit(UpgradeAttached(player, card.ref, host.ref), by_rule("6.2.5b"))
        notice(table, played)
    else:
        entered = UnitEnteredPlay(player, card.ref, card.printed.arena, exhausted=not ready)
        table.emit(entered, by_rule("6.2.5a"))
        if on_entering:
            on_entering()
        notice(table, played)
        arrive(table, card)
    yield from check_state(table)


def _resolve_event(table: SwuTable, card: SwuCard, player: Player) -> Flow[None]:
    for ability in card.printed.abilities:
        if type(ability) is Resolvable:
            cause = Cause(cr("6.2.5c"), card.ref, ability.full_key)
            yield from ability.effect.run(
                Resolution(table, Scope(table.state, card, player), cause)
            )
