import json
import re
import shlex
from pathlib import Path

import pytest

from arbitro.cli import main
from tests.support.decklists import LUKE

MANUAL = Path(__file__).parents[2] / "docs" / "decks.md"


@pytest.fixture(autouse=True)
def lists(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("legal.txt").write_text(LUKE, "utf-16")
    Path("illegal.txt").write_text(LUKE + "2 SOR_220", "utf-8")
    Path("unknown.txt").write_text(LUKE + "1 \x1b[2JNobody", "utf-8")
    Path("prose.txt").write_text("Dear judge", "utf-8")


@pytest.fixture
def check(capsys):
    def run(arguments):
        code = main(["deck", "check", "--game", "swu", *arguments.split()])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("file", "code", "legal"),
    [
        ("legal.txt", 0, True),
        ("vader", 0, True),
        ("illegal.txt", 1, False),
        ("unknown.txt", 2, None),
        ("prose.txt", 2, None),
        ("missing.txt", 2, None),
        (".", 2, None),
    ],
)
def test_the_exit_code_and_the_json_give_the_verdict(check, file, code, legal):
    exit_code, out, _ = check(f"{file} --json")
    ruling = json.loads(out)
    assert (exit_code, ruling["legal"], bool(ruling["problems"])) == (code, legal, not legal)


def test_the_json_lists_cards_and_problems(check):
    ruling = json.loads(check("illegal.txt --json --lang es")[1])
    assert ruling["playable"] is True
    assert ruling["cards"][0].items() >= {"id": "SOR_005", "count": 1, "section": "leader"}.items()
    (problem,) = ruling["problems"]
    assert (problem["code"], problem["line"]) == ("too-many-copies", LUKE.count("\n") + 1)
    assert "4 copias" in problem["message"]


def test_every_file_is_checked_and_the_gravest_outcome_is_the_exit_code(check):
    assert check("illegal.txt legal.txt")[0] == 1
    code, out, err = check("missing.txt illegal.txt legal.txt --json")
    assert [json.loads(line)["legal"] for line in out.splitlines()] == [None, False, True]
    assert (code, err) == (2, "arbitro: cannot read missing.txt: No such file or directory\n")


def test_a_file_wins_over_a_starter_deck_of_its_name(check):
    Path("illegal.txt").rename("luke")
    assert check("luke")[0] == 1


def test_a_mistyped_starter_deck_gets_the_choices(check):
    assert "the starter decks are luke, vader" in check("lukes")[2]


def test_a_list_cannot_steer_the_terminal(check):
    out = check("unknown.txt")[1]
    assert "Nobody" in out
    assert "\x1b" not in out


def test_without_a_date_a_format_is_judged_today(check):
    assert check("luke --format eternal")[0] == 0
    assert check("luke --format Premier")[0] == 1
    assert check("luke --format premier --date 2025-01-01")[0] == 0


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--format modern", "choose from premier"),
        ("--format premier --date 01/02/2026", "YYYY-MM-DD"),
        ("--date 2026-01-02", "need a --format"),
        ("--format premier --suspensions missing.csv", "cannot read missing.csv"),
        ("--format premier --suspensions prose.txt", "line 1 of the suspension list"),
    ],
)
def test_bad_options_get_no_verdict(check, options, cause):
    code, out, err = check(f"luke {options}")
    assert (code, out) == (2, "")
    assert cause in err


def test_the_manual_shows_what_the_command_prints(capsys):
    steps = re.findall(r"^\$ (.*)\n((?:[^$`].*\n)*)", MANUAL.read_text("utf-8"), re.M)
    assert steps
    for command, shown in steps:
        program, *arguments = shlex.split(command)
        if program == "cat":
            Path(*arguments).write_text(shown, "utf-8")
        else:
            main(arguments)
            assert capsys.readouterr().out == shown
