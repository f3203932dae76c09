"""From what an operator gives to an open store, or to the reason why there is none."""

import sqlite3
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from eventsourcing.persistence import IntegrityError, PersistenceError

from arbitro.replay.signing import SigningKey
from arbitro.server.cannot_serve import CannotServeError
from arbitro.server.clock import Clock, SystemClock
from arbitro.server.storage.keys import cipher_for, signing_key_beside, signing_key_from
from arbitro.server.storage.rows import FORMAT, FormatRow, LedgerRow, RowMapper, UnreadableRowError
from arbitro.server.storage.sqlite_file import SqliteFile
from arbitro.server.storage.store import Store

if TYPE_CHECKING:
    from arbitro.server.storage.postgres import Postgres

_FORMAT_STREAM: Final = "store:format"
_SIGNING_KEY_STREAM: Final = "store:signing-key"


def database_at(location: str | Path) -> "SqliteFile | Postgres":
    if str(location).startswith(("postgresql://", "postgres://")):
        from arbitro.server.storage.postgres import Postgres  # Its driver is slow to load.

        return Postgres(str(location))
    if ":/" in str(location)[2:]:
        raise CannotServeError("the store must be a SQLite file's path or a postgresql:// URL")
    return SqliteFile(Path(location).expanduser().absolute())


def open_store(
    location: str | Path, store_key: str = "", clock: Clock | None = None, *, create: bool = True
) -> Store:
    """A store is encrypted for good if it is given a key when it is created."""
    database, cipher = database_at(location), cipher_for(store_key)
    try:
        with ExitStack() as on_failure, database.opening(create=create):
            store = Store(database, cipher, clock or SystemClock())
            on_failure.callback(store.close)
            _check_format(store, encrypted=cipher is not None)
            on_failure.pop_all()
            return store
    except (OSError, sqlite3.Error, PersistenceError) as error:
        cause = getattr(error, "strerror", None) or str(error).partition("\n")[0]
        raise CannotServeError(f"cannot use {database.name} as the store: {cause}") from None


async def signing_key_of(store: Store, given: str) -> SigningKey:
    """The operator's key, or else the store's own.

    Replicas must sign alike. So the first to start leaves its own key in the database, or a blank
    if it was given one, which tells a replica that was not to stop.
    """
    key = signing_key_from(given.encode(), "the signing key") if given else None
    if isinstance(store.database, SqliteFile):
        return key or signing_key_beside(store.database)
    if not await store.rows(_SIGNING_KEY_STREAM):
        try:
            left = b"" if key else SigningKey().pem()
            await store.commit([LedgerRow(_SIGNING_KEY_STREAM, 1, left)])
        except IntegrityError:
            pass
    (row,) = await store.rows(_SIGNING_KEY_STREAM)
    if not (key or row.item):
        raise CannotServeError("this store's servers are given their signing key: give it to all")
    return key or SigningKey(row.item)


def _check_format(store: Store, *, encrypted: bool) -> None:
    name = store.database.name
    if not store.recorder.select_events(_FORMAT_STREAM):
        with suppress(IntegrityError):
            store.events.put([FormatRow(_FORMAT_STREAM, FORMAT)])
    stored = store.recorder.select_events(_FORMAT_STREAM)[-1]
    try:
        row = store.mapper.to_domain_event(stored)
    except UnreadableRowError:
        if not encrypted:
            raise CannotServeError(f"{name} is encrypted: give its store key") from None
        problem = "is not encrypted" if RowMapper().can_read(stored) else "has another store key"
        raise CannotServeError(f"{name} {problem}") from None
    assert isinstance(row, FormatRow)
    if row.format > FORMAT:
        raise CannotServeError(f"{name} is in format {row.format}: upgrade Arbitro to open it")
