"""Random games between real lists keep every invariant."""

import json
from random import Random

import pytest

from arbitro.kernel.events import DecisionRequested
from arbitro.kernel.history import moments
from arbitro.pokemon.title import TITLE
from tests.support.invariants import check_random_game
from tests.support.non_interference import check_non_interference
from tests.support.outside_data import outside
from tests.support.pokemon_decks import playable_lists
from tests.support.pokemon_table import check_worded
from tests.support.random_games import games_to_play

VIEWERS = ("p1", "p2", "spectator")


def test_every_standard_and_boxed_list_is_playable():
    reports = playable_lists()
    assert len(reports) > 60
    assert [name for name, report in reports.items() if not report.playable] == []


def test_every_card_that_tournament_decks_play_is_playable():
    usage = json.loads(outside("pokemon", "decks", "usage.json").read_text("utf-8"))["cards"]
    assert len(usage) == 659
    assert [card["id"] for card in usage if not TITLE.catalogue.playable(card["id"])] == []


@pytest.mark.parametrize(
    "seeds", [range(6), pytest.param(range(games_to_play(200)), marks=pytest.mark.slow)]
)
def test_games_between_real_lists_keep_the_invariants_and_leak_nothing(seeds):
    lists = [report.brought for report in playable_lists().values()]
    for seed in seeds:
        decks = Random(seed).choices(lists, k=2)
        game = check_random_game(TITLE, decks, seed, probes=0.02)
        check_non_interference(TITLE, decks, seed, VIEWERS[seed % len(VIEWERS)])
        for moment in moments(game.commands):
            if isinstance(moment.event, DecisionRequested):
                check_worded(moment.event.decision)
