"""Cases recorded from another engine. Where it is wrong, the rule or the card's text decides."""

import copy
from collections import Counter
from random import Random

import pytest

from arbitro.replay.scenarios import check_case, read_cases, search
from tests.support.outside_data import outside

DISAGREEMENTS = {
    "ASC_215 attaches the one Energy that it finds; the case picks one and attaches another": [
        "card-ASC_215-2",
        "card-ASC_215-3",
    ],
    "DRI_23 recovers from Special Conditions by its attack; the case leaves it Poisoned": [
        "card-DRI_23-5"
    ],
    "DRI_86 on the Bench takes 30 off the damage (DMG.5); the case takes nothing off": [
        "card-DRI_86-3"
    ],
    "DRI_145 attaches only to Psychic and Metal Pokémon; the case attaches to others": [
        *("game-1020", "turns-122-5", "turns-1024-11", "turns-1052-5", "turns-1113-12"),
    ],
    "JTG_156 puts the Prizes under the deck and takes from the top; the case does the reverse": [
        *(f"card-JTG_156-{n}" for n in range(1, 6)),
        *("game-108", "game-1026", "turns-1013-14", "turns-1042-7", "turns-1061-1"),
        *("turns-1063-9", "turns-1083-19"),
    ],
    "MEG_118 guards its player's Pokémon in the next turn; the case guards the opponent's now": [
        "card-MEG_118-1",
        "card-MEG_118-5",
    ],
    "PFL_61 does 150 more when it has damage counters; the case adds nothing": [
        "card-PFL_61-1",
        "card-PFL_61-2",
    ],
    "POR_50 goes to the hand when an attack's damage Knocks it Out; the case discards it": [
        "card-POR_50-1",
        "card-POR_50-2",
    ],
    "POR_62 limits its Ability, not its benching (TURN.4); the case refuses a second copy": [
        *("game-1038", "game-1170", "turns-1136-1", "turns-1151-1"),
    ],
    "POR_88 searches, and so shuffles, while the Bench has room (INFO.5); the case does not": [
        *("game-1140", "turns-1000-1", "turns-1135-12"),
    ],
    "SCR_134 is discarded once it has placed counters; the case keeps it": [
        "card-SCR_134-2",
        "card-SCR_134-4",
    ],
    "SSP_75 attaches to one Benched Pokémon; the case attaches to two": [
        "turns-1067-1",
        "turns-1112-1",
    ],
    "SSP_137 discards an Energy from an Active Pokémon ex; the case discards none": [
        "card-SSP_137-1",
        "card-SSP_137-3",
    ],
    "SSP_182 discards all the opponent's Tools; the case leaves some": [
        f"card-SSP_182-{n}" for n in range(1, 6)
    ],
    "SVI_185 searches and shuffles only on heads; the case shuffles on tails": [
        "card-SVI_185-2",
        "card-SVI_185-4",
    ],
    "TWM_16 makes the Defending Pokémon's attacks cost more (RET.4); the case does not": [
        *("card-TWM_16-1", "card-TWM_16-2", "turns-130-18"),
    ],
    "Sneasel's Cut has no text, so retreating stays open (RET.1); the case forbids it": [
        "card-POR_27-3"
    ],
    "A Supporter that plainly does nothing cannot be played (TRN.7); the case plays it": [
        *("turns-115-8", "turns-1046-16", "turns-1123-8", "turns-1059-3"),
    ],
}
DISPUTED = {case_id for case_ids in DISAGREEMENTS.values() for case_id in case_ids}


def cases_of(pattern):
    files = sorted(outside("pokemon", "cases").glob(f"{pattern}.jsonl.gz"))
    return [case for file in files for case in read_cases(file)]


@pytest.fixture
def example():
    return read_cases(outside("pokemon", "cases", "example.json"))[0]


@pytest.mark.slow
def test_every_case_whose_cards_are_playable_passes_or_is_disputed(monkeypatch):
    # Searching every line of answers for each disputed case would take minutes.
    monkeypatch.setattr(search, "MOST_RETRIES", 100)
    verdicts = [check_case(case)._replace(game=None) for case in cases_of("*")]
    unrun = [v for v in verdicts if v.status == "not-runnable"]
    failed = {v.id: v.reason for v in verdicts if v.status in ("failed", "unreadable")}
    assert {case_id: why for case_id, why in failed.items() if case_id not in DISPUTED} == {}
    assert failed.keys() == DISPUTED
    assert [v.id for v in unrun if "not playable" not in v.reason] == []
    assert Counter(v.status for v in verdicts)["passed"] > 3000


