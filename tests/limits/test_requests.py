"""A real server, under a cap on its memory, given requests past each limit and just under it."""

import gzip
import json
import resource
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from urllib.parse import urlsplit

import grpc
import pytest

from arbitro.v1 import deck_service_pb2, judge_service_pb2
from tests.support.large_inputs import (
    HEADER,
    MEMORY_CAP,
    MIB,
    blank_cards_shown,
    empty_lists,
    zipped_spaces,
)
from tests.support.served_games import ServedGame
from tests.support.server_processes import ServerProcess, running

pytestmark = pytest.mark.slow

VERIFY, OPEN = "JudgeService/VerifyRecord", "JudgeService/OpenRecord"
CHECK = "DeckService/CheckDecks"


class Table:
    """A game that must play on, and its judge's way of sending anything."""

    def __init__(self, server, organiser):
        self.server, self.game = server, ServedGame(organiser)
        self.headers = {"authorization": f"Bearer {self.game.tokens['judge']}"}

    def call(self, rpc, request, compression=None):
        """The answer's bytes, or the status and its message."""
        data = request if isinstance(request, bytes) else request.SerializeToString()
        with grpc.insecure_channel(self.server.address) as channel:
            method = channel.unary_unary(f"/arbitro.v1.{rpc}")
            try:
                return method(data, metadata=[*self.headers.items()], compression=compression)
            except grpc.RpcError as error:
                return f"{error.code().name}: {error.details()}"

    def post(self, rpc, body, headers=()):
        connection = HTTPConnection(urlsplit(self.server.url).netloc)
        headers = {**self.headers, "content-type": "application/json", **dict(headers)}
        try:
            connection.request("POST", f"/arbitro.v1.{rpc}", body, headers)
            response = connection.getresponse()
            return f"{response.headers}{response.read().decode(errors='replace')}"
        finally:
            connection.close()


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    folder = tmp_path_factory.mktemp("capped")
    with running(ServerProcess(folder / "arbitro.db", folder / "log")) as (server,):
        resource.prlimit(server.process.pid, resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
        with server.client(patience=0) as organiser:
            yield Table(server, organiser)


@pytest.fixture(autouse=True)
def _the_server_is_unharmed(table):
    yield
    table.game.move()
    assert not [line for line in table.server.logged() if "error" in line]


def nested_groups(depth):
    """An unknown field that protobuf must walk to skip."""
    return b"\xa3\x06" * depth + b"\xa4\x06" * depth


@pytest.mark.parametrize("compression", [None, grpc.Compression.Gzip, grpc.Compression.Deflate])
def test_a_grpc_request_is_measured_unzipped(table, compression):
    request = judge_service_pb2.VerifyRecordRequest(record=bytes(32 * MIB))
    assert table.call(VERIFY, request, compression).startswith("RESOURCE_EXHAUSTED")


def test_deep_protobuf_is_refused(table):
    assert "not a VerifyRecordRequest" in table.call(VERIFY, nested_groups(200_000))


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ('{"lists":[' + "{}," * 340_000 + "{}]}", "at most 20,000 values"),
        ('{"lists":' + "[" * 19_000 + "]" * 19_000 + "}", "not a CheckDecksRequest"),
        ('{"language":' + "9" * 1_000_000 + "}", "not a CheckDecksRequest"),
        ('{"language":1e999}', "not a CheckDecksRequest"),
        ('{"' + "a " * 500_000 + '":1}', "not a CheckDecksRequest"),
        ('{"title":"' + '\\",' * 300_000, "not a CheckDecksRequest"),
    ],
    ids=["many values", "deep", "long number", "infinite", "long key", "open string"],
)
def test_json_that_fits_in_a_request_is_refused_briefly(table, body, cause):
    said = table.post(CHECK, body)
    assert cause in said and "invalid_argument" in said
    assert len(said) < 2000


def test_commas_in_text_are_not_counted_as_values(table):
    lists = [{"id": "a", "decklist": "3 SOR_238\n" + "," * 30_000}]
    assert '"verdicts"' in table.post(CHECK, json.dumps({"title": "swu", "lists": lists}))


def test_a_connect_request_is_measured_unzipped(table):
    zipped = zipped_spaces(950)
    assert "resource_exhausted" in table.post(CHECK, zipped, {"content-encoding": "gzip"})
    framed = b"\x01" + len(zipped).to_bytes(4) + zipped
    stream = {"content-type": "application/connect+json", "connect-content-encoding": "gzip"}
    assert "resource_exhausted" in table.post("GameService/WatchEvents", framed, stream)
    web = {"content-type": "application/grpc-web+proto", "grpc-encoding": "gzip"}
    assert "grpc-status: 8" in table.post(CHECK, framed, web)


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (lambda: zipped_spaces(950), "larger than 8 MiB"),
        (lambda: gzip.compress(zipped_spaces(950)), "damaged gzip"),
        (lambda: gzip.compress(HEADER + empty_lists(400) * 17), "524,288 opening brackets"),
    ],
    ids=["spaces", "zipped twice", "empty lists"],
)
def test_a_zipped_record_is_refused_by_what_it_holds(table, record, cause):
    assert cause in table.call(VERIFY, judge_service_pb2.VerifyRecordRequest(record=record()))
    request = judge_service_pb2.OpenRecordRequest(request_id="open", record=record())
    assert cause in table.call(OPEN, request)


@pytest.mark.parametrize(
    ("rpc", "fields", "cause"),
    [
        ("VerifyRecord", {"receipts": [{}] * 100_000}, "at most 10000 receipts"),
        ("TryIntents", {"attempts": [{}] * 100_000}, "at most 50 attempts"),
        (
            "StartPosition",
            {"position": {"title": "swu", "p1": {"cards": [{}] * 100_000}}},
            "larger than 65536 bytes",
        ),
    ],
    ids=["receipts", "attempts", "cards"],
)
def test_a_long_list_in_a_request_is_refused(table, rpc, fields, cause):
    request = getattr(judge_service_pb2, f"{rpc}Request")(**fields)
    if rpc == "TryIntents":
        request.game_id = table.game.id
    assert cause in table.call(f"JudgeService/{rpc}", request)


def test_a_verdict_with_too_many_findings_keeps_those_that_make_the_list_illegal(table):
    lists = [{"id": "a", "decklist": "1 a\n" * 499 + "4 SOR_238"}]
    answer = table.call(CHECK, deck_service_pb2.CheckDecksRequest(title="swu", lists=lists))
    (verdict,) = deck_service_pb2.CheckDecksResponse.FromString(answer).verdicts
    assert [f.code for f in verdict.problems] == [*["unknown-card"] * 49, "too-many-copies"]


def test_play_goes_on_while_the_heaviest_record_is_verified(table):
    request = judge_service_pb2.VerifyRecordRequest(record=gzip.compress(blank_cards_shown(129)))
    moves = 0
    with ThreadPoolExecutor() as pool:
        answer = pool.submit(table.call, VERIFY, request)
        while not answer.done() and moves < 10:
            table.game.move()
            moves += 1
    verdict = judge_service_pb2.VerifyRecordResponse.FromString(answer.result()).verdict
    assert verdict.intact and not verdict.agrees
    assert moves == 10
