"""The damage of attacks with its working (DMG), and damage counters (FX.2)."""

from collections.abc import Mapping, Sequence
from typing import Final

from arbitro.kernel.messages import Cause, Term
from arbitro.pokemon.abilities import Quality, Resolution, Strike, value_of
from arbitro.pokemon.citations import by_rule
from arbitro.pokemon.events import (
    COUNTER,
    AttackDamageDone,
    DamageCountersPlaced,
    DamageCountersRemoved,
)
from arbitro.pokemon.happenings import Happening
from arbitro.pokemon.rules.in_force import changes_to
from arbitro.pokemon.rules.triggers import notice
from arbitro.pokemon.state import ACTIVE, BENCH, PokemonCard, PokemonState
from arbitro.pokemon.table import PokemonTable

WEAKNESS_FACTOR: Final = 2


def result_of(working: Sequence[Term]) -> int:
    value = 0
    for term in working:
        if term.operation == "add":
            value += term.value
        else:
            value = value * term.value if term.operation == "multiply" else term.value
    return max(0, value)


def do_damage(resolution: Resolution, targets: Mapping[PokemonCard, Sequence[Term]]) -> None:
    """Damage Pokémon at once, each from the attack's own working. None means no bonus (DMG.1)."""
    table, strike = resolution.table, resolution.strike
    assert strike is not None
    workings = {
        target: _calculate(table.state, strike, target, list(base))
        for target, base in targets.items()
        if target.is_pokemon and result_of(base)
    }
    attacker = resolution.cause.card or strike.attacker.ref
    for target, working in workings.items():
        damage = result_of(working)
        table.emit(AttackDamageDone(target.ref, attacker, damage, tuple(working)), resolution.cause)
        if damage:
            strike.damaged.append(target)
            notice(table, Happening("damaged-by-attack", target, strike.attacker, damage))


def place_counters(table: PokemonTable, pokemon: PokemonCard, counters: int, cause: Cause) -> bool:
    if counters <= 0 or not pokemon.is_pokemon:
        return False
    table.emit(DamageCountersPlaced(pokemon.ref, counters), cause)
    return True


def remove_counters(
    table: PokemonTable, pokemon: PokemonCard, counters: int, cause: Cause, *, healed: bool
) -> int:
    """Remove at most those present, and say how many (FX.9)."""
    if counters := min(counters, pokemon.damage // COUNTER):
        table.emit(DamageCountersRemoved(pokemon.ref, counters, healed), cause)
    return counters


def _calculate(
    state: PokemonState, strike: Strike, target: PokemonCard, working: list[Term]
) -> list[Term]:
    attacker = strike.attacker
    working += _modifiers(state, attacker, "damage-done", target, "DMG.2")
    if result_of(working) and target.zone == ACTIVE:
        working += _weakness_and_resistance(strike, target)
    if not result_of(working):
        return working
    if target.zone == BENCH and "Tera" in target.printed.tags:
        return [*working, Term("set", 0, by_rule("FX.8"))]
    if "effects" in strike.ignores:
        return working
    working += _modifiers(state, target, "damage-taken", attacker, "DMG.5")
    for source, _ in changes_to(state, target, "prevents-damage", attacker)[:1]:
        working.append(Term("set", 0, source.cause("DMG.6")))
    return working


def _weakness_and_resistance(strike: Strike, target: PokemonCard) -> list[Term]:
    types, printed, terms = strike.attacker.printed.types, target.printed, []
    if printed.weakness in types and "weakness" not in strike.ignores:
        terms.append(Term("multiply", WEAKNESS_FACTOR, by_rule("DMG.3")))
    if printed.resistance and printed.resistance[0] in types and "resistance" not in strike.ignores:
        terms.append(Term("add", printed.resistance[1], by_rule("DMG.4")))
    return terms


def _modifiers(
    state: PokemonState, card: PokemonCard, quality: Quality, versus: PokemonCard, rule: str
) -> list[Term]:
    return [
        Term("add", value_of(change.amount, source.scope), source.cause(rule))
        for source, change in changes_to(state, card, quality, versus)
    ]