def test_a_sample_of_cases_passes():
    cases = [case for case in cases_of("SVI") if case["id"] not in DISPUTED]
    assert {check_case(case).status for case in cases} <= {"passed", "not-runnable"}
    assert sum(check_case(case).ok for case in cases[:20]) > 10


def move(source, destination):
    def corrupt(after, side):
        side.setdefault(destination, []).append(side[source].pop())

    return corrupt


def add_damage(after, side):
    side["active"]["damage"] = side["active"].get("damage", 0) + 10


def toggle_poison(after, side):
    side["active"]["conditions"] = sorted({*side["active"].get("conditions", ())} ^ {"poisoned"})


def discard_energy(after, side):
    side.setdefault("discard", []).append(side["active"]["energy"].pop())


def swap_active(after, side):
    side["active"], side["bench"][0] = side["bench"][0], side["active"]


def skip_a_turn(after, side):
    after["turn"] += 1


def declare_a_winner(after, side):
    after["winner"] = "p1"


CORRUPTIONS = [
    *(add_damage, toggle_poison, discard_energy, swap_active, skip_a_turn, declare_a_winner),
    *(move("hand", "discard"), move("deck", "hand"), move("hand", "deck"), move("prizes", "hand")),
]


@pytest.mark.parametrize("count", [2, pytest.param(15, marks=pytest.mark.slow)])
def test_a_corrupted_position_never_passes(count):
    rng, tried = Random(0), 0
    cases = (case for case in rng.sample(cases_of("[ST]*"), 3 * count) if check_case(case).ok)
    for _, case in zip(range(count), cases, strict=False):
        for corrupt in CORRUPTIONS:
            wrong = copy.deepcopy(case)
            after = rng.choice(wrong["steps"])["after"]
            try:
                corrupt(after, after[rng.choice(["p1", "p2"])])
            except (KeyError, IndexError):
                continue
            tried += 1
            assert not check_case(wrong).ok, (case["id"], corrupt)
    assert tried > 6 * count


def test_the_order_of_a_deck_that_was_not_shuffled_is_compared(passing):
    passing["steps"][0]["after"]["p1"]["deck"].reverse()
    assert "p1's deck: order" in check_case(passing).reason


@pytest.mark.parametrize(
    ("field", "value", "reason"),
    [
        ("coins", [True], "a coin is flipped after"),
        ("coins", [True] * 3, "never flipped"),
        ("shuffled", ["p1"], "is not shuffled"),
        ("legal", [{"kind": "end"}], "is legal, and not listed"),
        ("forbidden", [56], "is legal, and forbidden"),
        ("action", {"kind": "attack", "card": 0, "name": "Surf"}, "no such attack"),
    ],
)
def test_all_else_that_a_step_records_is_checked(passing, field, value, reason):
    passing["steps"][0][field] = value
    verdict = check_case(passing)
    assert (verdict.status, verdict.step) == ("failed", 1)
    assert reason in verdict.reason


@pytest.fixture
def passing(example):
    """The example, with a playable attacker that also flips two coins."""
    example["cards"][0], example["needs"] = "XY_53", ["XY_53"]
    example["cards"][1], example["cards"][61] = "XY_136", "KSS_1"
    step = example["steps"][0]
    step["action"]["name"] = "Random Peck"
    del step["legal"]
    assert check_case(example).ok
    return example


def test_a_recorded_pick_that_nothing_asks_for_fails(passing):
    passing["steps"][0]["choices"].append({"player": "p1", "kind": "cards", "picked": [22]})
    assert check_case(passing).status == "failed"


def test_a_case_that_needs_an_unplayable_card_is_not_a_pass(example):
    example["needs"] = ["SVI_1"]
    assert check_case(example).status == "not-runnable"


def test_a_card_that_is_not_in_the_case_is_named(passing):
    passing["steps"][0]["action"]["card"] = 120
    assert check_case(passing).reason == "unreadable: there is no card 120 in `cards`"
