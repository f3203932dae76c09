"""The steps of playing a card (6.2)."""

from collections.abc import Callable
from dataclasses import replace
from math import ceil
from typing import cast

from arbitro.kernel.decisions import Option
from arbitro.kernel.handling import discard_cards, moving, reveal
from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import EVERYONE, Player
from arbitro.kernel.questions import choose_cards, choose_word
from arbitro.kernel.state import DECK, DISCARD
from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Constant, Resolution, Resolvable, Scope
from arbitro.swu.citations import by_rule, cr
from arbitro.swu.events import CardPlayed, UnitEnteredPlay
from arbitro.swu.rules.arriving import arrive
from arbitro.swu.rules.characteristics import cause_of, total
from arbitro.swu.rules.costs import (
    SAVED_PER_EXPLOIT,
    Offer,
    Play,
    changes_to_play,
    cost_working,
    exploitable,
)
from arbitro.swu.rules.in_force import has_lost_abilities
from arbitro.swu.rules.lasting import end_effects
from arbitro.swu.rules.leaving_play import defeat
from arbitro.swu.rules.noticing import notice
from arbitro.swu.rules.playability import legal_plays
from arbitro.swu.rules.resources import pay_resources, resource_card, spendable
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.rules.upgrades import attach
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def play_by_ability(
    table: SwuTable,
    card: SwuCard,
    player: Player,
    offer: Offer,
    on_entering: Callable[[], None] | None = None,
) -> Flow[None]:
    """Play a card that can be played on these terms, asking in which way and on which host."""
    plays = legal_plays(table.state, card, player, offer)
    if card.printed.ways or card.printed.type == "upgrade":
        yield from _show(table, card)
    cause = Cause(cr("6.2.1"), card.ref)
    modes = list(dict.fromkeys(play.mode or "usual-way" for play in plays))
    if any(way.costs for way in card.printed.ways):
        # Whether such a cost can be met may rest on hidden cards, so this is always asked.
        table.put(player, "subset", "way-to-play", cause, [Option(mode) for mode in modes])
        mode = (yield from table.answer_of(player)).picks[0].key
    else:
        mode = yield from choose_word(table, player, "way-to-play", cause, modes)
    plays = [play for play in plays if (play.mode or "usual-way") == mode]
    hosts = [play.host for play in plays if play.host]
    chosen = yield from choose_cards(table, player, "attach", cause, hosts)
    yield from play_card(table, plays[hosts.index(chosen[0]) if chosen else 0], on_entering)


def play_card(
    table: SwuTable, play: Play, on_entering: Callable[[], None] | None = None
) -> Flow[None]:
    """Play a card that may be played. What it triggers is left waiting (6.2.0f)."""
    state, card, player = table.state, play.card, play.player
    blank = has_lost_abilities(state, card)
    ready = play.offer.ready or bool(changes_to_play(state, play, "enters-ready"))
    yield from _pay(table, play)
    if card.printed.type == "event":
        yield from discard_cards(table, [card], by_rule("6.2.5c"))
    elif play.host:
        attach(table, card, play.host, player, by_rule("6.2.5b"))
    else:
        entered = UnitEnteredPlay(player, card.ref, card.printed.arena, exhausted=not ready)
        table.emit(entered, by_rule("6.2.5a"))
    if play.mode == "smuggle" or play.offer.plot:
        for top in state.piles[player][DECK][:1]:
            resource_card(table, top, player, by_rule("7.5.19" if play.offer.plot else "7.5.14"))
    if card.is_unit and on_entering:
        on_entering()
    notice(table, replace(play.considered, occasion="played"))
    if card.is_unit:
        arrive(table, card)
    elif card.printed.type == "event" and not blank:
        yield from _resolve_event(table, card, player)
    yield from check_state(table)


def _pay(table: SwuTable, play: Play) -> Flow[None]:
    state, card, player = table.state, play.card, play.player
    working = cost_working(state, play)
    discounts = changes_to_play(state, play, "cost")
    replaced = play.way is not None and play.way.cost is None
    additional = [] if replaced else changes_to_play(state, play, "additional-cost")
    working += yield from _exploit(table, play, total(working))
    declared, host = moving(table, card, DISCARD), play.host.ref if play.host else None
    cost = total(working)
    table.emit(CardPlayed(player, declared, cost, (*working,), play.mode, host), play.offer.cause)
    used = [s.lasting for s, _ in discounts if cast("Constant", s.ability).next_card_only]
    end_effects(table, used)
    cause = Cause(cr("6.2.4"), card.ref)
    yield from pay_resources(table, player, cost, cause)
    for part in play.way.costs if play.way else ():
        yield from part.pay(Resolution(table, Scope(state, card, player), cause)) or ()
    for source, change in additional:
        demand = Resolution(
            table, Scope(state, source.scope.this, player), cause_of(source, "6.2.4")
        )
        yield from cast("Resolvable", change.ability).effect.run(demand)


def _exploit(table: SwuTable, play: Play, cost: int) -> Flow[list[Term]]:
    """Units defeated now trigger in the same window as the card's When Played (7.5.16)."""
    state, card, player = table.state, play.card, play.player
    most = exploitable(state, play)
    if not most:
        return []
    yield from _show(table, card)
    cause = Cause(cr("7.5.16"), card.ref, "exploit")
    fewest = max(0, ceil((cost - spendable(state, player)) / SAVED_PER_EXPLOIT))
    units = yield from choose_cards(
        table, player, "pick-exploit", cause, state.units(player), fewest, most, amount=most
    )
    yield from defeat(table, units, cause, card, player)
    yield from check_state(table)
    return [Term("add", -SAVED_PER_EXPLOIT * len(units), cause)] if units else []


def _show(table: SwuTable, card: SwuCard) -> Flow[None]:
    """A card is declared before anything is asked about it, or the question would give it away."""
    if card.audience != EVERYONE:
        yield from reveal(table, [card], by_rule("6.2.1"))


def _resolve_event(table: SwuTable, card: SwuCard, player: Player) -> Flow[None]:
    for ability in card.printed.abilities:
        if type(ability) is Resolvable:
            cause = Cause(cr("6.2.5c"), card.ref, ability.full_key)
            yield from ability.effect.run(
                Resolution(table, Scope(table.state, card, player), cause)
            )
