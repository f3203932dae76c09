"""The `eventsourcing` application on its SQLite file, and the signing key kept beside it."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, cast

from eventsourcing.application import Application
from eventsourcing.persistence import PersistenceError
from eventsourcing.utils import Environment, EnvType

from arbitro.replay.signing import SigningKey
from arbitro.server.rows import ACCESS_TOPIC, AccessRow, CommandRow, RowMapper

_OWNER_ONLY: Final = 0o600


class CannotServeError(Exception):
    """The server cannot start. The message says why, for the operator."""


class Store(Application[str]):
    """Reads and commits rows off the event loop. One thread writes, in the order asked."""

    name = "arbitro"

    def __init__(self, env: EnvType) -> None:
        self._writer = ThreadPoolExecutor(1, "arbitro-writer")
        super().__init__(env)

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Only our own settings: the library would also obey the process's environment."""
        return Environment(name, env)

    def construct_mapper(self) -> RowMapper:
        return RowMapper()

    async def commit(self, rows: Sequence[CommandRow | AccessRow]) -> None:
        """Store all of the rows durably, or none. `IntegrityError` if one is already there."""
        await asyncio.get_running_loop().run_in_executor(self._writer, self.events.put, rows)

    async def commands(self, game_id: str) -> list[CommandRow]:
        return await self._rows(game_id)

    async def access(self, key: str) -> AccessRow | None:
        return next(iter(await self._rows(key)), None)

    async def access_log(self, after: int, limit: int) -> list[tuple[int, AccessRow]]:
        """Access rows with their positions in the notification log."""
        found = await asyncio.to_thread(
            self.recorder.select_notifications,
            after,
            limit,
            topics=[ACCESS_TOPIC],
            inclusive_of_start=False,
        )
        return [(row.id, cast("AccessRow", self.mapper.to_domain_event(row))) for row in found]

    def close(self) -> None:
        self._writer.shutdown()
        super().close()

    async def _rows(self, originator_id: str) -> list[Any]:
        return await asyncio.to_thread(lambda: list(self.events.get(originator_id)))


def now() -> int:
    """Milliseconds since 1970, as rows hold the time."""
    return time.time_ns() // 1_000_000


def store_path(location: str | Path) -> Path:
    if str(location).startswith(("postgresql:", "postgres:")):
        raise CannotServeError("PostgreSQL is not supported: give the path of a SQLite file")
    if ":/" in str(location)[2:]:
        raise CannotServeError("the store must be the path of a SQLite file, not a URL")
    return Path(location).expanduser().absolute()


def open_store(path: Path) -> Store:
    """Open a store, or create it. It holds every hidden card, so only its owner may read it."""
    settings = {
        "PERSISTENCE_MODULE": "eventsourcing.sqlite",
        "SQLITE_DBNAME": str(path),
        "ORIGINATOR_ID_TYPE": "text",
    }
    try:
        # Closing any descriptor of an open SQLite file would drop this process's locks on it.
        if not path.exists():
            path.touch(_OWNER_ONLY)
        if path.is_dir() or not os.access(path, os.R_OK | os.W_OK):
            raise CannotServeError(f"cannot use {path} as the store: it is not a writable file")
        return Store(settings)
    except OSError as error:
        raise CannotServeError(f"cannot use {path} as the store: {error.strerror}") from None
    except (sqlite3.Error, PersistenceError) as error:
        raise CannotServeError(f"cannot use {path} as the store: {error}") from None


def signing_key_of(store: Path) -> SigningKey:
    """The key in the file named after the store, which is made on first use."""
    path = store.with_name(f"{store.name}.key")
    try:
        if not path.exists():
            _write_secret(path, SigningKey().pem())
        return SigningKey(path.read_bytes())
    except OSError as error:
        raise CannotServeError(f"cannot use {path} as the signing key: {error.strerror}") from None
    except (ValueError, TypeError):
        raise CannotServeError(f"{path} is not an unencrypted Ed25519 key in PEM") from None


def _write_secret(path: Path, secret: bytes) -> None:
    draft = path.with_name(f"{path.name}.new")
    draft.unlink(missing_ok=True)
    draft.touch(_OWNER_ONLY)
    with draft.open("wb") as file:
        file.write(secret)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
