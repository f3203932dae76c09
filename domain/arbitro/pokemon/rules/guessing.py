"""A guess that a card asks of a player, made aloud."""

from typing import Final

from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.kernel.questions import choose_number
from arbitro.kernel.table import Flow
from arbitro.pokemon.events import HpGuessed
from arbitro.pokemon.table import PokemonTable

HIGHEST_GUESS: Final = 990


def guess_hp(table: PokemonTable, player: Player, name: str, cause: Cause) -> Flow[int]:
    guess = yield from choose_number(table, player, f'guess-hp/"{name}"', cause, 0, HIGHEST_GUESS)
    table.emit(HpGuessed(player, name, guess), cause)
    return guess
