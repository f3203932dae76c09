"""Dealing and healing damage (1.9)."""

from collections.abc import Sequence
from dataclasses import replace as copied

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.kernel.table import Flow
from arbitro.swu.events import DamageDealt, DamageHealed
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.characteristics import has
from arbitro.swu.rules.noticing import notice, replace
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def hit(
    card: SwuCard,
    amount: int,
    by: SwuCard | None = None,
    player: Player | None = None,
    *,
    combat: bool = False,
    working: Sequence[Term] = (),
) -> Happening:
    """One instance of damage, not yet dealt."""
    return Happening("would-be-damaged", card, by, player, amount, combat, tuple(working))


def deal_damage(table: SwuTable, hits: Sequence[Happening], cause: Cause) -> Flow[None]:
    """Deal several instances of damage simultaneously (1.9.8)."""
    for each in hits:
        yield from modify_damage(table, each)
    yield from land_damage(table, hits, cause)


def modify_damage(table: SwuTable, proposed: Happening) -> Flow[None]:
    """Let Shields and other replacement effects act on damage about to be dealt."""
    if _would_land(proposed):
        assert proposed.card is not None
        yield from replace(table, proposed, proposed.card.holder)


def land_damage(table: SwuTable, hits: Sequence[Happening], cause: Cause) -> Flow[None]:
    """Place damage that has been through `modify_damage`, and see what it defeats."""
    landed = [each for each in hits if _would_land(each)]
    for each in landed:
        assert each.card is not None
        source = each.by.ref if each.by and each.by.in_play else cause.card
        event = DamageDealt(
            each.card.ref, each.amount, source, each.player, each.combat, each.working
        )
        table.emit(event, cause)
    for each in landed:
        notice(table, copied(each, occasion="damaged"))
    yield from check_state(table)


def heal_damage(table: SwuTable, card: SwuCard, amount: int, cause: Cause) -> int:
    """Heal up to `amount`, and say how much. Healing nothing is not healing (1.9.3)."""
    amount = min(amount, card.damage)
    if amount <= 0 or has(table.state, card, "cannot-be-healed"):
        return 0
    table.emit(DamageHealed(card.ref, amount), cause)
    notice(table, Happening("healed", card, amount=amount))
    return amount


def _would_land(proposed: Happening) -> bool:
    card = proposed.card
    if card is None or proposed.cancelled or proposed.amount <= 0:
        return False
    return card.is_unit or card.printed.type == "base"
