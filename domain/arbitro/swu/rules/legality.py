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
)
from arbitro.swu.rules.costs import AS_AN_ACTION, Play
from arbitro.swu.rules.defenders import (
    defenders_for,
    objection_to_attacker,
    objection_to_defenders_of,
)
from arbitro.swu.rules.deploying import objection_to_deploying, would_deploy
from arbitro.swu.rules.playability import hosts_for, legal_plays, objection_to_play, ways_open
from arbitro.swu.state import RESOURCES, SwuState


def legal_actions(state: SwuState) -> list[Intent]:
    player = state.active
    legal: list[Intent] = []
    piles = state.piles[player]
    for card in piles[HAND] + [card for card in piles[RESOURCES] if card.printed.ways]:
        legal += [
            PlayCard(card.ref, play.host.ref if play.host else None, play.mode)
            for play in legal_plays(state, card, player, AS_AN_ACTION)
        ]
    for unit in state.units(player):
        if not objection_to_attacker(unit, player):
            legal += [Attack(unit.ref, defender.ref) for defender in defenders_for(state, unit)]
    for card, ability in action_abilities(state, player):
        if not objection_to_ability(state, card, ability, player):
            legal.append(UseActionAbility(card.ref, ability.full_key))
    leader = state.leaders[player]
    others = [
        DeployLeader(leader.ref, not would_deploy(state, leader)),
        *(DeployLeader(leader.ref, target=host.ref) for host in hosts_for(state, leader, player)),
        TakeInitiative(),
    ]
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
        case DeployLeader():
            return objection_to_deploying(state, intent, player)
        case TakeInitiative() if state.initiative_taken:
            return objections.INITIATIVE_ALREADY_TAKEN.about()
    return None


def abilities_meant(state: SwuState, intent: UseActionAbility) -> list[Action]:
    return [
        ability
        for card, ability in action_abilities(state, state.active)
        if card.ref.handle == intent.card.handle and intent.ability in ("", ability.full_key)
    ]


def plays_meant(state: SwuState, intent: PlayCard) -> list[Play]:
    card = state.cards[intent.card.handle]
    host = state.cards[intent.target.handle] if intent.target else None
    ways = ways_open(state, card, AS_AN_ACTION)
    plays = [Play(card, state.active, AS_AN_ACTION, way, host) for way in ways]
    return [play for play in plays if play.mode == intent.mode]


def _objection_to_play(state: SwuState, intent: PlayCard) -> Rejection | None:
    piles, card = state.piles[state.active], state.cards[intent.card.handle]
    if card not in piles[HAND] and not (intent.mode and card in piles[RESOURCES]):
        return objections.NOT_IN_HAND.about(card.ref)
    plays = plays_meant(state, intent)
    return objection_to_play(state, plays[0]) if plays else objections.NO_SUCH_WAY.about(card.ref)
