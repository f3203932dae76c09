import json

import pytest

from arbitro.kernel.decks import UnreadableDeckError
from arbitro.swu.decks import starter_decks
from tests.support.decklists import check_swu, codes, counts, on, real_list, real_lists

UNCHECKABLE = {"tts-json": "Tabletop Simulator", "swudb-picklist": "picklist"}
IRREGULARITIES = {
    "4 copies": "too-many-copies",
    "sideboard over 10": "sideboard-size",
    "fewer than 60": "deck-size",
}


def checkable():
    return [(e, text) for e, text in real_lists("swu") if e["file_format"] not in UNCHECKABLE]


def written_in(report, section):
    unknown = [(card.written, card.count) for card in report.unknown if card.section == section]
    return [*counts(report, section).items(), *unknown]


def test_every_list_gives_the_cards_of_its_index():
    for entry, text in checkable():
        report = check_swu(text)
        leaders = {entry["leader_id"], entry.get("second_leader_id", entry["leader_id"])}
        assert dict(written_in(report, "leader")) == dict.fromkeys(leaders, 1), entry["file"]
        assert written_in(report, "base") == [(entry["base_id"], 1)], entry["file"]
        for section in ("main", "sideboard"):
            size = sum(count for _, count in written_in(report, section))
            assert size == entry[f"{section}_count"], entry["file"]
        unknown = {card.written for card in report.unknown}
        assert unknown == set(entry.get("not_in_card_data", ())), entry["file"]


def test_every_list_gets_the_verdict_of_its_note_on_the_day_it_was_played():
    for entry, text in checkable():
        report = check_swu(
            text, on(entry["game_format"], entry["date"]) if "date" in entry else None
        )
        note = entry.get("note", "")
        if note.startswith("Irregular"):
            (code,) = (code for words, code in IRREGULARITIES.items() if words in note)
            assert (report.legal, code in codes(report)) == (False, True), entry["file"]
        elif entry["game_format"] == "twin-suns":
            assert (report.legal, codes(report)) == (False, ["multiplayer-format"]), entry["file"]
        elif entry.get("not_in_card_data"):
            assert (report.legal, set(codes(report))) == (None, {"unknown-card"}), entry["file"]
        else:
            assert (report.legal, codes(report)) == (True, []), entry["file"]


def test_the_other_files_say_why_they_cannot_be_checked():
    others = [(e, text) for e, text in real_lists("swu") if e["file_format"] in UNCHECKABLE]
    assert others
    for entry, text in others:
        with pytest.raises(UnreadableDeckError, match=UNCHECKABLE[entry["file_format"]]):
            check_swu(text)


@pytest.mark.parametrize(
    ("name", "day"),
    [
        ("event-2025-03-29-jango-fett.json", "2025-04-11"),
        ("event-2025-07-26-mother-talzin.txt", "2025-09-22"),
        ("event-2026-07-25-cad-bane.txt", "2026-09-01"),
    ],
)
def test_a_list_stops_being_legal_when_its_card_is_suspended(name, day):
    assert set(codes(check_swu(real_list("swu", name), on("premier", day)))) == {"suspended"}


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("event-wichita-pq-han-solo.json", "event-wichita-pq-han-solo.pipe.txt"),
        ("player-leia-data-vault.melee.txt", "player-leia-data-vault.pipe.txt"),
        ("starter-sor-luke.json", "starter-sor-luke.unpadded.json"),
    ],
)
def test_two_exports_of_one_deck_agree(one, other):
    first, second = (set(check_swu(real_list("swu", name)).cards) for name in (one, other))
    assert first == second


@pytest.mark.parametrize("name", ["luke", "vader"])
def test_our_starter_deck_is_the_official_one(name):
    official = check_swu(real_list("swu", f"starter-sor-{name}.json"))
    assert set(check_swu(starter_decks()[name]).cards) == set(official.cards)


def test_reprint_and_variant_numbers_are_copies_of_one_card():
    luke = json.loads(real_list("swu", "starter-sor-luke.json"))
    luke["deck"].remove({"id": "SOR_220", "count": 2})
    luke["deck"] += [{"id": "SHD_231", "count": 1}, {"id": "SOR_482", "count": 1}]
    eternal = on("eternal", "2026-11-09")
    report = check_swu(json.dumps(luke), eternal)
    assert (report.legal, counts(report)["SOR_220"]) == (True, 2)

    luke["deck"].append({"id": "SOR_220", "count": 2})
    assert codes(check_swu(json.dumps(luke), eternal)) == ["too-many-copies"]
