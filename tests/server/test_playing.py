from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest

from arbitro.client import ServiceError
from arbitro.kernel.events import GameEnded, IntentAccepted
from arbitro.kernel.intents import Choose, Concede, Pick
from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import OPPONENT
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.verification import verify_record
from arbitro.v1 import game_service_pb2 as api
from tests.support.served_games import ServedGame, organiser_of, refused


@pytest.mark.parametrize("title", TITLE_IDS)
def test_a_whole_game_is_played_from_decisions_alone_and_verifies(organiser, title):
    game = ServedGame(organiser, title)
    rulings = game.play_until(lambda view: view.standing.over)
    ended, result = rulings[-1].events[-1], organiser.result(game.id)
    assert ended.event == GameEnded(result.standing.winner, result.standing.reason)
    verdict = verify_record(
        game.client("judge").export_record(game.id),
        public_key=organiser.public_key(),
        receipts=[game.created.receipt, *(ruling.receipt for ruling in rulings)],
    )
    assert (verdict.ok, verdict.finished, verdict.events) == (True, True, ended.sequence)


def test_events_carry_their_sequence_time_and_the_intent_behind_them(game):
    before = game.play_to_first_action()[-1].receipt.sequence
    ruling = game.move(include_view=True)
    accepted, *following = ruling.events
    assert isinstance(accepted.event, IntentAccepted)
    assert [e.sequence for e in ruling.events] == [*range(before + 1, ruling.receipt.sequence + 1)]
    assert {(e.intent_sequence, e.time) for e in ruling.events} == {(before + 1, accepted.time)}
    assert accepted.time > 1_700_000_000_000
    assert all(envelope.cause.rule for envelope in following)
    assert ruling.view == game.view(accepted.event.player)


def test_questions_options_and_legal_intents_come_in_the_callers_language(serving):
    with organiser_of(serving, language="es") as organiser:
        game = ServedGame(organiser)
        asked = game.view("judge").decisions[0]
        assert asked.question and all(option.label for option in asked.options)
        game.play_to_first_action()
        view = game.view("judge")
    assert view.decisions[0].question == "Realiza una acción"
    assert "Tomar la iniciativa" in [listed.label for listed in view.legal_intents]


def test_an_illegal_intent_is_a_ruling_that_changes_nothing(serving):
    with organiser_of(serving, language="es") as organiser:
        game = ServedGame(organiser)
        player, _, decision = game.next_move()
        before = game.view(player)
        ruling = game.submit(player, Choose((Pick("maybe"),)), decision, include_view=True)
    assert (ruling.rejection.code, ruling.rejection.rule) == ("not-an-option", "REF.4")
    assert ruling.rejection.message == "Esa no es una de las opciones ofrecidas."
    assert (ruling.events, ruling.view, ruling.receipt) == ((), before, game.created.receipt)


def test_a_card_that_you_cannot_see_is_no_card(game):
    player, _, decision = game.next_move()
    ruling = game.submit(player, Choose((Pick(card=CardRef(90)),)), decision)
    assert (ruling.rejection.code, ruling.rejection.cards) == ("no-such-card", ())


def test_a_retry_returns_the_first_answer_however_the_game_has_moved_on(game):
    move = game.next_move()
    first = game.submit(*move, request_id="a", include_view=True)
    latest = game.play(4)[-1].receipt
    assert game.submit(*move, request_id="a", include_view=True) == first
    assert game.organiser.result(game.id).receipt == latest


def test_a_request_id_belongs_to_one_intent_of_one_seat(game):
    player, intent, decision = game.next_move()
    game.submit(player, intent, decision, request_id="a")
    with refused("ALREADY_EXISTS", "request-id-reused"):
        game.submit(player, Concede(), request_id="a")
    assert game.submit(OPPONENT[player], Concede(), request_id="a").rejection is None


def test_an_answer_to_an_earlier_decision_is_stale(game):
    game.play_to_first_action()
    player, intent, decision = game.next_move()
    with refused("ABORTED", "stale-decision"):
        game.submit(player, intent, decision - 1)


def test_of_simultaneous_answers_to_one_decision_only_one_counts(game):
    def accepted(_):
        try:
            return game.submit(*move).rejection is None
        except ServiceError as error:
            assert error.reason == "stale-decision"
            return False

    move = game.next_move()
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(accepted, range(4))) == 1


@pytest.mark.parametrize("title", TITLE_IDS)
def test_the_view_at_a_past_event_is_the_view_that_was_given_then(organiser, title):
    game = ServedGame(organiser, title)
    views = [game.move(include_view=True).view for _ in range(8)]
    assert [game.view(view.seat, view.sequence) for view in views] == views
    for sequence in range(1, views[-1].sequence):
        assert game.view("p1", sequence).sequence == sequence


@pytest.mark.parametrize("sequence", [-1, 10_000])
def test_there_is_no_view_of_an_event_that_has_not_happened(game, sequence):
    with refused("OUT_OF_RANGE", "unknown-event"):
        game.view("p1", sequence)


@pytest.mark.parametrize("game_id", ["0" * 32, "release:x", "\x00"])
def test_an_unknown_game_is_not_found(organiser, game_id):
    with refused("NOT_FOUND", "unknown-game"):
        organiser.view(game_id)


@pytest.mark.parametrize(
    "fields",
    [
        {"intent": None},
        {"intent": {"swu": {}}},
        {"intent": {"choose": {"name": "\x1b[2J"}}},
        {"intent": {"choose": {"picks": [{"key": "yes"}] * 5000}}},
        {"request_id": ""},
        {"game_id": ""},
        None,
    ],
)
def test_a_malformed_intent_is_refused_as_such(serving, game, fields):
    sound = {"game_id": game.id, "request_id": "a", "intent": {"concede": {}}}
    data = api.SubmitIntentRequest(**sound | fields).SerializeToString() if fields else b"\xff"
    with grpc.insecure_channel(serving.address) as channel, pytest.raises(grpc.RpcError) as caught:
        submit = channel.unary_unary("/arbitro.v1.GameService/SubmitIntent")
        submit(data, metadata=[("authorization", f"Bearer {game.tokens['p1']}")])
    assert caught.value.code() == grpc.StatusCode.INVALID_ARGUMENT
    assert ("arbitro-reason", "malformed-request") in caught.value.trailing_metadata()
