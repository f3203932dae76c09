import pytest

from arbitro.messages import CardDrawn, GameEnded
from arbitro.replay import UnreadableRecordError, read_events, read_story
from arbitro.replay.record import write_record
from arbitro.replay.signing import SigningKey
from tests.support.recorded_games import finished_game

KEY = SigningKey()


def test_a_record_gives_every_event_and_hides_what_the_viewer_could_not_see():
    game = finished_game("swu")
    record = write_record(game, KEY)

    def hands_seen(viewer):
        events = (envelope.event for envelope in read_events(record, viewer=viewer))
        opening_draws = [event for event in events if isinstance(event, CardDrawn)][:12]
        return {draw.player for draw in opening_draws if draw.card.card_id}

    envelopes = read_events(record)
    assert [envelope.sequence for envelope in envelopes] == list(range(1, game.sequence + 1))
    assert isinstance(envelopes[-1].event, GameEnded)
    assert hands_seen("judge") == {"p1", "p2"}
    assert hands_seen("p1") == {"p1"}
    assert hands_seen("spectator") == set()


def test_a_file_is_narrated_in_spanish(tmp_path):
    path = tmp_path / "game.jsonl"
    path.write_bytes(write_record(finished_game("pokemon"), KEY))
    assert read_story(path, viewer="spectator", language="es").turns[0].heading == "Preparación"


@pytest.mark.parametrize("read", [read_events, read_story])
def test_what_is_no_record_or_no_viewer_is_refused(read):
    with pytest.raises(UnreadableRecordError):
        read(b"Hello")
    with pytest.raises(ValueError, match="a viewer is"):
        read(write_record(finished_game("swu"), KEY), viewer="p3")
