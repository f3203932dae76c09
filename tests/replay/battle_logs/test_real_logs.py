"""Logs that the client exported, and the same with one play made wrong."""

import json
import re

import pytest

from arbitro.replay.battle_logs import import_log
from arbitro.replay.battle_logs.parsing import read_log
from arbitro.replay.record import write_record
from arbitro.replay.signing import SigningKey
from arbitro.replay.verification import verify_record
from tests.support.outside_data import outside

pytestmark = pytest.mark.slow

EVOLVES_INTO = {
    "Abra": "Kadabra",
    "Beldum": "Metang",
    "Bulbasaur": "Ivysaur",
    "Dreepy": "Drakloak",
    "Goldeen": "Seaking",
}


def logs(wanted):
    folder = outside("pokemon", "logs")
    index = json.loads((folder / "index.json").read_text("utf-8"))
    found = [(e, (folder / e["file"]).read_text("utf-8")) for e in index if wanted(e)]
    assert found
    return found


def test_each_log_in_scope_runs_to_its_winner_and_verifies():
    for entry, text in logs(lambda entry: entry["in_scope"]):
        verdict, game = import_log(text)
        assert verdict.agrees, (entry["file"], verdict)
        assert game.state.turn == entry["turns"]
        assert game.state.names[game.state.winner] == entry["winner"]
        assert game.state.ended_by == entry["ended_by"]
        assert verify_record(write_record(game, SigningKey())).ok


def test_every_line_of_every_english_log_is_read():
    for entry, text in logs(lambda entry: entry["language"] == "en"):
        log = read_log(text)
        assert not log.of_kind("unread"), entry["file"]
        assert (len(log.of_kind("turn")), log.winner) == (entry["turns"], entry["winner"])


def test_a_log_out_of_scope_names_what_prevents_a_ruling():
    for entry, text in logs(lambda entry: entry["language"] == "en" and not entry["in_scope"]):
        verdict, _ = import_log(text)
        expected = [*entry["not_in_card_data"], *entry["rotated"]]
        # The index holds a Technical Machine's attack against the Pokémon that used it.
        expected = {name.partition(" (")[0] for name in expected if "(Evolution)" not in name}
        assert (verdict.agrees, verdict.turns) == (None, entry["turns"])
        assert {name.partition(" (")[0] for name in verdict.blocking_cards} >= expected


def test_a_log_in_another_language_is_told_which():
    languages = {"es": "Spanish", "de": "German", "pt": "Portuguese"}
    for entry, text in logs(lambda entry: entry["language"] != "en"):
        assert languages[entry["language"]] in import_log(text)[0].reason


def more_damage(text):
    figure = list(re.finditer(r"(?<=for )\d+(?= damage)", text))[-1]
    return text[: figure.start()] + str(int(figure[0]) + 10), text[figure.end() :]


def added_after(pattern, line):
    """After the first such play in a player's second turn or later, and all that came of it."""

    def alter(text):
        start = [heading.end() for heading in re.finditer("'s Turn", text)][2]
        consequences = r"(?:\n(?:[- ] .*|.* was activated\.|.* is now in the Active Spot\.))*"
        play = re.compile(f"^{pattern}{consequences}", re.M).search(text, start)
        return play and (f"{text[: play.end()]}\n{line(play)}", text[play.end() :])

    return alter


ALTERATIONS = {
    "ATK.3": more_damage,
    "TRN.2": added_after(
        r"(Player.) played (?:Lillie's Determination|Dawn|Judge)\.",
        lambda m: f"{m[1]} played Dawn.",
    ),
    "TURN.5": added_after(r"(Player. attached .* Energy to .*)", lambda m: m[1]),
}


@pytest.mark.parametrize("rule", ALTERATIONS)
def test_an_altered_play_is_caught_at_its_line(rule):
    for entry, text in logs(lambda entry: entry["in_scope"]):
        before, after = ALTERATIONS[rule](text)
        verdict, _ = import_log(before + after)
        caught = (verdict.agrees, verdict.line, verdict.rule)
        assert caught == (False, before.count("\n") + 1, rule), entry["file"]


def test_an_evolution_in_the_turn_that_its_pokemon_was_played_is_caught_at_its_line():
    caught = 0
    for entry, text in logs(lambda entry: entry["in_scope"]):
        start = text.index("'s Turn")
        benched = (
            f"^(Player.) played ({'|'.join(EVOLVES_INTO)}) to the Bench\\.$(?!\\n.* activated)"
        )
        if play := re.compile(benched, re.M).search(text, start):
            early = f"{play[1]} evolved {play[2]} to {EVOLVES_INTO[play[2]]} on the Bench."
            before = f"{text[: play.end()]}\n{early}"
            verdict, _ = import_log(before + text[play.end() :])
            assert (verdict.agrees, verdict.line) == (False, before.count("\n") + 1), entry["file"]
            assert verdict.rule.startswith("EVO.")
            caught += 1
    assert caught >= 5
