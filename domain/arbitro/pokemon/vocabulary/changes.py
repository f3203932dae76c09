"""The ways a card can be altered, and the effects that alter cards for a turn."""

from typing import Final

from arbitro.kernel.table import Flow
from arbitro.pokemon.abilities import Change, Continuous, Effect, Resolution
from arbitro.pokemon.rules.lasting import begin
from arbitro.pokemon.state import PokemonCard
from arbitro.pokemon.vocabulary.selectors import IT, OPPONENTS, OPPONENTS_ACTIVE, Cards
from arbitro.pokemon.vocabulary.targets import Target, on_cards

CANNOT_RETREAT: Final = Change("cannot-retreat")
CANNOT_BE_PLAYED: Final = Change("cannot-be-played")
HAS_NO_ABILITIES: Final = Change("switched-off")
HAS_NO_EFFECT: Final = Change("switched-off")
SAFE_FROM_ATTACK_EFFECTS: Final = Change("prevents-effects", name="attack", versus=OPPONENTS.test)


def gets_hp(hp: int) -> Change:
    return Change("hp", hp)


def does_more_damage(damage: int, to: Cards = OPPONENTS_ACTIVE) -> Change:
    """Before Weakness and Resistance (DMG.2)."""
    return Change("damage-done", damage, versus=to.test)


def cannot_use(attack: str) -> Change:
    return Change("cannot-attack", name=attack)


def rule_for_this_turn(cards: Cards, *changes: Change) -> Effect:
    """An effect on the players: it covers whichever cards fit, even those that come later."""
    return _on_players(0, cards, changes)


def rule_for_opponents_next_turn(cards: Cards, *changes: Change) -> Effect:
    """An effect on the players, which no Pokémon's protection stops (FX.5)."""
    return _on_players(1, cards, changes)


def during_opponents_next_turn(pokemon: Target, *changes: Change) -> Effect:
    """An effect on these Pokémon."""
    return _on_pokemon(1, pokemon, changes)


def during_your_next_turn(pokemon: Target, *changes: Change) -> Effect:
    return _on_pokemon(2, pokemon, changes)


def _on_players(turns_ahead: int, cards: Cards, changes: tuple[Change, ...]) -> Effect:
    lasting = Continuous("", cards.test, changes)

    def run(resolution: Resolution) -> Flow[bool]:
        begin(resolution, lasting, resolution.state.turn + turns_ahead)
        yield from ()
        return True

    return Effect("begin-effect", run, leaves=(lasting,))


def _on_pokemon(turns_ahead: int, target: Target, changes: tuple[Change, ...]) -> Effect:
    lasting = Continuous("", IT.test, changes)

    def act(resolution: Resolution, pokemon: list[PokemonCard]) -> bool:
        begin(resolution, lasting, resolution.state.turn + turns_ahead, pokemon)
        return True

    return on_cards("begin-effect", target, act, leaves=(lasting,))
