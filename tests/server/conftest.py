import io

import pytest

from arbitro.server import background_server
from tests.support.served_games import ServedGame, organiser_of


@pytest.fixture(scope="module")
def log():
    return io.StringIO()


@pytest.fixture(scope="module")
def store_file(tmp_path_factory):
    return tmp_path_factory.mktemp("server") / "arbitro.db"


@pytest.fixture(scope="module")
def serving(store_file, log):
    with background_server(store_file, log=log) as serving:
        yield serving


@pytest.fixture(scope="module")
def organiser(serving):
    with organiser_of(serving, patience=0) as client:
        yield client


@pytest.fixture
def game(organiser):
    return ServedGame(organiser)
