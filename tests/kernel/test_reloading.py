"""A game read back from its stored rows goes on exactly as if it had never stopped."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from arbitro.kernel.game import Game
from arbitro.kernel.random_play import play_at_random
from arbitro.replay.titles import TITLE_IDS
from arbitro.server.storage.rows import CommandRow, RowMapper
from tests.support.random_games import starter_game


def digest_of_game(title_id, seed, reloading):
    game, rng, mapper = starter_game(title_id, seed), Random(seed), RowMapper()
    stored, digest = [], hashlib.sha256()
    while True:
        for command in game.commands[len(stored) :]:
            row = mapper.to_stored_event(CommandRow(title_id, command, ""))
            stored.append(mapper.to_domain_event(row).command)
            digest.update(repr(command).encode())
        if game.state.over:
            return digest.hexdigest()
        if reloading:
            game = Game(game.title, stored)
        play_at_random(game, rng)


@pytest.mark.parametrize("title_id", TITLE_IDS)
@pytest.mark.parametrize("games", [2, pytest.param(25, marks=pytest.mark.slow)])
def test_reloading_at_every_decision_under_another_hash_seed_gives_the_same_events(title_id, games):
    def digests(hash_seed, reloading):
        program = (
            "from tests.kernel.test_reloading import digest_of_game\n"
            f"for seed in range({games}): print(digest_of_game({title_id!r}, seed, {reloading}))"
        )
        return subprocess.check_output(
            [sys.executable, "-c", program],
            cwd=Path(__file__).parents[2],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
        ).split()

    uninterrupted = digests("1", reloading=False)
    assert len(set(uninterrupted)) == games
    assert digests("2", reloading=True) == uninterrupted
