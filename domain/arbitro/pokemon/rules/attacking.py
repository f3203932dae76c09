"""Whether a Pokémon may attack (ATK.1-2), and the steps of an attack (ATK.3)."""

from arbitro.kernel.messages import Cause, Term
from arbitro.kernel.players import OPPONENT
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.table import Flow
from arbitro.pokemon import objections
from arbitro.pokemon.abilities import Attack, Effect, Resolution, Scope, Strike
from arbitro.pokemon.citations import by_rule
from arbitro.pokemon.events import AttackAnnounced, AttackFailed, AttackUsed
from arbitro.pokemon.rules.characteristics import covers, energy_on
from arbitro.pokemon.rules.conditions import gets_past_confusion, is_immobile
from arbitro.pokemon.rules.damage import do_damage
from arbitro.pokemon.rules.in_force import changes_to
from arbitro.pokemon.rules.knock_outs import process_knock_outs
from arbitro.pokemon.rules.triggers import resolve_triggers
from arbitro.pokemon.state import PokemonCard, PokemonState
from arbitro.pokemon.table import PokemonTable


def attacks_of(state: PokemonState, pokemon: PokemonCard) -> dict[str, Attack]:
    return {attack.name: attack for attack in pokemon.printed.attacks}


def objection_to_attack(
    state: PokemonState, attacker: PokemonCard, attack: Attack
) -> Rejection | None:
    if state.turn == 1:
        return objections.ATTACK_ON_FIRST_TURN.about()
    if is_immobile(attacker):
        return objections.CONDITION_STOPS_ATTACK.about(attacker.ref)
    for source, change in changes_to(state, attacker, "cannot-attack"):
        if change.name in ("", attack.name):
            return objections.ATTACK_FORBIDDEN.about(attacker.ref, source.ref)
    if not covers(energy_on(state, attacker), attack.cost):
        return objections.ATTACK_COST_NOT_MET.about(attacker.ref)
    return None


def use_attack(table: PokemonTable, attacker: PokemonCard, attack: Attack) -> Flow[None]:
    state, player = table.state, attacker.holder
    defender = state.active(OPPONENT[player])
    assert defender is not None
    cause = Cause("ATK.3", attacker.ref, attack.key)
    table.emit(AttackAnnounced(player, attacker.ref, attack.name), cause)
    strike = Strike(attacker, defender, [])
    if (yield from gets_past_confusion(table, attacker)):
        table.emit(AttackUsed(attacker.ref, attack.name), cause)
        resolution = Resolution(table, Scope(state, attacker, player), "attack", cause)
        resolution.strike = strike
        yield from perform(resolution, attack)
        yield from resolve_triggers(table, OPPONENT[player], "ORD.1")
    else:
        table.emit(AttackFailed(attacker.ref, attack.name), by_rule("SC.7"))
    yield from process_knock_outs(table, strike, attack.name)


def perform(resolution: Resolution, attack: Attack) -> Flow[None]:
    """An attack's damage and text, as used by the resolution's Pokémon: its own or a copy."""
    strike, state = resolution.strike, resolution.state
    assert strike is not None
    later: list[Effect] = []
    strike.later, strike.working = later, [Term("set", attack.damage, by_rule("DMG.1"))]
    yield from in_its_turn(resolution, attack.effect)
    strike.later = None
    if strike.does_nothing:
        resolution.table.emit(AttackFailed(strike.attacker.ref, attack.name), resolution.cause)
        return
    if target := state.active(OPPONENT[resolution.player]):
        strike.defender = target
        do_damage(resolution, {target: strike.working})
    for effect in later:
        yield from effect.run(resolution)


def in_its_turn(resolution: Resolution, effect: Effect) -> Flow[bool]:
    """Run an effect now, unless it belongs after the damage of the attack in progress."""
    strike = resolution.strike
    if strike and strike.does_nothing:
        return False
    if strike and strike.later is not None and not effect.early:
        strike.later.append(effect)
        return True
    return (yield from effect.run(resolution))
