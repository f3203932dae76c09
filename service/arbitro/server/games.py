"""The games in memory. Whoever holds one sees only what has been committed."""

from bisect import bisect_right
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Final, Protocol

from eventsourcing.application import LRUCache

from arbitro.kernel.game import Game
from arbitro.kernel.history import Command
from arbitro.kernel.language import Language
from arbitro.kernel.players import Viewer
from arbitro.replay.chain import Receipt, first_head, head_after
from arbitro.replay.titles import title_named
from arbitro.replay.wire.views import View, view_of
from arbitro.server.gates import Gate
from arbitro.server.homes import Homes, home_row
from arbitro.server.refusals import RefusalError, malformed, unknown
from arbitro.server.rows import CommandRow, Home
from arbitro.server.store import Store, Write

_CACHED_GAMES: Final = 4096


@dataclass
class StoredGame:
    """A game, and the head of its chain after each committed command."""

    game: Game[Any]
    fingerprint: bytes
    home: Home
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


class MatchKeeper(Protocol):
    """What the games of a match need of it. Both are called with the match's lock held."""

    async def catch_up(self, match_id: str) -> object:
        """Record whatever has fallen due."""

    async def commit_game(self, stored: StoredGame, along: Sequence[Write]) -> None:
        """Commit a game's new commands together with what they mean for its match."""


class Games:
    matches: MatchKeeper

    def __init__(self, store: Store, homes: Homes) -> None:
        self.now = store.clock.now
        self.commits = store.gates.commits
        self._store = store
        self._homes = homes
        self._cache: LRUCache[str, StoredGame] = LRUCache(_CACHED_GAMES)

    def gate(self, game_id: str) -> Gate:
        return self._store.gates[game_id]

    @asynccontextmanager
    async def hold(self, game_id: str) -> AsyncIterator[StoredGame]:
        """Sole use of a game and of its match. After a failure it is next read from the store."""
        if not game_id:
            raise malformed("game_id is required")
        home = await self._homes.find(game_id)
        match_id = home.match_id if home else ""
        gate = self.gate(match_id or game_id)
        async with gate.lock:
            if match_id:
                await self.matches.catch_up(match_id)
            stored = await self.find(game_id)
            if stored is None:
                raise unknown("game")
            try:
                yield stored
            except RefusalError:
                raise
            except BaseException:
                self.forget(game_id)
                raise

    async def find(self, game_id: str) -> StoredGame | None:
        """Call it with the game's lock held."""
        with suppress(KeyError):
            return self._cache.get(game_id)
        home = await self._homes.find(game_id)
        if home is None or home.match_id == game_id:
            return None
        rows: list[CommandRow] = await self._store.rows(game_id)
        game = Game(title_named(rows[0].title), [row.command for row in rows])
        stored = StoredGame(game, rows[0].fingerprint, home, [row.head for row in rows])
        self._cache.put(game_id, stored)
        return stored

    def forget(self, game_id: str) -> None:
        with suppress(KeyError):
            self._cache.get(game_id, evict=True)

    async def add(self, stored: StoredGame, tokens: Sequence[Write]) -> None:
        """Commit a new game together with its seat tokens. Call it with the game's lock held."""
        await self.write([stored], tokens)

    async def commit(self, stored: StoredGame, along: Sequence[Write] = ()) -> None:
        """Store the new commands of a game that is held, and wake its watchers."""
        if stored.game.version == len(stored.heads):
            return
        if stored.home.match_id:
            await self.matches.commit_game(stored, along)
        else:
            await self.write([stored], along)

    async def write(self, games: Sequence[StoredGame], along: Sequence[Write]) -> None:
        """Chain the new commands of some games, and store them and other rows all or none."""
        chained = [_chained(stored) for stored in games]
        homes = [home_row(stored.game.id, stored.home) for stored in games if not stored.heads]
        await self._store.commit([*(row for rows in chained for row in rows), *homes, *along])
        for stored, rows in zip(games, chained, strict=True):
            stored.heads += [row.head for row in rows]
            self._cache.put(stored.game.id, stored)


def _chained(stored: StoredGame) -> list[CommandRow]:
    game, rows = stored.game, []
    head = stored.heads[-1] if stored.heads else first_head(game.id)
    for command in game.collect_events():
        head = head_after(command, game.commands[0].secret, head)
        fingerprint = stored.fingerprint if command.originator_version == 1 else b""
        rows.append(CommandRow(game.title.id, command, head, fingerprint))
    return rows
