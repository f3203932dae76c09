"""The real program, under a cap on its memory, given files past each limit and just under it."""

import gzip
import json
import subprocess
import sys

import pytest

from arbitro.kernel.table import MAX_EVENTS_PER_COMMAND
from arbitro.replay import record
from arbitro.replay.signing import SigningKey
from arbitro.replay.titles import TITLE_IDS
from arbitro.server.quotas import Quotas
from tests.support.large_inputs import (
    HEADER,
    MEMORY_CAP,
    MIB,
    empty_lists,
    signed_record_with,
    zipped_spaces,
)
from tests.support.recorded_games import finished_game
from tests.support.swu_cases import manual_case

WIDE = "😀".encode()
"""One such character makes Python keep four bytes for each character of a text."""
WIDE_LINE = WIDE + b"x" * 9999 + b"\n"
REWIND = {"game_rewound": {"judge": "Judge", "reason": "again", "to": 1}}
SHUFFLE = {"deck_shuffled": {"player": "PLAYER_P1", "count": 1, "order": [0] * 2000}}


def nested(depth):
    return b"[" * depth + b"]" * depth


def heavy_case():
    """Just under the length of a case, in the shape that takes the most memory."""
    row = b"[" + b",".join([nested(25)] * 1900) + b"]"
    return b'{"id":"' + WIDE + b'","a":[' + b",".join([row] * 50) + b"]}\n"


def case_with(**fields):
    return json.dumps(manual_case() | fields).encode()


RECORDS = {
    "larger than 64 MiB": lambda: zipped_spaces(4096),
    "4,194,304 opening brackets and commas": lambda: HEADER + empty_lists(400) * 139,
    "500,000 characters on line 2": lambda: HEADER + WIDE + b"x" * (63 * MIB),
    "60,000 events": lambda: HEADER + b"{}\n" * 60_002,
    "500,000 lines": lambda: HEADER + b"\n" * (63 * MIB),
    "nested more than 32 deep": lambda: HEADER + b'{"entry":{"a":' + nested(900) + b"}}",
    "500 rewinds and take-backs": lambda: signed_record_with([REWIND] * 501),
    "event 1 was altered": lambda: HEADER + empty_lists(400) * 13 + WIDE_LINE * 6000,
    "shuffles one card into two places": lambda: signed_record_with([SHUFFLE]),
}
CASES = {
    "more than 64,000,000 bytes": lambda: zipped_spaces(4096),
    "a case is longer than 5,000,000 characters": lambda: b'{"a":[' + b"[]," * 21_000_000 + WIDE,
    "more than 100,000 cases": lambda: b"[" + b"{}," * 21_000_000,
    "it is nested more than 32 deep": lambda: b'{"a":' * 10_000_000,
    "the case is nested more than 32 deep": lambda: case_with(note=json.loads(nested(33))),
    "a number with thousands of digits": lambda: b'{"id":' + b"9" * 60_000_000 + b"}",
    "a list of more than 2,000 items": lambda: case_with(steps=manual_case()["steps"] * 2001),
    "`start.p1` must be a side": lambda: heavy_case() + b" " * 59_000_000,
}
POSITIONS = {
    "at most 65,536 characters": lambda: b"a=[" + b"[]," * 600_000 + b"]",
    "at most 200 dots": lambda: b"a." * 32_000 + b"a=1",
    "nested more than 32 deep": lambda: b"a=" + nested(30_000),
    "a number with thousands of digits": lambda: b"turn=" + b"9" * 60_000,
    "at most 400 cards": lambda: (
        b'game="swu"\nturn=1\nplayer="p1"\nfirst="p1"\np2={}\np1.deck=[' + b"9999," * 13_000 + b"]"
    ),
}
DECKLISTS = {
    "at most 500 entries": lambda: b"3 SOR_238\n" * 9999,
    "expected a number of copies and a card": lambda: b"1 " + "\ufdfa".encode() * 600_000,
    "nested too deeply": lambda: b'{"deck":' + nested(400_000) + b"}",
    "up to 1000 cards; this one has 499500": lambda: b"999 SOR_238\n" * 500,
}


def refusal(*arguments, stdin=subprocess.DEVNULL):
    capped = ["sh", "-c", f'ulimit -d {MEMORY_CAP >> 10} && exec "$@"', "sh"]
    command = [*capped, sys.executable, "-m", "arbitro.cli", *map(str, arguments)]
    done = subprocess.run(command, stdin=stdin, capture_output=True, text=True, check=False)
    assert "Traceback" not in done.stderr
    assert done.returncode in (1, 2)
    return done.stdout + done.stderr


def each_of(inputs, command, name):
    return [pytest.param(command, name, *each, id=f"{name}: {each[0]}") for each in inputs.items()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "name", "cause", "content"),
    [
        *each_of(RECORDS, ["verify"], "game.jsonl"),
        *each_of(CASES, ["scenario"], "cases.json"),
        *each_of(POSITIONS, ["replay"], "table.toml"),
        *each_of(DECKLISTS, ["deck", "check", "--game", "swu"], "deck.txt"),
    ],
)
def test_a_file_is_refused_with_its_cause(tmp_path, command, name, cause, content):
    path = tmp_path / name
    path.write_bytes(content())
    said = refusal(*command, path)
    path.unlink()
    assert cause in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["verify", "/dev/stdin"], "larger than 64 MiB"),
        (["scenario", "/dev/stdin"], "more than 64,000,000 bytes"),
        (["deck", "check", "--game", "pokemon", "-"], "larger than 2,000,000 bytes"),
    ],
)
def test_endless_input_is_refused(arguments, cause):
    with subprocess.Popen(["yes", "{}"], stdout=subprocess.PIPE) as endless:
        assert cause in refusal(*arguments, stdin=endless.stdout)


@pytest.mark.parametrize("title", TITLE_IDS)
def test_the_longest_game_would_fit_in_a_record_twice(title):
    assert Quotas().events_per_game + MAX_EVENTS_PER_COMMAND < record.MAX_EVENTS
    game = finished_game(title)
    written, times = record.write_record(game, SigningKey()), 2 * record.MAX_EVENTS / game.sequence
    marks = sum(map(written.count, b"{[,"))
    assert times * max(len(written), marks * record.BYTES_PER_MARK) < record.MAX_RECORD_BYTES


def test_a_record_may_be_gzipped_once():
    once = gzip.compress(signed_record_with([]))
    assert record.read_record(once).created.title == "swu"
    with pytest.raises(record.UnreadableRecordError, match="damaged gzip"):
        record.read_record(gzip.compress(once))
