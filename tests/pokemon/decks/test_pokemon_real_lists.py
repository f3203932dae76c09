import pytest

from arbitro.kernel.decks import UnreadableDeckError
from arbitro.pokemon.decks import starter_decks
from tests.support.decklists import check_pokemon, codes, counts, on, real_list, real_lists

TABLETOP_SIMULATOR = "tts-dragapult.json"


def checkable():
    return [(e, text) for e, text in real_lists("pokemon") if e["file"] != TABLETOP_SIMULATOR]


def test_every_list_gives_the_cards_of_its_index():
    for entry, text in checkable():
        report = check_pokemon(text)
        assert counts(report) == entry["cards"], entry["file"]
        assert [c.written for c in report.unknown] == entry["not_in_card_data"], entry["file"]
        total = len(report.brought) + sum(card.count for card in report.unknown)
        assert total == entry["total"], entry["file"]


def test_every_list_gets_the_verdict_of_its_index():
    for entry, text in checkable():
        report = check_pokemon(text)
        expected = {"deck-size"} if entry["construction_problems"] else set()
        assert set(codes(report)) - {"unknown-card"} == expected, entry["file"]
        legal = False if expected else None if entry["not_in_card_data"] else True
        assert report.legal is legal, entry["file"]


def test_standard_rejects_just_the_cards_that_the_index_does():
    for entry, text in checkable():
        report = check_pokemon(text, on("standard", "2026-11-01"))
        assert (report.legal is True) == entry["all_cards_standard_legal"], entry["file"]
        rejected = [p.message.en for p in report.problems if p.rule == "FMT.1"]
        expected = {
            card for line in entry["not_standard"] for card in check_pokemon(f"1 {line}").brought
        }
        assert len(rejected) == len(expected), entry["file"]
        assert all(any(f"({card})" in said for said in rejected) for card in expected), entry[
            "file"
        ]


def test_a_list_from_before_the_rotation_was_legal_then():
    text = real_list("pokemon", "limitless-dragapult-2025-rotated.txt")
    assert check_pokemon(text, on("standard", "2026-04-09")).legal


def test_the_tabletop_simulator_export_says_why_it_cannot_be_checked():
    with pytest.raises(UnreadableDeckError, match="Tabletop Simulator"):
        check_pokemon(real_list("pokemon", TABLETOP_SIMULATOR))


def test_our_starter_decks_are_the_real_ones():
    index = {entry["file"]: entry["cards"] for entry, _ in real_lists("pokemon")}
    for name, text in starter_decks().items():
        real = index.get(f"kalos-{name}.txt") or index[f"naic-{name}.txt"]
        assert counts(check_pokemon(text)) == real


def test_printings_of_one_basic_energy_are_added_together():
    report = check_pokemon(real_list("pokemon", "live-regieleki-2023-split-lines.txt"))
    assert (counts(report)["SVI_257"], counts(report)["PAL_278"]) == (12, 2)
    assert set(codes(report)) == {"unknown-card"}


def test_collector_numbers_need_not_be_integers():
    report = check_pokemon(real_list("pokemon", "limitless-glc-water-odd-numbers.txt"))
    odd = {"Manaphy CRZ GG6", "N FCO 105a", "Hisuian Basculegion PR-SW SWSH205"}
    assert odd <= {card.written for card in report.unknown}
    assert set(codes(report)) == {"deck-size", "unknown-card"}
    assert "it has 59" in report.problems[0].message.en
