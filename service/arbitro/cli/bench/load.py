"""Scripted games played and watched over gRPC, by a client that does as little as it can."""

import asyncio
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any, Final

import grpc

from arbitro.cli.bench.scripts import Script
from arbitro.kernel.players import Player
from arbitro.v1 import game_service_pb2 as api

_GAMES: Final = "/arbitro.v1.GameService"
_GAMES_PER_CONNECTION: Final = 32
_OWN_CONNECTION: Final = (("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0))

Tokens = Mapping[Player, str]


def connect(address: str) -> grpc.aio.Channel:
    return grpc.aio.insecure_channel(address, _OWN_CONNECTION)


class Table:
    def __init__(self, channel: grpc.aio.Channel, script: Script, tokens: Tokens) -> None:
        self.left = list(script.intents())[::-1]
        self._script = script
        self._metadata = {p: (("authorization", f"Bearer {t}"),) for p, t in tokens.items()}
        self._submit: Any = channel.unary_unary(
            f"{_GAMES}/SubmitIntent", response_deserializer=api.SubmitIntentResponse.FromString
        )
        self._watch: Any = channel.unary_stream(
            f"{_GAMES}/WatchEvents", response_deserializer=api.WatchEventsResponse.FromString
        )
        self._turn = asyncio.Lock()
        self._latest = script.sequence
        self._seen: dict[Player, int] = {}
        self._watchers: list[asyncio.Task[None]] = []

    async def move(self) -> None:
        player, request = self.left.pop()
        async with self._turn:
            ruling = await self._submit(request, metadata=self._metadata[player])
        assert ruling.events and not ruling.HasField("rejection"), ruling.rejection
        self._latest = ruling.receipt.sequence

    async def add_watcher(self, player: Player) -> None:
        script = self._script
        request = api.WatchEventsRequest(game_id=script.game_id, after_sequence=script.sequence)
        stream = self._watch(request.SerializeToString(), metadata=self._metadata[player])

        async def follow() -> None:
            while (update := await stream.read()) is not grpc.aio.EOF:
                self._seen[player] = update.receipt.sequence

        self._seen[player] = (await stream.read()).receipt.sequence
        self._watchers.append(asyncio.create_task(follow()))

    async def all_seen(self) -> None:
        while any(seen < self._latest for seen in self._seen.values()):
            for watcher in self._watchers:
                if watcher.done():
                    watcher.result()
            await asyncio.sleep(0.01)

    def leave(self) -> None:
        for watcher in self._watchers:
            watcher.cancel()


@asynccontextmanager
async def seated(
    address: str, games: Mapping[Script, Tokens], watchers: Sequence[Player]
) -> AsyncIterator[list[Table]]:
    """Every game is in the server's memory, with its watchers waiting."""
    async with AsyncExitStack() as stack:
        tables = []
        for number, (script, tokens) in enumerate(games.items()):
            if number % _GAMES_PER_CONNECTION == 0:
                channel = await stack.enter_async_context(connect(address))
            tables.append(table := Table(channel, script, tokens))
            stack.callback(table.leave)
            await asyncio.gather(*map(table.add_watcher, watchers))
        yield tables
