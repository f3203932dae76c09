import re
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from arbitro.cli import main
from tests.support.browser import answer_by_tapping

pytestmark = pytest.mark.slow

PROGRAM = Path(sys.executable).with_name("arbitro")


@contextmanager
def links_of(*words):
    command = [PROGRAM, *words, "--listen", "127.0.0.1:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            links = []
            while (line := process.stdout.readline()) and "Ctrl-C" not in line:
                links += [word for word in line.split() if word.startswith("http://")]
            yield links
        finally:
            process.terminate()
    assert process.returncode == 0


def test_the_last_line_of_the_demo_opens_its_games(device, tmp_path, capsys):
    assert main(["demo", "--out", str(tmp_path / "two games")]) == 0
    _, *words = shlex.split(capsys.readouterr().out.splitlines()[-1])
    with links_of(*words) as links:
        drawn = set()
        for link in links:
            page = device().open(link)
            expect(page.locator(".status")).to_contain_text(re.compile("wins|A draw"))
            drawn.add(page.locator(".table").get_attribute("class"))
            page.close()
    assert drawn == {"table pokemon", "table swu"}


def test_the_random_opponent_answers_a_seat(device):
    with links_of("console", "--play", "swu") as (seat, _spectator, _judge):
        page, rng = device("phone").open(seat), Random(1)
        for _ in range(8):
            number = page.locator(".decision").get_attribute("data-number")
            decision = page.locator(f".decision[data-number='{number}']")
            answer_by_tapping(decision, rng)
            decision.wait_for(state="detached")
        expect(page.locator(".moment")).to_contain_text("Round")
        expect(page.locator(".narration [data-level=action]", has_text="Bot")).not_to_have_count(0)
        page.close()


def test_a_file_that_is_no_record_is_refused_by_name(tmp_path, capsys):
    path = tmp_path / "notes.jsonl"
    path.write_text("Table 4 called twice\n")
    assert main(["console", str(path), "--listen", "127.0.0.1:0"]) == 2
    assert str(path) in capsys.readouterr().err
