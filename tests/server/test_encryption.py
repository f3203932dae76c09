import base64
from contextlib import closing

import pytest

from arbitro.client import Client
from arbitro.server import CannotServeError, ServerOptions, background_server
from arbitro.server.storage import opening, packing
from tests.support.served_games import ServedGame, organiser_of

KEY, OTHER_KEY = (base64.b64encode(bytes([n]) * 32).decode() for n in (1, 2))


def keyed(store, key):
    return background_server(store, options=ServerOptions(store_key=key))


def readable(store, key):
    """What someone with the database but no key can get out of its rows."""
    with closing(opening.open_store(store, key)) as opened:
        states = [row.state for row in opened.recorder.select_notifications(None, 1000)]
    for state in states:
        yield state
        try:
            yield packing.decompress(state)
        except ValueError:
            continue


@pytest.mark.parametrize(("key", "exposed"), [("", True), (KEY, False)])
def test_only_an_encrypted_store_keeps_its_cards_from_whoever_has_the_database(store, key, exposed):
    with keyed(store, key) as first, organiser_of(first) as organiser:
        game = ServedGame(organiser)
        game.play(3)
        view = game.view("p1")
    assert any(b"SOR_005" in contents for contents in readable(store, key)) == exposed
    with keyed(store, key) as second, Client(second.address, game.tokens["p1"]) as seat:
        assert seat.view(game.id) == view


@pytest.mark.parametrize(
    ("made_with", "opened_with", "cause"),
    [
        (KEY, "", "is encrypted"),
        (KEY, OTHER_KEY, "has another store key"),
        ("", KEY, "is not encrypted"),
        (KEY, "correct horse", "32 bytes in base64"),
    ],
)
def test_a_store_opens_only_with_the_key_that_made_it(store, made_with, opened_with, cause):
    opening.open_store(store, made_with).close()
    with pytest.raises(CannotServeError, match=cause):
        opening.open_store(store, opened_with)


def test_a_store_of_a_later_format_says_upgrade(store, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(opening, "FORMAT", opening.FORMAT + 1)
        opening.open_store(store).close()
    with pytest.raises(CannotServeError, match="upgrade Arbitro"):
        opening.open_store(store)
