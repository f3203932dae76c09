"""Whom each game and match belongs to. That never changes."""

from typing import Final

from cachetools import LRUCache

from arbitro.server.fields import ID
from arbitro.server.storage.rows import Home, HomeRow
from arbitro.server.storage.store import Store

_CACHED_HOMES: Final = 50_000


class Homes:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._cache: LRUCache[str, Home] = LRUCache(_CACHED_HOMES)

    async def find(self, game_or_match: str) -> Home | None:
        if home := self._cache.get(game_or_match):
            return home
        rows: list[HomeRow] = []
        if ID.fullmatch(game_or_match):
            rows = await self._store.rows(_stream(game_or_match))
        if not rows:
            return None
        self._cache[game_or_match] = rows[0].home
        return rows[0].home


def home_row(game_or_match: str, home: Home) -> HomeRow:
    return HomeRow(_stream(game_or_match), home)


def _stream(game_or_match: str) -> str:
    return f"home:{game_or_match}"
