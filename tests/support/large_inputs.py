"""Input that is small to send and large to hold."""

import gzip

from arbitro.replay.chain import canonical, salt_for
from arbitro.replay.record import write_record
from arbitro.replay.signing import SigningKey
from tests.support.recorded_games import SECRET, new_game, rechained

MIB = 1 << 20
MEMORY_CAP = 1024 * MIB
HEADER = b'{"header":{"format":1}}\n'


def zipped_spaces(mebibytes):
    return gzip.compress(b" " * MIB) * mebibytes


def empty_lists(count):
    """A record's line that holds a square of them, so that no one list is long."""
    row = b"[" + b",".join([b"[]"] * count) + b"]"
    return b'{"entry":{"a":[' + b",".join([row] * count) + b"]}}\n"


def signed_record_with(events):
    """A new game and then these events, in proto3 JSON, under a chain and a seal that hold."""
    key = SigningKey()
    *lines, seal = write_record(new_game("swu"), key).splitlines()
    for n, event in enumerate(events, len(lines)):
        envelope = {"sequence": n, "intent_sequence": n, "cause": {"rule": "1"}, "event": event}
        lines.append(canonical({"entry": {"envelope": envelope, "salt": salt_for(SECRET, n)}}))
    return b"\n".join(rechained([*lines, seal], key))


def blank_cards_shown(events):
    """The events that take the most memory for their size."""
    shown = {"cards_revealed": {"player": "PLAYER_P1", "cards": [{}] * 2000}}
    return signed_record_with([shown] * events)
