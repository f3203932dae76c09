"""Special Conditions (SC), and Pokémon Checkup, where most of them act (CHK)."""

from typing import Final

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import OPPONENT, starting_with
from arbitro.kernel.randomness import flip_coin
from arbitro.kernel.table import Flow
from arbitro.pokemon import rulesets
from arbitro.pokemon.board import SpecialCondition
from arbitro.pokemon.citations import by_rule
from arbitro.pokemon.events import ConditionInflicted, ConditionRemoved
from arbitro.pokemon.happenings import Happening
from arbitro.pokemon.rules.damage import place_counters
from arbitro.pokemon.rules.triggers import notice, resolve_triggers
from arbitro.pokemon.state import ACTIVE, PokemonCard
from arbitro.pokemon.table import PokemonTable

BURN_COUNTERS: Final = 2
CONFUSION_COUNTERS: Final = 3


def inflict(
    table: PokemonTable,
    pokemon: PokemonCard,
    condition: SpecialCondition,
    cause: Cause,
    poison_counters: int = 1,
) -> bool:
    """Only the Active can have one (SC.1)."""
    if pokemon.zone != ACTIVE:
        return False
    counters = poison_counters if condition == "poisoned" else 0
    table.emit(ConditionInflicted(pokemon.ref, condition, counters), cause)
    return True


def is_immobile(pokemon: PokemonCard) -> bool:
    return "asleep" in pokemon.conditions or "paralyzed" in pokemon.conditions


def gets_past_confusion(table: PokemonTable, attacker: PokemonCard) -> Flow[bool]:
    if "confused" not in attacker.conditions:
        return True
    cause = by_rule("SC.7")
    if (yield from flip_coin(table, attacker.holder, cause)):
        return rulesets.CONFUSION_STOPS_ATTACK not in table.state.ruleset.house_rules
    place_counters(table, attacker, CONFUSION_COUNTERS, cause)
    return False


def checkup(table: PokemonTable) -> Flow[None]:
    """Each condition in turn, for both players (CHK.2). Knock Outs wait for the end (CHK.4)."""
    state = table.state
    actives = [card for player in starting_with(state.player) if (card := state.active(player))]
    afflicted = [card for card in actives if card.conditions]
    for pokemon in (card for card in afflicted if "poisoned" in card.conditions):
        place_counters(table, pokemon, pokemon.conditions["poisoned"], by_rule("SC.3"))
    for pokemon in (card for card in afflicted if "burned" in card.conditions):
        yield from _burn(table, pokemon)
    for pokemon in (card for card in afflicted if "asleep" in card.conditions):
        if (yield from flip_coin(table, pokemon.holder, by_rule("SC.5"))):
            table.emit(ConditionRemoved(pokemon.ref, "asleep"), by_rule("SC.5"))
    for pokemon in (card for card in afflicted if "paralyzed" in card.conditions):
        if pokemon.holder == state.player and pokemon.conditions["paralyzed"] < state.turn:
            table.emit(ConditionRemoved(pokemon.ref, "paralyzed"), by_rule("SC.6"))
    notice(table, Happening("checkup"))
    yield from resolve_triggers(table, OPPONENT[state.player], "ORD.3")


def _burn(table: PokemonTable, pokemon: PokemonCard) -> Flow[None]:
    cause = by_rule("SC.4")
    if table.state.ruleset.name == rulesets.XY:
        if not (yield from flip_coin(table, pokemon.holder, cause)):
            place_counters(table, pokemon, BURN_COUNTERS, cause)
        return
    place_counters(table, pokemon, BURN_COUNTERS, cause)
    if (yield from flip_coin(table, pokemon.holder, cause)):
        table.emit(ConditionRemoved(pokemon.ref, "burned"), cause)
