import pytest

from arbitro.kernel.events import DecisionRequested
from arbitro.kernel.language import PHRASES
from arbitro.replay.narration import narrate
from arbitro.swu.title import TITLE
from tests.support.invariants import check_random_game
from tests.support.non_interference import check_non_interference
from tests.support.random_games import games_to_play
from tests.support.swu_decks import random_decks

WORDED = TITLE.phrases.keys() | PHRASES.keys() | TITLE.catalogue.printings.keys()


def check(seed, prefix, probes):
    game = check_random_game(TITLE, random_decks(seed, prefix), seed, probes)
    for entry in (entry for command in game.commands for entry in command.entries):
        if isinstance(entry.event, DecisionRequested):
            decision = entry.event.decision
            words = {word for option in decision.options for word in option.key.split(":")}
            assert {w for w in (decision.prompt, *words) if w and not w.isdigit()} <= WORDED
    return game


@pytest.mark.parametrize("seed", range(4))
def test_a_game_on_random_decks_keeps_the_invariants_and_can_be_told(seed):
    game = check(seed, "", 0.1)
    assert not [line for line in narrate(TITLE, game.commands, "p1", "es") if "{" in line.text]


@pytest.mark.slow
@pytest.mark.parametrize("prefix", ["SOR", ""], ids=["first set", "every playable card"])
def test_many_games_on_random_decks_keep_the_invariants(prefix):
    for seed in range(games_to_play(100)):
        check(seed, prefix, 0.01)


@pytest.mark.slow
@pytest.mark.parametrize("viewer", ["p1", "p2", "spectator"])
def test_no_card_gives_a_hidden_one_away(viewer):
    for seed in range(games_to_play(100) // 4):
        check_non_interference(TITLE, random_decks(seed), seed, viewer)
