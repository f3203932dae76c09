"""Which actions the active player may take. The list and the check share every test."""

from arbitro.kernel.intents import Intent
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.state import HAND
from arbitro.swu import objections
from arbitro.swu.abilities import Action
from arbitro.swu.intents import (
    Attack,
    DeployLeader,
    PassAction,
    PlayCard,
    TakeInitiative,
    UseActionAbility,
)
from arbitro.swu.rules.action_abilities import (
    action_abilities,
    objection_to_ability,
    objection_to_deploying,
    would_deploy,
)
from arbitro.swu.rules.costs import AS_AN_ACTION, hosts_for, objection_to_card
from arbitro.swu.rules.defenders import (
    defenders_for,
    objection_to_attacker,
    objection_to_defenders_of,
)
from arbitro.swu.state import SwuState


def legal_actions(state: SwuState) -> list[Intent]:
    player = state.active
    legal: list[Intent] = []
    for card in state.piles[player][HAND]:
        if objection_to_card(state, card, player, AS_AN_ACTION):
            continue
        if card.printed.type == "upgrade":
            legal += [PlayCard(card.ref, host.ref) for host in hosts_for(state, card, player)]
        else:
            legal.append(PlayCard(card.ref))
    for unit in state.units(player):
        if not objection_to_attacker(unit, player):
            legal += [Attack(unit.ref, defender.ref) for defender in defenders_for(state, unit)]
    for card, ability in action_abilities(state, player):
        if not objection_to_ability(state, card, ability, player):
            legal.append(UseActionAbility(card.ref, ability.full_key))
    leader = state.leaders[player]
    others = DeployLeader(leader.ref, not would_deploy(state, leader)), TakeInitiative()
    return [*legal, *(intent for intent in others if not objection(state, intent)), PassAction()]


def objection(state: SwuState, intent: Intent) -> Rejection | None:
    player = state.active
    match intent:
        case PlayCard():
            return _objection_to_play(state, intent)
        case Attack(card, target):
            attacker, defender = state.cards[card.handle], state.cards[target.handle]
            unable = objection_to_attacker(attacker, player)
            return unable or objection_to_defenders_of(state, attacker)(defender)
        case UseActionAbility(card):
            abilities = abilities_meant(state, intent)
            if len(abilities) == 1:
                return objection_to_ability(state, state.cards[card.handle], abilities[0], player)
            unclear = objections.ABILITY_NOT_NAMED if abilities else objections.NO_SUCH_ABILITY
            return unclear.about(card)
        case DeployLeader(card, to_no_effect):
            return objection_to_deploying(state, state.cards[card.handle], player, to_no_effect)
        case TakeInitiative() if state.initiative_taken:
            return objections.INITIATIVE_ALREADY_TAKEN.about()
    return None


def abilities_meant(state: SwuState, intent: UseActionAbility) -> list[Action]:
    return [
        ability
        for card, ability in action_abilities(state, state.active)
        if card.ref.handle == intent.card.handle and intent.ability in ("", ability.full_key)
    ]


def _objection_to_play(state: SwuState, intent: PlayCard) -> Rejection | None:
    player, card = state.active, state.cards[intent.card.handle]
    if card not in state.piles[player][HAND]:
        return objections.NOT_IN_HAND.about(card.ref)
    if intent.target is None:
        if card.printed.type == "upgrade":
            return objections.HOST_NEEDED.about(card.ref)
    elif state.cards[intent.target.handle] not in hosts_for(state, card, player):
        return objections.INELIGIBLE_HOST.about(card.ref, intent.target)
    return objection_to_card(state, card, player, AS_AN_ACTION)
