"""The `eventsourcing` application on its SQLite file, and the signing key kept beside it."""

import asyncio
import os
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, TypeVar

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.utils import Environment, EnvType

from arbitro.replay.signing import SigningKey
from arbitro.server.clock import Clock, SystemClock
from arbitro.server.gates import Gates
from arbitro.server.ledgers import Ledger, Posting
from arbitro.server.rows import LedgerRow, Row, RowMapper

T = TypeVar("T")

Write = Row | Posting

_OWNER_ONLY: Final = 0o600


class CannotServeError(Exception):
    """The server cannot start. The message says why, for the operator."""


class Store(Application[str]):
    """Reads and commits rows off the event loop. One thread writes, in the order asked."""

    name = "arbitro"

    def __init__(self, env: EnvType, clock: Clock) -> None:
        self.clock = clock
        self.gates = Gates()
        self._writer = ThreadPoolExecutor(1, "arbitro-writer")
        super().__init__(env)

    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Only our own settings: the library would also obey the process's environment."""
        return Environment(name, env)

    def construct_mapper(self) -> RowMapper:
        return RowMapper()

    async def commit(self, writes: Sequence[Write]) -> None:
        """Store all of the rows durably, or none. `IntegrityError` if one is already there."""
        put = asyncio.get_running_loop().run_in_executor(self._writer, self._put, writes)
        try:
            await asyncio.shield(put)
        except asyncio.CancelledError:
            # Whoever next takes the caller's locks must find the write finished.
            await asyncio.gather(put, return_exceptions=True)
            raise
        finally:
            # Even a commit that reports a failure may have been stored.
            self.gates.wake(w.stream if isinstance(w, Posting) else w.originator_id for w in writes)

    async def rows(self, stream: str, after: int = 0, limit: int | None = None) -> list[Any]:
        return await asyncio.to_thread(lambda: list(self.events.get(stream, gt=after, limit=limit)))

    async def items(self, ledger: Ledger[T], after: int = 0, limit: int | None = None) -> list[T]:
        """The items that follow a position. The first is at position `after` + 1."""
        return [ledger.decode(row.item) for row in await self.rows(ledger.stream, after, limit)]

    async def length(self, ledger: Ledger[Any]) -> int:
        return await asyncio.to_thread(self._latest_version, ledger.stream)

    async def is_empty(self) -> bool:
        return not await asyncio.to_thread(self.recorder.max_notification_id)

    def close(self) -> None:
        self._writer.shutdown()
        super().close()

    def _put(self, writes: Sequence[Write]) -> None:
        """Number the postings and write. If another process took those places, take the next."""
        streams = {write.stream for write in writes if isinstance(write, Posting)}
        ends = {stream: self._latest_version(stream) for stream in streams}
        while True:
            try:
                self.events.put(_numbered(writes, dict(ends)))
            except IntegrityError:
                tried, ends = ends, {stream: self._latest_version(stream) for stream in streams}
                if ends == tried:
                    raise
            else:
                return

    def _latest_version(self, stream: str) -> int:
        latest = self.recorder.select_events(stream, desc=True, limit=1)
        return latest[0].originator_version if latest else 0


def _numbered(writes: Sequence[Write], ends: dict[str, int]) -> list[Row]:
    rows = []
    for write in writes:
        if isinstance(write, Posting):
            ends[write.stream] += 1
            write = LedgerRow(write.stream, ends[write.stream], write.item)
        rows.append(write)
    return rows


def store_path(location: str | Path) -> Path:
    if str(location).startswith(("postgresql:", "postgres:")):
        raise CannotServeError("PostgreSQL is not supported: give the path of a SQLite file")
    if ":/" in str(location)[2:]:
        raise CannotServeError("the store must be the path of a SQLite file, not a URL")
    return Path(location).expanduser().absolute()


def open_store(path: Path, clock: Clock | None = None) -> Store:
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
        return Store(settings, clock or SystemClock())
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
