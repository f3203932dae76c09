"""Records: one game in one signed file of JSON Lines, as docs/records.md specifies."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any, Final, NamedTuple

import msgspec
from google.protobuf import json_format

from arbitro.kernel.events import GameCreated
from arbitro.kernel.game import Game
from arbitro.kernel.history import Command, Entry
from arbitro.kernel.messages import Cause
from arbitro.kernel.title import Title
from arbitro.replay.chain import canonical, chained_entries, first_head
from arbitro.replay.signing import SigningKey
from arbitro.replay.titles import TITLE_IDS, title_named
from arbitro.replay.wire.converter import WireError, from_proto
from arbitro.replay.wire.envelopes import Envelope
from arbitro.v1 import records_pb2

FORMAT: Final = 1
MAX_RECORD_BYTES: Final = 64 * 1024 * 1024
MAX_RECORD_LINES: Final = 500_000

_UPGRADE: Final = "upgrade Arbitro to read it"


class UnreadableRecordError(ValueError):
    """The file is not a record that this version can read."""


class NewerRecordError(UnreadableRecordError):
    """The record comes from a later version of Arbitro."""


class DamagedRecordError(UnreadableRecordError):
    """The file is a record, but the line of event `sequence` is not what a record holds."""

    def __init__(self, sequence: int, problem: str) -> None:
        super().__init__(f"event {sequence} {problem}")
        self.sequence = sequence


class RecordLines(NamedTuple):
    """A record as bare JSON objects. A line that is not an entry stands as an empty one."""

    header: dict[str, Any]
    entries: list[dict[str, Any]]
    seal: dict[str, Any] | None


@dataclass(frozen=True)
class Record:
    """A game's history, read but not verified. The first command holds the secret."""

    title: Title[Any]
    commands: tuple[Command, ...]

    @property
    def created(self) -> GameCreated:
        event = self.commands[0].opening
        assert isinstance(event, GameCreated)
        return event

    def game(self) -> Game[Any]:
        try:
            return Game(self.title, self.commands)
        except Exception as error:  # Anyone can write a record, so it may hold any nonsense.
            raise UnreadableRecordError("the record's events do not fit together") from error


class _RecordEntry(msgspec.Struct, frozen=True):
    envelope: Envelope
    request_id: str
    engine: str


def write_record(game: Game[Any], key: SigningKey) -> bytes:
    """The record of a game so far."""
    return seal_commands(game.commands, key)


def seal_commands(commands: Sequence[Command], key: SigningKey, promised_head: str = "") -> bytes:
    """The record of a game's first commands.

    A server seals the head that it gave as a receipt, so that it never vouches for a store that
    was altered since.
    """
    game_id, secret = commands[0].originator_id, commands[0].secret
    header = {"format": FORMAT, "game_id": game_id, "secret": secret.hex()}
    entries: list[dict[str, Any]] = []
    head = first_head(game_id)
    for command in commands:
        entries += chained_entries(command, secret, head)
        head = entries[-1]["hash"]
    receipt = {"sequence": len(entries), "head": promised_head or head}
    seal: dict[str, Any] = {"receipt": receipt, "public_key": key.public_key}
    seal["signature"] = key.sign(signed_bytes(header, seal))
    lines = [{"header": header}, *({"entry": entry} for entry in entries), {"seal": seal}]
    return b"".join(canonical(line) + b"\n" for line in lines)


def signed_bytes(header: Mapping[str, Any], seal: Mapping[str, Any]) -> bytes:
    unsigned = {name: value for name, value in seal.items() if name != "signature"}
    return canonical({"header": header, "seal": unsigned})


def read_record(source: bytes | Path) -> Record:
    """Read a record or its file, checking neither hashes nor rules."""
    return decode_record(split_record(source))


