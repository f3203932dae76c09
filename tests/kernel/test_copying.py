import pytest

from arbitro.kernel.copying import copy_of
from arbitro.kernel.history import fold
from arbitro.kernel.state import snapshot
from tests.support.random_games import play_until, starter_game


@pytest.mark.parametrize("title", ["pokemon", "swu"])
def test_a_copy_goes_on_like_its_original_and_leaves_it_alone(title):
    game = play_until(starter_game(title), lambda game: game.sequence > 200)
    original, played = game.state_at(game.sequence), len(game.commands)
    before, copy = snapshot(original), copy_of(original)
    play_until(game, lambda game: game.sequence > 400 or game.state.over)
    assert snapshot(fold(copy, game.commands[played:])) == snapshot(game.state)
    assert snapshot(original) == before
