import json
import re

import grpc
import pytest

from arbitro.kernel.events import Event
from arbitro.kernel.history import Command, Entry
from arbitro.kernel.intents import Choose, Concede, Pick
from arbitro.kernel.messages import CardRef, Cause
from arbitro.replay.record import read_record
from arbitro.replay.titles import TITLE_IDS, title_named
from arbitro.replay.wire.envelopes import Envelope, envelopes_for
from arbitro.v1 import game_service_pb2 as api
from tests.support.served_games import ServedGame


def received(serving, token, game_id):
    """Every byte of a finished game's events and of its views after each request."""
    options = {"metadata": [("authorization", f"Bearer {token}")]}
    with grpc.insecure_channel(serving.address) as channel:
        watch = channel.unary_stream("/arbitro.v1.GameService/WatchEvents")
        view = channel.unary_unary("/arbitro.v1.GameService/GetView")
        request = api.WatchEventsRequest(game_id=game_id, include_view=True)
        parts = list(watch(request.SerializeToString(), **options))
        for part in list(parts):
            sequence = api.WatchEventsResponse.FromString(part).receipt.sequence
            request = api.GetViewRequest(game_id=game_id, sequence=sequence)
            parts.append(view(request.SerializeToString(), **options))
    return b"".join(parts)


def card_ids_in(data, card_ids):
    """The ids that are whole protobuf strings in the bytes, so that TWM_13 is not in TWM_130."""
    return {card_id for card_id in card_ids if bytes([len(card_id)]) + card_id.encode() in data}


@pytest.mark.parametrize("title", TITLE_IDS)
def test_cards_that_stayed_in_a_hand_or_deck_reach_only_their_holder_and_judges(
    serving, organiser, title
):
    game = ServedGame(organiser, title)
    game.play_to_first_action()
    game.submit("p1", Concede())
    played = read_record(game.client("judge").export_record(game.id)).game()
    cards = played.state.cards.values()
    every = {card.ref.card_id for card in cards}
    shown = {
        ref.card_id
        for command in played.commands
        for entry in command.entries
        if type(entry.event).__name__ == "CardsRevealed"
        for ref in entry.event.cards
    }
    public = shown | {card.ref.card_id for card in cards if card.zone in played.state.OPEN_ZONES}
    tokens = {**game.tokens, "organiser": serving.organiser_token}
    seen = {who: received(serving, token, game.id) for who, token in tokens.items()}

    assert card_ids_in(seen["judge"], every) == every != public
    assert card_ids_in(seen["spectator"], every) == public
    assert seen["organiser"] == seen["spectator"]
    for player in ("p1", "p2"):
        own = {card.ref.card_id for card in cards if card.owner == player}
        hand = {card.ref.card_id for card in played.state.piles[player]["hand"]}
        assert hand <= card_ids_in(seen[player], every) <= own | public
    secret = played.commands[0].secret
    assert not any(secret in data or secret.hex().encode() in data for data in seen.values())


def test_a_withheld_event_is_an_envelope_with_no_payload():
    command = Command("g", 2, 7, (Entry(Event(), Cause("R.1", CardRef(1, "SOR_005"))),), time=9)
    assert envelopes_for(title_named("swu"), command, "p1", "en") == (Envelope(7, 9, 7),)


def test_the_log_has_each_calls_game_request_and_outcome_but_no_token_or_card(serving, game, log):
    player, intent, decision = game.next_move()
    game.submit(player, Choose((Pick("maybe"),)), decision, request_id="first")
    game.submit(player, intent, decision, request_id="second")
    game.play(10)
    game.client("judge").export_record(game.id)
    with pytest.raises(Exception, match="no game has this id"):
        game.organiser.view(game.tokens["p1"])

    lines = [json.loads(line) for line in log.getvalue().splitlines()]
    intents = [x for x in lines if x["event"] == "SubmitIntent" and x["game"] == game.id]
    assert [(x["request_id"], x["role"], x["outcome"]) for x in intents[:2]] == [
        ("first", player, "rejected"),
        ("second", player, "accepted"),
    ]
    for token in (serving.organiser_token, *game.tokens.values()):
        assert token not in log.getvalue()
    assert not re.search(r"[A-Z]{2,3}_\d|Skywalker|Vader", log.getvalue())
