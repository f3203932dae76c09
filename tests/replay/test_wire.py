import json

import pytest
from google.protobuf import json_format
from msgspec import defstruct

from arbitro.kernel.events import Event
from arbitro.kernel.history import Command, Entry
from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import Cause, Public
from arbitro.replay.chain import canonical, chained_entries
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.wire import answers
from arbitro.replay.wire.converter import WireError, fields_of, from_proto, to_proto
from arbitro.replay.wire.oneofs import KERNEL, classes_of
from arbitro.v1 import cards_pb2, events_pb2, game_service_pb2, intents_pb2, records_pb2, views_pb2
from tests.support.wire_contract import example, mismatches

WRAPPED = [
    *((Event, events_pb2.Event, package) for package in (KERNEL, *TITLE_IDS)),
    *((Intent, intents_pb2.Intent, package) for package in (KERNEL, *TITLE_IDS)),
    *((Public, views_pb2.Board, package) for package in TITLE_IDS),
]


def proto3_json(message):
    fields = json_format.MessageToDict(message, preserving_proto_field_name=True)
    return json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False).encode()


def test_every_domain_message_has_a_proto_message_with_the_same_fields():
    responses = {
        answers.NewGame: game_service_pb2.CreateGameResponse,
        answers.Ruling: game_service_pb2.SubmitIntentResponse,
        answers.Update: game_service_pb2.WatchEventsResponse,
        answers.Result: game_service_pb2.GetResultResponse,
    }
    found = {m for cls, proto in responses.items() for m in mismatches(cls, proto.DESCRIPTOR)}
    assert not found, "\n".join(sorted(found))


def test_a_mismatch_is_reported_by_name():
    drifted = defstruct("CardRef", [("handle", str), ("sight", int), ("foil", bool)])
    assert set(mismatches(drifted, cards_pb2.CardRef.DESCRIPTOR)) == {
        "CardRef lacks the field card_id of message arbitro.v1.CardRef",
        "message arbitro.v1.CardRef lacks the field foil",
        "arbitro.v1.CardRef.sight must not be repeated",
        "arbitro.v1.CardRef.handle must hold a <class 'str'>, as a string, int32 or bool",
    }


@pytest.mark.parametrize("full", [True, False])
@pytest.mark.parametrize(("base", "proto", "package"), WRAPPED)
def test_every_message_survives_the_wire_and_hashes_as_its_proto3_json(base, proto, package, full):
    for cls in classes_of(base, package):
        value = example(cls, full=full)
        message = proto.FromString(to_proto(value, proto).SerializeToString())
        assert from_proto(message, base) == value
        assert canonical(fields_of(value, proto.DESCRIPTOR)) == proto3_json(message)


@pytest.mark.parametrize("time", [0, 1_700_000_000_000, 1_700_000_000_120])
def test_a_chained_entry_is_exactly_what_protobuf_would_write(time):
    event = example(classes_of(Event, KERNEL)[0], full=True)
    command = Command("g", 1, 1, (Entry(event, Cause()), Entry(event, Cause("R.1"))), time, "id")
    for entry in chained_entries(command, b"secret", "00"):
        message = json_format.Parse(canonical(entry), records_pb2.RecordEntry())
        assert message.envelope.time.ToMilliseconds() == time
        assert canonical(entry) == proto3_json(message)


def test_an_event_newer_than_our_stubs_is_skipped():
    field_999_empty = b"\xba\x3e\x00"
    assert from_proto(events_pb2.Event.FromString(field_999_empty), Event) is None


def test_a_missing_player_is_an_error_that_names_the_field():
    with pytest.raises(WireError, match=r"CoinFlipped\.player must be one of PLAYER_P1, PLAYER_P2"):
        from_proto(events_pb2.Event(coin_flipped={"heads": True}), Event)