def split_record(source: bytes | Path) -> RecordLines:
    texts = [line for line in _text_of(source).split("\n") if line.strip()]
    header = _member(texts[0], "header") if texts else {}
    version = header.get("format")
    if not isinstance(version, int) or version < 1:
        if any(_member(text, "entry") for text in texts[:3]):
            raise DamagedRecordError(1, "does not follow a record's header")
        raise UnreadableRecordError("not an Arbitro record: it does not begin with a header")
    if version > FORMAT:
        raise NewerRecordError(f"the record is in format {version}, not {FORMAT}: {_UPGRADE}")
    seal = _member(texts[-1], "seal") or None
    entries = [_member(text, "entry") for text in (texts[1:-1] if seal else texts[1:])]
    return RecordLines(header, entries, seal)


def decode_record(lines: RecordLines) -> Record:
    entries = [_decode_entry(entry, sequence) for sequence, entry in enumerate(lines.entries, 1)]
    created = entries[0].envelope.event if entries else None
    if not isinstance(created, GameCreated):
        raise DamagedRecordError(1, "is not the creation of a game")
    if created.title not in TITLE_IDS:
        raise NewerRecordError(f"the record is of an unknown card game: {_UPGRADE}")
    requests = groupby(entries, lambda entry: entry.envelope.intent_sequence)
    commands = [
        _command(lines.header, version, list(group))
        for version, (_, group) in enumerate(requests, 1)
    ]
    return Record(title_named(created.title), tuple(commands))


def secret_of(header: Mapping[str, Any]) -> bytes:
    try:
        return bytes.fromhex(header.get("secret", ""))
    except (TypeError, ValueError):
        raise DamagedRecordError(1, "follows a header whose secret is not in hex") from None


def _text_of(source: bytes | Path) -> str:
    if isinstance(source, Path):
        try:
            with source.open("rb") as file:
                return _text_of(file.read(MAX_RECORD_BYTES + 1))
        except OSError as error:
            raise UnreadableRecordError(f"cannot read {source}: {error.strerror}") from None
    if len(source) > MAX_RECORD_BYTES or source.count(b"\n") > MAX_RECORD_LINES:
        limits = f"{MAX_RECORD_BYTES >> 20} MiB and {MAX_RECORD_LINES:,} lines"
        raise UnreadableRecordError(f"a record is at most {limits}")
    return source.decode(json.detect_encoding(source), errors="replace")


def _member(text: str, name: str) -> dict[str, Any]:
    """The object on a line of the form {name: {...}}, or an empty one."""
    try:
        line = msgspec.json.decode(text, type=dict[str, dict[str, Any]])
    except (msgspec.DecodeError, RecursionError):
        return {}
    return line.get(name, {}) if len(line) == 1 else {}


def _decode_entry(fields: dict[str, Any], sequence: int) -> _RecordEntry:
    try:
        entry = from_proto(_parse_entry(fields, sequence), _RecordEntry)
    except (json_format.ParseError, WireError):
        raise DamagedRecordError(sequence, "is unreadable") from None
    if entry.envelope.event is None or entry.envelope.sequence != sequence:
        raise DamagedRecordError(sequence, "is missing or unreadable")
    return entry


def _parse_entry(fields: dict[str, Any], sequence: int) -> records_pb2.RecordEntry:
    try:
        return json_format.ParseDict(fields, records_pb2.RecordEntry())
    except json_format.ParseError:
        # What parses once its unknown fields are ignored is newer, not damaged.
        json_format.ParseDict(fields, records_pb2.RecordEntry(), ignore_unknown_fields=True)
    raise NewerRecordError(f"event {sequence} is not one that this version knows: {_UPGRADE}")


def _command(header: Mapping[str, Any], version: int, entries: list[_RecordEntry]) -> Command:
    first = entries[0]
    envelopes = [entry.envelope for entry in entries]
    return Command(
        str(header.get("game_id", "")),
        version,
        first.envelope.sequence,
        tuple(Entry(e.event, e.cause or Cause()) for e in envelopes if e.event),
        first.envelope.time,
        first.request_id,
        first.engine,
        secret_of(header) if version == 1 else b"",
    )
