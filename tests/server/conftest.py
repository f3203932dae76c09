import io

import pytest

from arbitro.server import background_server
from tests.support.served_games import ServedGame, organiser_of


@pytest.fixture(scope="module")
def log():
    return io.StringIO()


@pytest.fixture(scope="module")
def serving(log):
    with background_server(log=log) as serving:
        yield serving


@pytest.fixture(scope="module")
def organiser(serving):
    with organiser_of(serving, patience=0) as client:
        yield client


@pytest.fixture
def game(organiser):
    return ServedGame(organiser)
