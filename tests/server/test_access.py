import grpc
import pytest

from arbitro.client import Grant
from arbitro.kernel.intents import Concede
from arbitro.replay.verification import verify_record
from arbitro.v1 import game_service_pb2, game_service_pb2_grpc
from tests.support.served_games import ServedGame, refused

CALLS = {
    "SubmitIntent": lambda client, game: client.submit(game, Concede()),
    "GetView": lambda client, game: client.view(game),
    "WatchEvents": lambda client, game: list(client.watch(game)),
    "GetResult": lambda client, game: client.result(game),
    "ExportRecord": lambda client, game: client.export_record(game),
}


@pytest.fixture(scope="module")
def released(organiser):
    game = ServedGame(organiser)
    game.submit("p2", Concede())
    organiser.release_record(game.id)
    return game


def test_a_call_with_no_metadata_is_told_what_to_send(serving):
    with grpc.insecure_channel(serving.address) as channel, pytest.raises(grpc.RpcError) as caught:
        game_service_pb2_grpc.GameServiceStub(channel).GetView(game_service_pb2.GetViewRequest())
    assert caught.value.code() == grpc.StatusCode.UNAUTHENTICATED
    assert "authorization: Bearer" in caught.value.details()


@pytest.mark.parametrize(
    ("rpc", "viewer"),
    [
        ("SubmitIntent", "p1"),
        ("GetView", "judge"),
        ("WatchEvents", "p1"),
        ("GetResult", "spectator"),
        ("ExportRecord", "judge"),
    ],
)
def test_a_token_for_one_game_opens_no_other(rpc, viewer, game, released):
    with refused("PERMISSION_DENIED", "other-game"):
        CALLS[rpc](game.client(viewer), released.id)


def test_a_judge_of_no_tournament_sees_what_the_games_own_judge_does(organiser, game):
    roaming = organiser.with_token(organiser.issue_token(Grant("judge", name="Floor judge")))
    assert roaming.view(game.id) == game.view("judge") != game.view("spectator")


def test_a_lost_seat_token_can_be_replaced(organiser, game):
    token = organiser.issue_token(Grant("seat", game.id, "p2"))
    assert organiser.with_token(token).view(game.id) == game.view("p2")


def test_issuing_a_token_is_safe_to_retry(organiser):
    token = organiser.issue_token(Grant("spectator"), request_id="screen")
    assert organiser.issue_token(Grant("spectator"), request_id="screen") == token
    with refused("ALREADY_EXISTS", "request-id-reused"):
        organiser.issue_token(Grant("judge", name="Head judge"), request_id="screen")


@pytest.mark.parametrize(
    "grant",
    [
        Grant("organiser"),
        Grant("seat", player="p1"),
        Grant("seat", "0" * 32),
        Grant("spectator", player="p1"),
        Grant("judge"),
        Grant("judge", name="\x1b[2J"),
        Grant("unspecified"),
    ],
)
def test_a_grant_that_makes_no_sense_is_malformed(organiser, grant):
    with refused("INVALID_ARGUMENT", "malformed-request"):
        organiser.issue_token(grant)


def test_no_token_is_issued_for_an_unknown_game(organiser):
    with refused("NOT_FOUND", "unknown-game"):
        organiser.issue_token(Grant("spectator", "0" * 32))


def test_players_get_the_record_only_once_it_is_released(organiser, game):
    assert not verify_record(game.client("judge").export_record(game.id)).finished
    with refused("FAILED_PRECONDITION", "game-not-over"):
        organiser.release_record(game.id)
    game.submit("p1", Concede())
    with refused("PERMISSION_DENIED", "record-not-released"):
        game.client("p1").export_record(game.id)
    organiser.release_record(game.id)
    assert verify_record(game.client("p1").export_record(game.id)).finished


def test_tokens_looks_and_releases_are_logged_outside_the_chain(organiser, game):
    receipt = game.submit("p1", Concede()).receipt
    for viewer in ("p1", "spectator", "judge"):
        game.view(viewer)
        list(game.client(viewer).watch(game.id))
    game.client("judge").export_record(game.id)
    organiser.release_record(game.id)
    organiser.release_record(game.id)
    logged = [entry for entry in organiser.access_log() if entry.game_id == game.id]
    assert [(entry.action, entry.grant.role, entry.grant.name) for entry in logged] == [
        ("CreateGame", "seat", "luke"),
        ("CreateGame", "seat", "vader"),
        ("IssueToken", "judge", "Head judge"),
        ("IssueToken", "spectator", ""),
        ("GetView", "judge", "Head judge"),
        ("WatchEvents", "judge", "Head judge"),
        ("ExportRecord", "judge", "Head judge"),
        ("ReleaseRecord", "organiser", "main"),
    ]
    assert organiser.result(game.id).receipt == receipt


def test_a_pasted_token_may_have_white_space_around_it_but_nothing_else(organiser, game):
    assert organiser.with_token(f" {game.tokens['p1']}\r\n").view(game.id).seat == "p1"
    with refused("UNAUTHENTICATED", "token-unknown"):
        organiser.with_token(f"“{game.tokens['p1']}”").view(game.id)
