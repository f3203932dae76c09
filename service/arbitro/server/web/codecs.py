"""Messages as bytes or JSON. A request is parsed inside its call, which logs a bad one."""

import json
import re
import textwrap
from functools import partial
from typing import Final

from google.protobuf import json_format
from google.protobuf.message import Message

from arbitro.server.calls import Parse, parse_binary
from arbitro.server.limits import MAX_JSON_VALUES
from arbitro.server.refusals import malformed

_LONGEST_COMPLAINT: Final = 500
_STRING: Final = re.compile(r'"(?:[^"\\]++|\\.)*+"?')


class BinaryCodec:
    def name(self) -> str:
        return "proto"

    def encode(self, message: Message) -> bytes:
        return message.SerializeToString()

    def decode(self, data: bytes | bytearray, message_class: type[Message]) -> Parse:
        return partial(parse_binary, bytes(data))


class JsonCodec:
    """Refuses unknown fields and enum names: in JSON they are typing mistakes."""

    def name(self) -> str:
        return "json"

    def encode(self, message: Message) -> bytes:
        return json_format.MessageToJson(message, indent=None, ensure_ascii=False).encode()

    def decode(self, data: bytes | bytearray, message_class: type[Message]) -> Parse:
        return partial(_parse_json, data)


def _parse_json(data: bytes | bytearray, request_type: type[Message]) -> Message:
    try:
        text = data.decode(json.detect_encoding(data)).strip() or "{}"
        if not text.startswith("{"):
            raise json_format.ParseError("send a JSON object")
        if _has_too_many_values(text) and _has_too_many_values(_STRING.sub("", text)):
            raise json_format.ParseError(f"JSON has at most {MAX_JSON_VALUES:,} values")
        return json_format.Parse(text, request_type())
    except (json_format.ParseError, UnicodeError) as error:
        said = str(error)[: 2 * _LONGEST_COMPLAINT]
        cause = textwrap.shorten(said, _LONGEST_COMPLAINT).encode("unicode_escape").decode()
        raise malformed(f"the request is not a {request_type.__name__}: {cause}") from None


def _has_too_many_values(text: str) -> bool:
    """Each value is turned into protobuf in Python, on the event loop, before any token is read."""
    return sum(map(text.count, "{[,")) > MAX_JSON_VALUES
