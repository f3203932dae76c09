import pytest

from arbitro.replay.judging.explanations import explain_event
from arbitro.replay.narration import narrate
from arbitro.replay.titles import TITLE_IDS
from arbitro.replay.wire.envelopes import envelopes_for
from arbitro.swu.events import AttackEnded
from tests.support.recorded_games import finished_game


def first_of_each_kind(game, viewer):
    firsts = {}
    for command in game.commands:
        for envelope in envelopes_for(game.title, command, viewer, "en"):
            if envelope.event:
                rule = envelope.cause and envelope.cause.rule
                firsts.setdefault((type(envelope.event), rule), envelope)
    return list(firsts.values())


@pytest.mark.parametrize("viewer", ["judge", "spectator"])
@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_any_event_is_explained_in_words_of_each_language(title_id, viewer):
    game = finished_game(title_id)
    for envelope in first_of_each_kind(game, viewer):
        en, es = (explain_event(game, envelope.sequence, viewer, x).text for x in ("en", "es"))
        assert en and es and type(envelope.event).__name__ not in en, envelope


def test_bookkeeping_is_explained_but_stays_out_of_the_story():
    game = finished_game("swu")
    ended = next(e for e in first_of_each_kind(game, "judge") if isinstance(e.event, AttackEnded))
    assert explain_event(game, ended.sequence, "judge", "es").text == "Termina el ataque."
    story = narrate(game.title, game.commands, "judge", "es")
    assert ended.sequence not in [line.sequence for line in story]
