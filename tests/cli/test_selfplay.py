import json
import os
import subprocess
import sys

import pytest

from arbitro.cli import main
from arbitro.kernel.events import DecisionRequested
from arbitro.kernel.history import moments
from arbitro.replay.record import read_record
from arbitro.replay.titles import TITLE_IDS, title_named
from arbitro.replay.verification import verify_record


@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_the_totals_are_those_of_the_records(title_id, tmp_path, capsys):
    assert main(["selfplay", "--game", title_id, "--games=2", f"--out={tmp_path}", "--json"]) == 0
    totals, records = json.loads(capsys.readouterr().out), list(tmp_path.iterdir())
    events = [m.event for path in records for m in moments(read_record(path).commands)]
    asked = [e for e in events if isinstance(e, DecisionRequested) and e.decision.kind == "action"]
    assert (totals["games"], totals["finished"]) == (2, 2)
    assert (totals["events"], totals["actions"]) == (len(events), len(asked))
    assert totals["cpu_seconds"] > 0
    assert [verify_record(path).ok for path in records] == [True, True]


@pytest.mark.slow
@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_the_seed_alone_decides_the_games(title_id, tmp_path):
    def chains(seed, hash_seed):
        out = tmp_path / f"{seed}-{hash_seed}"
        options = ["--game", title_id, "--games=3", f"--seed={seed}", f"--out={out}"]
        command = [sys.executable, "-m", "arbitro.cli", "selfplay", *options]
        subprocess.run(command, env=os.environ | {"PYTHONHASHSEED": hash_seed}, check=True)
        return {path.name: path.read_bytes().splitlines()[:-1] for path in out.iterdir()}

    assert chains(7, "1") == chains(7, "2") != chains(8, "1")


def test_an_earlier_record_is_never_overwritten(tmp_path):
    (tmp_path / "swu-0001.jsonl").write_text("mine")
    assert main(["selfplay", "--game=swu", "--games=1", f"--out={tmp_path}"]) == 0
    assert (tmp_path / "swu-0001.jsonl").read_text() == "mine"
    assert verify_record(tmp_path / "swu-0001-2.jsonl").ok


def test_an_illegal_deck_is_refused_by_name_with_exit_1(tmp_path, capsys):
    (tmp_path / "short.txt").write_text("4 Dreepy TWM 128\n")
    assert main(["selfplay", "--game=pokemon", f"--deck={tmp_path / 'short.txt'}"]) == 1
    assert "short.txt: The deck must have exactly 60 cards" in capsys.readouterr().err


def test_an_unplayable_card_is_refused_by_name(tmp_path, capsys, monkeypatch):
    catalogue = title_named("pokemon").catalogue
    declared = catalogue.declared
    monkeypatch.setattr(catalogue, "declared", lambda id: None if id == "TWM_128" else declared(id))
    assert main(["selfplay", "--game=pokemon", "--deck=dragapult"]) == 2
    assert "Dreepy" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--games=0"], "above 0"),
        (["--games=many"], "above 0"),
        (["--deck=leia"], "the starter decks are luke, vader"),
        (["--deck=luke"] * 3, "two decks"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(options, cause, capsys):
    assert main(["selfplay", "--game=swu", *options]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
