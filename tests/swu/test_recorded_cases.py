"""Agreement with cases recorded from another engine."""

import pytest

from arbitro.replay.scenarios import check_case, read_cases
from tests.support.outside_data import outside

DISAGREEMENTS = {
    "SOR/i-had-no-choice#2": "SOR_187 with no unit chosen returns nothing, and never itself",
    "games-SOR/game#24": "SOR_071 weakens whoever attacks its unit, whoever controls the upgrade",
    "games-SOR/game#47": "CR 8.0 6.2.3: the increase from SOR_034 applies to a cost of 0",
}
FEWEST_PASSING = {
    "core": 214, "SOR": 494, "games-SOR": 65, "SHD": 37, "TWI": 17,
    "JTL": 37, "LOF": 15, "SEC": 14, "LAW": 5, "ASH": 6, "IBH": 0, "TS26": 0, "games-mixed": 0,
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("file", FEWEST_PASSING)
def test_every_runnable_case_passes_or_is_a_listed_disagreement(file):
    verdicts = [
        check_case(case) for case in read_cases(outside("swu", "cases", f"{file}.jsonl.gz"))
    ]
    failed = {v.id: (v.step, v.reason) for v in verdicts if v.status in ("failed", "unreadable")}
    assert failed.keys() == {each for each in DISAGREEMENTS if each.startswith(f"{file}/")}, failed
    assert sum(verdict.ok for verdict in verdicts) >= FEWEST_PASSING[file]


def first_unit(position):
    sides = (position[player] for player in ("p1", "p2"))
    return next(((side, side["ground"][0]) for side in sides if side.get("ground")), (None, None))


def more_damage(step, side, unit):
    unit["damage"] = unit.get("damage", 0) + 1


def other_zone(step, side, unit):
    side.setdefault("space", []).append(side["ground"].pop(0))


def other_readiness(step, side, unit):
    unit["exhausted"] = not unit.get("exhausted")


def fewer_legal_actions(step, side, unit):
    step["legal"].remove({"kind": "pass"})


@pytest.mark.slow
@pytest.mark.parametrize("corrupt", [more_damage, other_zone, other_readiness, fewer_legal_actions])
def test_a_recorded_case_fails_once_it_is_corrupted(corrupt):
    tried, survivors = 0, []
    for case in read_cases(outside("swu", "cases", "SOR.jsonl.gz"))[::12]:
        step = case["steps"][-1]
        side, unit = first_unit(step["after"])
        if unit and "winner" not in step["after"] and check_case(case).ok:
            corrupt(step, side, unit)
            tried += 1
            survivors += [case["id"]] * (check_case(case).status != "failed")
    assert (tried > 25, survivors) == (True, [])
