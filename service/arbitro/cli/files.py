"""Reading a text file however it was saved."""

import codecs
import sys
from pathlib import Path
from typing import Final

from arbitro.cli.exits import InputError

MAX_BYTES: Final = 2_000_000
_BYTE_ORDER_MARKS: Final = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


def read_text(path: str, max_bytes: int = MAX_BYTES) -> str:
    """The text of a file, or of standard input for `-`, with `\\n` for each line ending."""
    try:
        if path == "-":
            data = sys.stdin.buffer.read(max_bytes + 1)
        else:
            with Path(path).open("rb") as file:
                data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > max_bytes:
        raise InputError(f"cannot read {path}: it is larger than {max_bytes:,} bytes")
    text = _decoded(data)
    if text is None or "\0" in text:
        raise InputError(f"cannot read {path}: it is not text in UTF-8, UTF-16 or Windows-1252")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decoded(data: bytes) -> str | None:
    for encoding in _likely_encodings(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return (encoding,)
    # In UTF-16 without its mark, every other byte of Latin text is zero.
    if data[1::2].count(0) > len(data) / 4:
        return ("utf-16-le",)
    if data[::2].count(0) > len(data) / 4:
        return ("utf-16-be",)
    return ("utf-8", "cp1252")
