import pytest

from arbitro.kernel.events import Event, IntentAccepted
from arbitro.kernel.history import Command, Entry
from arbitro.kernel.intents import Intent
from arbitro.kernel.messages import Cause
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.wire.oneofs import KERNEL, classes_of
from arbitro.server.storage.rows import CommandRow, RowMapper
from tests.support.wire_contract import example


@pytest.mark.parametrize("full", [True, False])
@pytest.mark.parametrize("title", TITLE_IDS)
def test_every_event_and_intent_comes_back_from_its_row(title, full):
    def examples(base):
        return [example(cls, full=full) for p in (KERNEL, title) for cls in classes_of(base, p)]

    events = examples(Event) + [IntentAccepted("p1", 3, intent) for intent in examples(Intent)]
    entries = tuple(Entry(event, Cause("R.1")) for event in events)
    row = CommandRow(title, Command("g", 1, 1, entries, 5, "id", "0.0.1", b"secret"), "ab", b"f")
    stored = RowMapper().to_stored_event(row)
    assert stored.topic == f"arbitro.command.{title}"
    assert RowMapper().to_domain_event(stored) == row
