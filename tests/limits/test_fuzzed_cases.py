"""Whatever a scenario case holds, it gets a verdict, and the referee does not fail on it."""

import json
import re
from functools import cache

import pytest

from arbitro.replay.boards import draw_board
from arbitro.replay.narration import Voice, narrate
from arbitro.replay.scenarios import CaseFileError, check_case, read_cases
from tests.support.fuzzing import fuzzed, mutated
from tests.support.outside_data import outside
from tests.support.python_examples import page

EXTRAS = {
    "swu": [
        *((name, True) for name in ("deployed", "flipped", "initiative_taken", "last_pass")),
        *(("id", card) for card in ("SOR_T01", "TWI_T01", "SOR_010", "SOR_023", "SOR_120", "")),
        ("damage", 40),
        ("owner", "p2"),
        ("controller", "p1"),
        ("upgrades", [{"uid": "extra", "id": "SOR_T02"}]),
        ("upgrades", [{"uid": "extra", "id": "SOR_164"}]),
        ("captured", [{"uid": "extra", "id": "SOR_164"}]),
        ("chance", [{"deck": "p1", "order": ["nobody"]}]),
    ],
    "pokemon": [
        *(("damage", amount) for amount in (-10, 5, 990)),
        ("conditions", ["asleep", "confused", "asleep"]),
        ("stadium", {"card": 0, "owner": "p1"}),
        ("winner", "p2"),
        ("shuffled", ["p1", "p2"]),
        ("coins", [True, False]),
    ],
}


@cache
def manual_cases():
    blocks = re.findall(r"^```json\n(.*?)^```", page("scenarios.md"), re.M | re.S)
    return dict(zip(EXTRAS, map(json.loads, blocks), strict=True))


@cache
def recorded_cases(title):
    return read_cases(
        outside(title, "cases", {"swu": "JTL", "pokemon": "TWM"}[title] + ".jsonl.gz")
    )


def check_mutation(title, case, rng):
    verdict = check_case(mutated(case, rng, EXTRAS[title]))
    assert verdict.ok != bool(verdict.reason)
    assert "the referee paused" not in verdict.reason, verdict.reason
    if game := verdict.game:
        assert list(narrate(game.title, game.commands, "judge", "es"))
        assert list(draw_board(Voice(game.title, "es"), game.title.board(game.state)))


@pytest.mark.parametrize("title", EXTRAS)
@fuzzed(100)
def test_a_changed_case_of_the_manual_gets_a_verdict(title, rng):
    check_mutation(title, manual_cases()[title], rng)


@pytest.mark.slow
@pytest.mark.parametrize("title", EXTRAS)
@fuzzed(150)
def test_a_changed_recorded_case_gets_a_verdict(title, rng):
    check_mutation(title, rng.choice(recorded_cases(title)), rng)


@fuzzed(100)
def test_a_damaged_array_of_cases_is_read_as_json_reads_it_or_refused(tmp_path_factory, rng):
    text = json.dumps([{"id": "ñ\\" * rng.choice([1, 2040, 20_000]), "n": [-1.5, True] * 9}] * 3)
    cut = rng.choice([0, len(text) - 1, text.index("}") + 1, rng.randrange(len(text))])
    text = (
        text[:cut] + rng.choice(["", "", ",", '"', "\\", "}", "1"]) + text[cut + rng.randrange(2) :]
    )
    path = tmp_path_factory.getbasetemp() / "cases.json"
    path.write_text(text)
    try:
        expected = json.loads(text)
    except ValueError:
        with pytest.raises(CaseFileError):
            read_cases(path)
    else:
        assert list(read_cases(path)) == expected
