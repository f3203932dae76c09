"""Starts and stops a server: in the foreground, or on a thread of its own."""

import asyncio
import signal
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Final, TextIO

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from arbitro.server.access import Access
from arbitro.server.access_service import AccessService
from arbitro.server.calls import Endpoint, json_logger
from arbitro.server.catalogue_service import CatalogueService
from arbitro.server.clock import Clock
from arbitro.server.deck_service import DeckService
from arbitro.server.game_service import GameService
from arbitro.server.games import Games
from arbitro.server.grpc_handlers import handlers_for
from arbitro.server.homes import Homes
from arbitro.server.judge_service import JudgeService
from arbitro.server.judging.rejected_intents import RejectedIntents
from arbitro.server.limits import MAX_MESSAGE_BYTES, MAX_NAME_CHARACTERS
from arbitro.server.match_service import MatchService
from arbitro.server.matches import Matches
from arbitro.server.record_service import RecordService
from arbitro.server.rounds import Rounds
from arbitro.server.sockets import host_of, listening_socket
from arbitro.server.store import CannotServeError, open_store, signing_key_of, store_path
from arbitro.server.tournament_service import TournamentService
from arbitro.server.web import HttpPort, http_served

DEFAULT_LISTEN: Final = "127.0.0.1:50051"
DEFAULT_STORE: Final = "arbitro.db"
FIRST_ORGANISER: Final = "main"

_GRACE_SECONDS: Final = 2
_OPTIONS: Final = (
    ("grpc.so_reuseport", 0),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),  # Lets watchers use keepalive.
    ("grpc.max_receive_message_length", MAX_MESSAGE_BYTES),
)


@dataclass(frozen=True)
class Serving:
    """A server that is ready. `organiser_token` is empty except on a store's first start."""

    address: str
    public_key: str
    organiser_token: str = field(repr=False)
    url: str = ""
    """Of the HTTP port, if there is one."""


async def serve(
    listen: str = DEFAULT_LISTEN,
    store: str | Path = DEFAULT_STORE,
    *,
    on_ready: Callable[[Serving], None],
    http: HttpPort | None = None,
    log: TextIO | None = None,
) -> None:
    """Serve until SIGINT or SIGTERM, or raise `CannotServeError`. Port 0 is any free port."""
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with _running(listen, http, store, log) as serving:
        on_ready(serving)
        await stop.wait()


@contextmanager
def background_server(
    store: str | Path | None = None,
    *,
    listen: str = "127.0.0.1:0",
    http: HttpPort | None = None,
    log: TextIO | None = None,
    clock: Clock | None = None,
) -> Iterator[Serving]:
    """A server on its own thread: by default on a free loopback port, with a temporary store."""
    ready: Future[Serving] = Future()
    stop: Future[None] = Future()

    async def run(location: str | Path) -> None:
        try:
            async with _running(listen, http, location, log, clock) as serving:
                ready.set_result(serving)
                await asyncio.wrap_future(stop)
        except Exception as error:
            if ready.done():
                raise
            ready.set_exception(error)

    with tempfile.TemporaryDirectory(prefix="arbitro-") as folder, ThreadPoolExecutor(1) as thread:
        stopped = thread.submit(asyncio.run, run(store or Path(folder, DEFAULT_STORE)))
        try:
            yield ready.result()
        finally:
            stop.set_result(None)
            stopped.result()


def new_organiser_token(store: str | Path = DEFAULT_STORE, organiser: str = FIRST_ORGANISER) -> str:
    """A token for the organiser of this name, who may be new. The server may be running."""
    path = store_path(store)
    if not (
        organiser.strip() and organiser.isprintable() and len(organiser) <= MAX_NAME_CHARACTERS
    ):
        raise CannotServeError(
            f"an organiser's name has 1 to {MAX_NAME_CHARACTERS} plain characters"
        )
    if not path.exists():
        raise CannotServeError(f"there is no store at {path}")
    with closing(open_store(path)) as opened:
        return asyncio.run(Access(opened, Homes(opened)).new_organiser_token(organiser))


@asynccontextmanager
async def _running(
    listen: str,
    http: HttpPort | None,
    location: str | Path,
    log: TextIO | None,
    clock: Clock | None = None,
) -> AsyncIterator[Serving]:
    path, host, logger = store_path(location), _free_host(listen), json_logger(log)
    with closing(open_store(path, clock)) as store:
        key, homes = signing_key_of(path), Homes(store)
        games, access = Games(store, homes), Access(store, homes)
        matches = Matches(store, homes, games, logger)
        rejected = RejectedIntents(store)
        services = (
            GameService(games, access, rejected),
            JudgeService(games, access, rejected),
            RecordService(games, access, key),
            AccessService(access, homes),
            CatalogueService(),
            DeckService(store.clock),
            MatchService(matches, access, store.gates),
            TournamentService(store, matches, Rounds(store, matches, access)),
        )
        endpoints = {
            service.DESCRIPTOR.full_name: [
                Endpoint(service, rpc, access, logger) for rpc in service.DESCRIPTOR.methods
            ]
            for service in services
        }
        handlers = [handlers_for(name, served) for name, served in endpoints.items()]
        server = grpc.aio.server(handlers=handlers, options=_OPTIONS)
        checks = await _add_health_and_reflection(server, list(endpoints))
        try:
            address = f"{host}:{server.add_insecure_port(listen)}"
        except RuntimeError:
            raise CannotServeError(f"cannot listen on {listen}") from None
        await server.start()
        web, url = AsyncExitStack(), ""
        try:
            if http:
                url = await web.enter_async_context(
                    http_served(http, endpoints, logger, _GRACE_SECONDS)
                )
            await matches.start_clocks()
            first_start = await store.is_empty()
            token = await access.new_organiser_token(FIRST_ORGANISER) if first_start else ""
            logger.info(
                "serving", address=address, url=url, store=str(path), public_key=key.public_key
            )
            yield Serving(address, key.public_key, token, url)
        finally:
            await checks.enter_graceful_shutdown()
            store.gates.close()
            await asyncio.gather(server.stop(_GRACE_SECONDS), web.aclose())
            await matches.stop_clocks()
            logger.info("stopped")


async def _add_health_and_reflection(
    server: grpc.aio.Server, names: list[str]
) -> health.aio.HealthServicer:
    checks = health.aio.HealthServicer()
    for name in names:
        await checks.set(name, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection(
        [*names, health.SERVICE_NAME, reflection.SERVICE_NAME], server
    )
    return checks


def _free_host(listen: str) -> str:
    """The host of HOST:PORT, once a trial shows that it can be bound: gRPC never says why not."""
    listening_socket(listen).close()
    return host_of(listen)
