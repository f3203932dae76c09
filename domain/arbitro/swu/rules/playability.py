"""Whether a card may be played, in which ways, and on which units (6.2.1-2, 6.2.4)."""

from arbitro.kernel.players import Player
from arbitro.kernel.rejections import Rejection
from arbitro.swu import objections
from arbitro.swu.abilities import Scope, WayToPlay, value_of
from arbitro.swu.rules.characteristics import total
from arbitro.swu.rules.costs import (
    SAVED_PER_EXPLOIT,
    Offer,
    Play,
    aspect_penalty,
    changes_to_play,
    cost_working,
    exploitable,
)
from arbitro.swu.rules.in_force import changes_to, has_lost_abilities
from arbitro.swu.rules.resources import spendable
from arbitro.swu.state import RESOURCES, SwuCard, SwuState


def legal_plays(state: SwuState, card: SwuCard, player: Player, offer: Offer) -> list[Play]:
    plays = []
    for way in ways_open(state, card, offer):
        play = Play(card, player, offer, way)
        if play.as_upgrade:
            plays += [play._replace(host=host) for host in hosts_for(state, card, player)]
        else:
            plays.append(play)
    return [play for play in plays if _affordable(state, play) and not _restriction(state, play)]


def ways_open(state: SwuState, card: SwuCard, offer: Offer) -> list[WayToPlay | None]:
    """None is the usual way. A resource can only be smuggled, unless Plot is playing it."""
    ways = card.printed.ways
    if card.zone == RESOURCES and not offer.plot:
        return [way for way in ways if way.key == "smuggle"]
    if not ways or has_lost_abilities(state, card):
        return [None]
    closed = ("smuggle", "pilot" if offer.as_unit else "", "alternative" if offer.free else "")
    return [None, *(way for way in ways if way.key not in closed)]


def objection_to_play(state: SwuState, play: Play) -> Rejection | None:
    card, host = play.card, play.host
    if host is None and play.as_upgrade:
        return objections.HOST_NEEDED.about(card.ref)
    if host and not (play.as_upgrade and host in hosts_for(state, card, play.player)):
        return objections.INELIGIBLE_HOST.about(card.ref, host.ref)
    unpaid = None if _affordable(state, play) else _shortfall(state, play)
    return _restriction(state, play) or unpaid


def hosts_for(state: SwuState, card: SwuCard, player: Player) -> list[SwuCard]:
    """The units that a card may attach to: any, friendly or not, unless it says (3.6.3)."""
    eligible = card.printed.attaches_to
    if eligible is None:
        return []
    scope = Scope(state, card, player)
    return [unit for unit in state.units() if eligible(scope, unit)]


def has_room_for_a_pilot(state: SwuState, unit: SwuCard) -> bool:
    extra = changes_to(state, unit, "extra-pilots")
    seats = 1 + sum(value_of(change.amounts[0], source.scope) for source, change in extra)
    return sum("pilot" in upgrade.printed.traits for upgrade in unit.upgrades) < seats


def _restriction(state: SwuState, play: Play) -> Rejection | None:
    card = play.card
    if card.printed.facts_only or changes_to_play(state, play, "cannot-be-played"):
        return objections.CANNOT_BE_PLAYED.about(card.ref)
    for part in play.way.costs if play.way else ():
        if objection := part.objection(Scope(state, card, play.player)):
            return objection
    return None


def _affordable(state: SwuState, play: Play) -> bool:
    short = total(cost_working(state, play)) - spendable(state, play.player)
    return short <= 0 or short <= SAVED_PER_EXPLOIT * exploitable(state, play)


def _shortfall(state: SwuState, play: Play) -> Rejection:
    cost, ready = total(cost_working(state, play)), spendable(state, play.player)
    if penalty := aspect_penalty(state, play):
        unpaid = objections.CANNOT_AFFORD_PENALTY
        return unpaid.about(play.card.ref, cost=cost, ready=ready, penalty=penalty)
    return objections.CANNOT_AFFORD_CARD.about(play.card.ref, cost=cost, ready=ready)
