"""The games in memory. Whoever holds one sees only what has been committed."""

import asyncio
import re
from bisect import bisect_right
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Final
from weakref import WeakValueDictionary

from eventsourcing.application import LRUCache

from arbitro.kernel.game import Game
from arbitro.kernel.history import Command
from arbitro.kernel.language import Language
from arbitro.kernel.players import Viewer
from arbitro.replay.chain import Receipt, first_head, head_after
from arbitro.replay.titles import title_named
from arbitro.replay.wire.views import View, view_of
from arbitro.server.refusals import RefusalError, malformed
from arbitro.server.rows import AccessRow, CommandRow
from arbitro.server.store import Store

GAME_ID: Final = re.compile(r"[0-9a-f]{32}")

_CACHED_GAMES: Final = 4096


@dataclass
class StoredGame:
    """A game, and the head of its chain after each committed command."""

    game: Game[Any]
    fingerprint: bytes
    heads: list[str] = field(default_factory=list)

    @property
    def receipt(self) -> Receipt:
        return self.receipt_for(self.game.commands[-1])

    def receipt_for(self, command: Command) -> Receipt:
        return Receipt(command.last_sequence, self.heads[command.originator_version - 1])

    def check_reached(self, sequence: int) -> None:
        if not 0 <= sequence <= self.game.sequence:
            latest = self.game.sequence
            raise RefusalError("unknown-event", f"no event {sequence}: the latest is {latest}")

    def command_after(self, sequence: int) -> Command | None:
        """The command that holds the next event, if there is one yet."""
        commands = self.game.commands
        index = bisect_right(commands, sequence, key=lambda command: command.last_sequence)
        return commands[index] if index < len(commands) else None

    def view(self, sequence: int, viewer: Viewer, language: Language) -> View:
        game = self.game
        state = game.state if sequence == game.sequence else game.state_at(sequence)
        return view_of(game.title, state, sequence, viewer, language)


class Gate:
    """One game's lock, and the signal of its next commit. It lasts while anyone refers to it."""

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.next_commit = asyncio.Event()

    def wake_watchers(self) -> None:
        self.next_commit.set()
        self.next_commit = asyncio.Event()


class Games:
    def __init__(self, store: Store) -> None:
        self.closing = False
        self._store = store
        self._cache: LRUCache[str, StoredGame] = LRUCache(_CACHED_GAMES)
        self._gates: WeakValueDictionary[str, Gate] = WeakValueDictionary()

    def gate(self, game_id: str) -> Gate:
        return self._gates.get(game_id) or self._gates.setdefault(game_id, Gate())

    @asynccontextmanager
    async def hold(self, game_id: str) -> AsyncIterator[StoredGame]:
        """Sole use of a game. After a failure it is forgotten, and next read from the store."""
        if not game_id:
            raise malformed("game_id is required")
        gate = self.gate(game_id)
        async with gate.lock:
            stored = await self.find(game_id)
            if stored is None:
                raise RefusalError("unknown-game", "no game has this id")
            try:
                yield stored
            except RefusalError:
                raise
            except BaseException:
                with suppress(KeyError):
                    self._cache.get(game_id, evict=True)
                raise

    async def find(self, game_id: str) -> StoredGame | None:
        """Call it with the game's lock held."""
        with suppress(KeyError):
            return self._cache.get(game_id)
        rows = await self._store.commands(game_id) if GAME_ID.fullmatch(game_id) else []
        if not rows:
            return None
        game = Game(title_named(rows[0].title), [row.command for row in rows])
        stored = StoredGame(game, rows[0].fingerprint, [row.head for row in rows])
        self._cache.put(game_id, stored)
        return stored

    async def add(self, stored: StoredGame, tokens: Sequence[AccessRow]) -> None:
        """Commit a new game together with its seat tokens. Call it with the game's lock held."""
        await self.commit(stored, tokens)
        self._cache.put(stored.game.id, stored)

    async def commit(self, stored: StoredGame, along: Sequence[AccessRow] = ()) -> None:
        """Chain and store the new commands of a game that is held, then wake its watchers."""
        game, rows = stored.game, []
        head = stored.heads[-1] if stored.heads else first_head(game.id)
        for command in game.collect_events():
            head = head_after(command, game.commands[0].secret, head)
            fingerprint = stored.fingerprint if command.originator_version == 1 else b""
            rows.append(CommandRow(game.title.id, command, head, fingerprint))
        if not rows:
            return
        try:
            await self._store.commit([*rows, *along])
            stored.heads += [row.head for row in rows]
        finally:
            # Even a commit that reports a failure may have been stored.
            self.gate(game.id).wake_watchers()

    def close(self) -> None:
        """Tell every watcher that the server is stopping."""
        self.closing = True
        for gate in list(self._gates.values()):
            gate.wake_watchers()
