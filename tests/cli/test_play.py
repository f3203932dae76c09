import io
import re
import shlex
import socket
import subprocess
import sys

import pytest

from arbitro.cli import main
from arbitro.replay.record import read_record
from arbitro.replay.verification import verify_record
from arbitro.server import background_server
from tests.support.keyboard_player import KeyboardPlayer


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("ARBITRO_TOKEN", raising=False)


@pytest.fixture
def play(monkeypatch, capsys):
    def run(arguments, **habits):
        player = KeyboardPlayer(capsys, **habits)
        monkeypatch.setattr(sys, "stdin", player)
        assert main(["play", *shlex.split(arguments)]) == 0
        return player.look()

    return run


@pytest.mark.parametrize(
    ("arguments", "ending"),
    [
        ("--game swu", r"^(.* wins|The game is a draw): "),
        ("--game pokemon --opponent sensible --lang es", r"^(Gana .*|Empate): "),
        pytest.param(
            "--game swu --opponent person", r"^(.* wins|.* draw): ", marks=pytest.mark.slow
        ),
        pytest.param("--game pokemon", r"^(.* wins|.* draw): ", marks=pytest.mark.slow),
    ],
)
def test_a_whole_game_is_played_and_its_record_kept(play, tmp_path, arguments, ending):
    screen = play(arguments, closing=["y", "kept"])
    assert re.search(ending, screen, re.M)
    (record,) = (tmp_path / "kept").iterdir()
    verdict = verify_record(record)
    assert (verdict.ok, verdict.finished) == (True, True)


def test_with_no_arguments_it_asks_which_game_and_ends_with_the_input(play, tmp_path):
    screen = play("", opening=["chess", "2"], answers=0, closing=[""])
    assert screen.count("Which game?") == 2
    assert "Star Wars: Unlimited: Player 1 against Bot." in screen
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("typed", ["", "99", "-1", "1.5", "one", "1=1", "9" * 5000, "\x1b[2J"])
def test_what_is_not_an_answer_is_asked_again(play, typed):
    screen = play("--game swu", opening=[typed, "quit"])
    assert screen.count("That is not an answer") == 1
    assert "\x1b" not in screen


def test_an_illegal_answer_is_rejected_with_its_rule(play):
    screen = play("--game swu", opening=["1 1", "quit"])
    assert "Rejected: Each option can be picked only once. [REF.4]" in screen


def test_help_board_and_conceding_work_at_any_question(play):
    screen = play("--game swu", opening=["help", "board", "concede", "n", "concede", "y"])
    assert "give up the game" in screen
    assert screen.count("Ground arena") == 2
    assert screen.count("Bot wins: the opponent concedes.") == 1


def test_quitting_keeps_an_unfinished_record_if_asked(play, tmp_path):
    play("--game pokemon --name Norte --out kept", opening=["quit"])
    game = read_record(tmp_path / "kept" / "pokemon.jsonl").game()
    assert (game.state.names["p1"], game.state.over) == ("Norte", False)


def test_a_folder_that_cannot_be_written_is_asked_for_again(play, tmp_path):
    (tmp_path / "file").touch()
    play("--game swu", opening=["quit"], closing=["y", "file", ""])
    assert verify_record(tmp_path / "swu.jsonl").ok


def test_two_people_at_one_keyboard_each_see_only_their_own_opening_hand(play):
    screen = play("--game swu --opponent person", answers=14)
    first, *turns = re.split(r"(Player \d), press Enter when only you", screen)
    assert {"Player 1", "Player 2"} == set(re.findall(r"(Player \d) draws 6 cards:", screen))
    for player, shown in [("Player 1", first), *zip(turns[::2], turns[1::2], strict=True)]:
        assert set(re.findall(r"(Player \d) draws 6 cards:", shown)) <= {player}
        assert set(re.findall(r"^(Player \d) · ", shown, re.M)) <= {player}


def test_an_organiser_token_creates_a_game_that_can_be_resumed(play, monkeypatch):
    with background_server() as serving:
        monkeypatch.setenv("ARBITRO_TOKEN", serving.organiser_token)
        screen = play(f"--server {serving.address} --game swu", answers=0)
        (resume,) = re.findall(r"arbitro play (.*)", screen)
        question = re.findall(r"^Player 1 · .*", screen, re.M)[-1]
        assert question in play(resume, answers=0)


@pytest.mark.slow
def test_a_guest_joins_with_the_printed_command_and_both_keep_the_record(tmp_path):
    def start(arguments):
        command = [sys.executable, "-m", "arbitro.cli", "play", *shlex.split(arguments)]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    with start("--game pokemon --opponent remote --out host") as host:
        invitation = next(line for line in host.stdout if "arbitro play" in line)
        with start(invitation.replace("arbitro play", "--out guest")) as guest:
            try:
                next(line for line in guest.stdout if "against" in line)
                for each in (host, guest):
                    each.stdin.write("concede\ny\n")
                    each.stdin.flush()
                screens = [each.communicate(timeout=60)[0] for each in (host, guest)]
            finally:
                host.kill()
                guest.kill()
    assert (host.returncode, guest.returncode) == (0, 0)
    assert all("wins: the opponent concedes." in screen for screen in screens)
    kept = {(tmp_path / who / "pokemon.jsonl").read_bytes() for who in ("host", "guest")}
    assert len(kept) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--join 1", "need a --server"),
        ("--server {address}", "ARBITRO_TOKEN"),
        ("--server {address} --token wrong --game swu", "did not issue that token"),
        ("--server {address} --token t --join 1 --deck luke", "--join takes no --deck"),
        ("--listen {address} --game swu", "cannot listen on"),
        ("--game swu --deck missing.txt", "cannot read missing.txt"),
        ("--game swu --name '\x1b[2J'", "control character"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(arguments, cause, capsys, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    with background_server() as serving:
        assert main(["play", *shlex.split(arguments.format(address=serving.address))]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.slow
def test_an_address_with_no_server_is_named(capsys):
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{reserved.getsockname()[1]}"
        assert main(["play", "--server", address, "--token", "t", "--join", "1"]) == 2
    assert capsys.readouterr().err == f"arbitro: no Arbitro server answers at {address}\n"
