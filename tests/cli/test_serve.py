import re
import signal
import socket
import subprocess
import sys

import pytest

from arbitro.cli import main
from arbitro.client import Client
from tests.support.served_games import starter_seats


def serve_until(stop, store, token=None):
    """Starts a server, creates a game on it and stops it. Gives the token, and what was printed."""
    options = ["--listen", "127.0.0.1:0", "--store", str(store)]
    command = [sys.executable, "-m", "arbitro.cli", "serve", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            shown = "".join(server.stdout.readline() for _ in range(2 if token else 3))
            token = token or shown.split()[-1]
            with Client(re.search(r"127\.0\.0\.1:\d+", shown)[0], token) as organiser:
                assert organiser.create_game("swu", *starter_seats("swu")).game_id
        finally:
            server.send_signal(stop)
        shown += server.stdout.read()
    assert server.returncode == 0
    return token, shown


def test_the_token_is_printed_once_and_a_signal_stops_the_server_cleanly(tmp_path, capsys):
    store = tmp_path / "games.db"
    token, first = serve_until(signal.SIGINT, store)
    assert main(["organiser-token", "main", "--store", str(store)]) == 0
    another = capsys.readouterr().out.split()[-1]
    _, second = serve_until(signal.SIGTERM, store, another)
    assert ("Organiser token" in first, "token" in second, another == token) == (True, False, False)


@pytest.mark.parametrize(
    ("listen", "store", "cause"),
    [
        ("127.0.0.1:{port}", "games.db", "already in use"),
        ("50051", "games.db", "give HOST:PORT"),
        ("127.0.0.1:0", "notes.txt", "notes.txt"),
        ("127.0.0.1:0", "", "{folder}"),
    ],
)
def test_what_cannot_be_served_is_one_line_and_exit_2(listen, store, cause, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("not a database, but long enough to be taken for one")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        listen = listen.format(port=taken.getsockname()[1])
        assert main(["serve", "--listen", listen, "--store", str(tmp_path / store)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause.format(folder=tmp_path) in line
