"""Whatever uses a store runs on SQLite, and in the slow suite on PostgreSQL too."""

import io

import pytest

from arbitro.server import background_server
from tests.support.postgres import running_postgres
from tests.support.served_games import ServedGame, organiser_of
from tests.support.served_matches import ServedTournament

STORES = ["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


def _new_store(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return tmp_path_factory.mktemp("store") / "arbitro.db"


@pytest.fixture(params=STORES)
def store(request, tmp_path_factory):
    """Where a test can start servers of its own."""
    return _new_store(request, tmp_path_factory)


@pytest.fixture(scope="module", params=STORES)
def served_store(request, tmp_path_factory):
    return _new_store(request, tmp_path_factory)


@pytest.fixture(scope="module")
def log():
    return io.StringIO()


@pytest.fixture(scope="module")
def serving(served_store, log):
    with background_server(served_store, log=log) as serving:
        yield serving


@pytest.fixture(scope="module")
def organiser(serving):
    with organiser_of(serving, patience=0) as client:
        yield client


@pytest.fixture
def game(organiser):
    return ServedGame(organiser)


@pytest.fixture
def tournament(organiser):
    return ServedTournament(organiser)
