import os
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from arbitro.client import Client
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.verification import verify_record
from tests.support.served_games import ServedGame

SERVER = """
import sys
from arbitro.server import serve
announce = lambda serving: print(serving.address, serving.organiser_token, flush=True)
serve("127.0.0.1:0", sys.argv[1], on_ready=announce)
"""


@contextmanager
def server_process(store, hash_seed):
    command = [sys.executable, "-c", SERVER, store]
    environment = {**os.environ, "PYTHONHASHSEED": hash_seed}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        try:
            yield process, *process.stdout.readline().split()
        finally:
            process.kill()


def a_card_is_asking(view):
    return any(decision.source and decision.kind != "action" for decision in view.decisions)


def game_in_a_cards_choices(organiser, title):
    while True:
        game = ServedGame(organiser, title)
        rulings = game.play_to_first_action()
        rulings += game.play_until(lambda view: view.standing.over or a_card_is_asking(view))
        if not organiser.result(game.id).standing.over:
            return game, rulings


@pytest.mark.slow
@pytest.mark.parametrize("title", TITLE_IDS)
def test_a_server_killed_amid_a_cards_choices_comes_back_at_the_same_decision(title, store):
    with server_process(store, "1") as (process, address, token), Client(address, token) as first:
        game, rulings = game_in_a_cards_choices(first, title)
        views = {viewer: game.view(viewer) for viewer in game.tokens}
        process.kill()
        assert process.wait() == -signal.SIGKILL

    with server_process(store, "2") as (process, address), Client(address, token) as second:
        game.organiser = second
        assert {viewer: game.view(viewer) for viewer in game.tokens} == views
        rulings += game.play_until(
            lambda view: view.standing.over or view.decisions[0].kind == "action"
        )
        record = game.client("judge").export_record(game.id)
        process.terminate()
        assert process.wait() == 0
    assert verify_record(record, receipts=[ruling.receipt for ruling in rulings]).ok
