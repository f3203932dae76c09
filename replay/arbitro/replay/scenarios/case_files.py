"""Reading cases from a file: one JSON object, an array, or one to a line; gzipped or not."""

import gzip
import json
import re
import zlib
from pathlib import Path
from typing import Any, Final

MAX_BYTES: Final = 64_000_000
"""Of a file, once it is unzipped."""

_GZIP_MARK: Final = b"\x1f\x8b"
_BLANK: Final = re.compile(r"[\s\ufeff]*")


class CaseFileError(ValueError):
    """The file cannot be read as cases."""


def read_cases(path: str | Path) -> list[dict[str, Any]]:
    try:
        cases = _values(_text(_contents(Path(path))))
    except CaseFileError as error:
        raise CaseFileError(f"cannot read {path}: {error}") from None
    if not cases:
        raise CaseFileError(f"cannot read {path}: it holds no case")
    if not all(isinstance(case, dict) for case in cases):
        raise CaseFileError(f"cannot read {path}: each case must be a JSON object")
    return cases


def _contents(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            zipped = file.peek(2).startswith(_GZIP_MARK)
            data = (gzip.GzipFile(fileobj=file) if zipped else file).read(MAX_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise CaseFileError("it is a damaged gzip file") from None
    except OSError as error:
        raise CaseFileError(error.strerror) from None
    if len(data) > MAX_BYTES:
        raise CaseFileError(f"it holds more than {MAX_BYTES:,} bytes")
    return data


def _text(data: bytes) -> str:
    for encoding in (json.detect_encoding(data), "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise CaseFileError("it is not text in UTF-8, UTF-16 or Windows-1252")


def _values(text: str) -> list[Any]:
    decoder, values, place = json.JSONDecoder(), [], _skip_blanks(text, 0)
    while place < len(text):
        try:
            value, end = decoder.raw_decode(text, place)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            raise CaseFileError(f"it is not JSON at {where}: {error.msg}") from None
        except (RecursionError, ValueError):
            raise CaseFileError("its JSON is nested too deeply, or has too long a number") from None
        values += value if isinstance(value, list) else [value]
        place = _skip_blanks(text, end)
    return values


def _skip_blanks(text: str, place: int) -> int:
    blanks = _BLANK.match(text, place)
    return blanks.end() if blanks else place
