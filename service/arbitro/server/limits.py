"""How much a request may hold, and the checks of its plain fields."""

import re
from typing import Final

from arbitro.kernel.language import Language
from arbitro.replay.wire.converter import literals_by_number
from arbitro.server.refusals import malformed
from arbitro.v1 import language_pb2

MAX_MESSAGE_BYTES: Final = 1024 * 1024
MAX_JSON_VALUES: Final = 20_000
MAX_UNZIPPED_RECORD_BYTES: Final = 8 * 1024 * 1024
"""Hashes and salts do not shrink, so no true record that fits in a request comes to this."""
MAX_POSITION_BYTES: Final = 64 * 1024
MAX_RECEIPTS: Final = 10_000
MAX_READINGS: Final = 64
"""Calls that have a record in hand at once, and likewise calls that have decklists."""
MAX_FINDINGS: Final = 50
MAX_INTENT_BYTES: Final = 16 * 1024
MAX_DECKLIST_CHARACTERS: Final = 65_536
MAX_DECK_LINES: Final = 500
MAX_LISTS: Final = 1024
MAX_TABLES: Final = 512
MAX_MATCH_REQUESTS: Final = 200
MAX_SECONDS: Final = 24 * 60 * 60
MAX_NAME_CHARACTERS: Final = 100
MAX_NOTE_CHARACTERS: Final = 1000
MAX_REQUEST_ID_CHARACTERS: Final = 128

ID: Final = re.compile(r"[0-9a-z-]{1,64}")
"""The id of a game or a match. A server makes 32 hex digits, but a record brings its own."""

_CONTROLS: Final = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def checked_name(field: str, name: str, longest: int = MAX_NAME_CHARACTERS) -> str:
    """Text that is safe to show to other people."""
    if len(name) > longest:
        raise malformed(f"{field} is longer than {longest} characters")
    if _CONTROLS.search(name):
        raise malformed(f"{field} has a control character")
    return name


def checked_id(field: str, given: str) -> str:
    """One of the caller's own ids."""
    if not given.strip():
        raise malformed(f"{field} is required")
    return checked_name(field, given)


def checked_seconds(field: str, seconds: int, least: int = 1) -> int:
    if not least <= seconds <= MAX_SECONDS:
        raise malformed(f"{field} must be from {least} to {MAX_SECONDS}")
    return seconds


def checked_request_id(request_id: str) -> str:
    if not request_id:
        raise malformed("request_id is required, so that a retry is safe")
    return checked_name("request_id", request_id, MAX_REQUEST_ID_CHARACTERS)


def checked_position(field: str, position: int) -> int:
    if not 0 <= position < 1 << 62:
        raise malformed(f"{field} is not a position that this server gave")
    return position


def language_of(number: int) -> Language:
    """English, unless the caller asks for another language that the referee speaks."""
    languages: dict[int, Language] = literals_by_number(language_pb2.Language.DESCRIPTOR, Language)
    return languages.get(number, "en")
