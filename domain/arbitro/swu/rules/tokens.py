"""Creating tokens (3.7)."""

from arbitro.kernel.messages import CardRef, Cause
from arbitro.kernel.players import EVERYONE, Player
from arbitro.swu.events import ForceGained, ForceUsed, TokenCreated
from arbitro.swu.happenings import Happening
from arbitro.swu.rules.noticing import notice
from arbitro.swu.rules.upgrades import attach
from arbitro.swu.state import SwuCard
from arbitro.swu.table import SwuTable


def create_token(table: SwuTable, token_id: str, player: Player, cause: Cause) -> SwuCard:
    state = table.state
    (ref,) = state.mention([(CardRef(max(state.cards) + 1, token_id), EVERYONE)])
    table.emit(TokenCreated(player, ref), cause)
    return state.cards[ref.handle]


def give_token(
    table: SwuTable, token_id: str, unit: SwuCard, cause: Cause, *, first: bool = True
) -> SwuCard:
    """A token upgrade belongs to its unit's controller, whoever gives it (1.5.2f)."""
    token = create_token(table, token_id, unit.holder, cause)
    attach(table, token, unit, unit.holder, cause, first=first)
    return token


def gain_the_force(table: SwuTable, player: Player, cause: Cause) -> bool:
    """A player has one Force token at most (3.7.11)."""
    if table.state.force[player]:
        return False
    table.emit(ForceGained(player), cause)
    return True


def spend_the_force(table: SwuTable, player: Player, cause: Cause) -> bool:
    if not table.state.force[player]:
        return False
    table.emit(ForceUsed(player), cause)
    notice(table, Happening("used-force", player=player))
    return True
