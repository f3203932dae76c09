"""A store's two keys: the one that encrypts its rows, and the one that signs its records."""

import base64
import binascii
from typing import Final

from eventsourcing.cryptography import AESCipher
from eventsourcing.utils import Environment

from arbitro.replay.signing import SigningKey
from arbitro.server.cannot_serve import CannotServeError
from arbitro.server.storage.sqlite_file import SqliteFile, write_privately

_STORE_KEY_BYTES: Final = 32


def cipher_for(store_key: str) -> AESCipher | None:
    if not store_key:
        return None
    try:
        usable = len(base64.b64decode(store_key.strip(), validate=True)) == _STORE_KEY_BYTES
    except (binascii.Error, ValueError):
        usable = False
    if not usable:
        raise CannotServeError("the store key must be 32 bytes in base64: openssl rand -base64 32")
    return AESCipher(Environment("", {AESCipher.CIPHER_KEY: store_key.strip()}))


def signing_key_from(pem: bytes, origin: str) -> SigningKey:
    try:
        return SigningKey(pem)
    except (ValueError, TypeError):
        raise CannotServeError(f"{origin} is not an unencrypted Ed25519 key in PEM") from None


def signing_key_beside(store: SqliteFile) -> SigningKey:
    """The key in the file named after the store, which is made on first use."""
    path = store.key_file
    try:
        if not path.exists():
            write_privately(path, lambda draft: draft.write_bytes(SigningKey().pem()))
        return signing_key_from(path.read_bytes(), str(path))
    except OSError as error:
        raise CannotServeError(f"cannot use {path} as the signing key: {error.strerror}") from None
