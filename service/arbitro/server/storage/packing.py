"""Compresses a row. Rows are short, so zlib is primed with the words that most of them have."""

import zlib
from typing import Final

import msgspec

_USUAL_WORDS: Final = """
    CardsLookedAt DeckShuffled order ResourcesExhausted exhausted amount key cards TurnEnded
    TurnStarted turn working operation set value cause target CardDiscarded origin hand count
    CardDrawn ability Choose picks subset source options minimum maximum card handle card_id sight
    first_sequence entries type IntentAccepted player p1 decision intent type DecisionRequested
    decision number player p2 kind action prompt action rule time request_id engine head
"""
_DICTIONARY: Final = b"".join(map(msgspec.msgpack.encode, _USUAL_WORDS.split()))
"""Permanent: a stored row can be read only with these very bytes."""

_WINDOW_BITS: Final = 13
_MEMORY_LEVEL: Final = 4
"""Below zlib's defaults, whose tables take longer to clear than a row takes to compress."""


def compress(data: bytes) -> bytes:
    packer = zlib.compressobj(wbits=_WINDOW_BITS, memLevel=_MEMORY_LEVEL, zdict=_DICTIONARY)
    return packer.compress(data) + packer.flush()


def decompress(packed: bytes) -> bytes:
    """Raises `ValueError` unless it is given the whole of what `compress` gave."""
    unpacker = zlib.decompressobj(_WINDOW_BITS, _DICTIONARY)
    try:
        data = unpacker.decompress(packed)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("the row is cut short")
    return data
