"""What a card costs to play (6.2.3), and whether it may be played at all (6.2.2)."""

from dataclasses import dataclass
from typing import Final

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import Player
from arbitro.kernel.rejections import Rejection
from arbitro.swu import objections
from arbitro.swu.abilities import Scope, value_of
from arbitro.swu.citations import by_rule
from arbitro.swu.rules.characteristics import cause_of, has, total
from arbitro.swu.rules.in_force import changes_to
from arbitro.swu.state import SwuCard, SwuState

PENALTY_PER_ICON: Final = 2


@dataclass(frozen=True, slots=True)
class Offer:
    """The terms on which an ability, `cause`, lets a card be played."""

    cause: Cause
    discount: int = 0
    free: bool = False
    ready: bool = False


AS_AN_ACTION: Final = Offer(by_rule("6.2"))


def aspect_penalty(state: SwuState, card: SwuCard, player: Player) -> int:
    """Each icon that the leader and base do not match counts, duplicates separately (8.1.2)."""
    provided = [*state.leaders[player].printed.aspects, *state.bases[player].printed.aspects]
    missing = 0
    for aspect in card.printed.aspects:
        if aspect in provided:
            provided.remove(aspect)
        else:
            missing += 1
    return missing * PENALTY_PER_ICON


def cost_working(state: SwuState, card: SwuCard, player: Player, offer: Offer) -> list[Term]:
    if offer.free:
        return [Term("set", 0, offer.cause)]
    terms = [Term("set", card.printed.cost, by_rule("6.2.3"))]
    if penalty := aspect_penalty(state, card, player):
        terms.append(Term("add", penalty, by_rule("8.1.1")))
    for source, change in changes_to(state, card, "cost"):
        amount = value_of(change.amounts[0], source.scope)
        terms.append(Term("add", amount, cause_of(source, "6.2.3")))
    if offer.discount:
        terms.append(Term("add", -offer.discount, offer.cause))
    return terms


def objection_to_card(
    state: SwuState, card: SwuCard, player: Player, offer: Offer
) -> Rejection | None:
    """Why a card cannot be played on these terms, wherever it is and whatever its host."""
    if card.printed.type == "unknown" or has(state, card, "cannot-be-played"):
        return objections.CANNOT_BE_PLAYED.about(card.ref)
    cost, ready = total(cost_working(state, card, player, offer)), state.ready_resources(player)
    if cost <= ready:
        return None
    if penalty := aspect_penalty(state, card, player):
        objection = objections.CANNOT_AFFORD_PENALTY
        return objection.about(card.ref, cost=cost, ready=ready, penalty=penalty)
    return objections.CANNOT_AFFORD_CARD.about(card.ref, cost=cost, ready=ready)


def hosts_for(state: SwuState, card: SwuCard, player: Player) -> list[SwuCard]:
    """The units that an upgrade may attach to: any, friendly or not, unless it says (3.6.3)."""
    eligible = card.printed.attaches_to
    if eligible is None:
        return []
    scope = Scope(state, card, player)
    return [unit for unit in state.units() if eligible(scope, unit)]


def can_play(state: SwuState, card: SwuCard, player: Player, offer: Offer) -> bool:
    if objection_to_card(state, card, player, offer):
        return False
    return card.printed.type != "upgrade" or bool(hosts_for(state, card, player))
