"""Carries out a judge's correction, step by step, with the title's own events."""

from typing import Any

from arbitro.kernel.events import CardsRevealed
from arbitro.kernel.handling import identify, objection_to_naming
from arbitro.kernel.judging import BY_CORRECTION, Judging
from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import EVERYONE
from arbitro.kernel.randomness import shuffle_deck
from arbitro.kernel.remedies import Setting, StateCorrected
from arbitro.kernel.remedy_objections import (
    CANNOT_BE_SET,
    EMPTY_CORRECTION,
    IMPOSSIBLE_VALUE,
    NO_SUCH_CARD,
    UNNAMED_CARD,
    RefusedError,
    require,
)
from arbitro.kernel.state import Card
from arbitro.kernel.table import Flow, Table


def correct(judging: Judging, table: Table[Any], correction: StateCorrected) -> Flow[None]:
    """Whatever may be refused is done before anything that may ask a player a question."""
    before = table.sequence
    for ref in correction.reveals:
        card = _card(table, ref)
        require(card.ref.card_id, UNNAMED_CARD.about())
        shown = table.state.mention([(card.ref, EVERYONE)])
        table.emit(CardsRevealed(card.holder, shown), BY_CORRECTION)
    for move in correction.moves:
        if move.host:
            _card(table, move.host)
        judging.move(table, _card(table, move.card) if move.card.handle else None, move)
    for setting in correction.settings:
        _set(judging, table, setting)
    require(table.sequence > before or correction.shuffles, EMPTY_CORRECTION.about())
    settling = judging.settle(table)
    for player in dict.fromkeys(correction.shuffles):
        yield from shuffle_deck(table, player, BY_CORRECTION)
    yield from settling


def require_within(value: int, most: int, step: int = 1) -> None:
    require(0 <= value <= most and not value % step, IMPOSSIBLE_VALUE.about(most=most, step=step))


def _card(table: Table[Any], ref: CardRef) -> Card:
    """The card with this permanent number. If it is unknown, it becomes the card named."""
    card: Card | None = table.state.cards.get(ref.handle)
    if card is None:
        raise RefusedError(NO_SUCH_CARD.about())
    if ref.card_id and not card.ref.card_id:
        if objection := objection_to_naming(table, card, ref.card_id):
            raise RefusedError(objection)
        identify(table, card, ref.card_id)
    require(ref.card_id in ("", card.ref.card_id), NO_SUCH_CARD.about())
    return card


def _set(judging: Judging, table: Table[Any], setting: Setting) -> None:
    if setting.card and setting.name in judging.card_settings:
        judging.card_settings[setting.name](table, _card(table, setting.card), setting.value)
    elif setting.player and not setting.card and setting.name in judging.player_settings:
        judging.player_settings[setting.name](table, setting.player, setting.value)
    else:
        raise RefusedError(CANNOT_BE_SET.about())
