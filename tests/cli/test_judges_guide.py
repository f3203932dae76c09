import re
import shlex
import shutil

import pytest

from arbitro.cli import main
from arbitro.client import Grant
from arbitro.replay.titles import TITLE_IDS, title_named
from arbitro.server import background_server
from tests.support.python_examples import DOCS, page
from tests.support.served_games import organiser_of


def test_the_guide_settles_both_disputes_as_it_shows(tmp_path, monkeypatch, capsys):
    """An ellipsis in the guide stands for anything."""
    monkeypatch.chdir(shutil.copytree(DOCS / "disputes", tmp_path / "disputes"))
    examples = re.findall(r"^\$ arbitro (.*?)\n(.*?)(?=^\$ |^```)", page("judges.md"), re.M | re.S)
    assert len(examples) > 15
    with background_server() as serving, organiser_of(serving) as organiser:
        token = organiser.issue_token(Grant("judge", name="Head judge"))
        monkeypatch.setenv("ARBITRO_SERVER", serving.address)
        monkeypatch.setenv("ARBITRO_TOKEN", token)
        game_id = ""
        for command, shown in examples:
            code = main(shlex.split(command.replace("$GAME", game_id)))
            printed = capsys.readouterr()
            pattern = ".*".join(map(re.escape, shown.split("…")))
            assert re.fullmatch(pattern, printed.out, re.S), f"{command}\n{printed}"
            assert code == ("Rejected" in shown)
            if printed.out.startswith("Sandbox"):
                game_id = printed.out.split()[1]


@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_the_guide_names_every_penalty_zone_and_setting(title_id):
    judging = title_named(title_id).judging
    keys = {*judging.penalties, *judging.zones, *judging.card_settings, *judging.player_settings}
    assert {key for key in keys if f"`{key}`" not in page("judges.md")} <= {"captured"}
