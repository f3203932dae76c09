import secrets
from types import SimpleNamespace

import pytest

from arbitro.client import Grant, JudgeClient
from arbitro.replay.judging import trials
from arbitro.server import background_server
from tests.support.served_games import ServedGame, organiser_of


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    """On a server whose forks all have one secret, so that a failure can be repeated."""
    fixed = SimpleNamespace(token_bytes=bytes, token_hex=secrets.token_hex)
    with (
        pytest.MonkeyPatch.context() as patch,
        background_server(tmp_path_factory.mktemp("store") / "arbitro.db") as serving,
        organiser_of(serving) as organiser,
    ):
        patch.setattr(trials, "secrets", fixed)
        token = organiser.issue_token(Grant("judge", ServedGame(organiser).id, name="Head judge"))
        with JudgeClient(serving.address, token, patience=0) as client:
            yield client
