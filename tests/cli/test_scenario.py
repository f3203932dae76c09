import json

from arbitro.cli import main
from tests.support.python_examples import page, run_examples
from tests.support.swu_cases import manual_case


def saved(folder, case):
    (folder / "case.json").write_text(json.dumps(case))
    return str(folder / "case.json")


def test_the_manuals_case_is_ruled_on_as_the_manual_shows(tmp_path, capsys):
    assert main(["scenario", saved(tmp_path, manual_case()), "--explain"]) == 0
    shown = page("scenarios.md").partition("--explain\n")[2].partition("…")[0]
    assert shown and capsys.readouterr().out.startswith(shown)


def test_a_failed_case_exits_with_one_and_gives_its_step(tmp_path, capsys):
    case = manual_case()
    case["steps"][0]["player"] = "p2"
    assert main(["scenario", saved(tmp_path, case), "--json"]) == 1
    line = json.loads(capsys.readouterr().out)
    assert (line["id"], line["ok"], line["step"]) == ("open-fire", False, 1)
    assert "5.4.1b" in line["reason"]


def test_what_cannot_be_checked_exits_with_two(tmp_path, capsys):
    assert main(["scenario", saved(tmp_path, {"id": "\x1b[2J"}), str(tmp_path / "none")]) == 2
    output = capsys.readouterr()
    assert "\x1b" not in output.out
    assert "No such file" in output.err


def test_the_card_in_the_manual_is_a_declaration():
    assert run_examples("swu-cards.md")["IMPERIAL_INTERCEPTOR"].by_key.keys() == {"when-played"}
