import pytest

from arbitro.kernel.history import Command
from arbitro.kernel.remedies import StateCorrected
from tests.support.remedied_games import attempt, card, dispute, remedy

ALLOWED = ("turn =", 'house-rules = ["take-backs"]\nturn =')


@pytest.fixture
def game():
    """Vader has attacked, and Luke is to act."""
    game = dispute("swu", ALLOWED)
    attempt(game, "attack", "AT-ST", "Obi-Wan")
    return game


def test_an_action_is_undone_once_both_players_have_said_so(game):
    request = game.take_back("p2")
    assert card(game, "Obi-Wan").zone == "discard"
    assert game.take_back("p2", request.last_sequence).code == "no-such-request"
    assert isinstance(game.take_back("p1", request.last_sequence), Command)
    assert (card(game, "Obi-Wan").zone, list(game.state.pending)) == ("ground", ["p2"])


def test_a_request_lapses_when_play_goes_on(game):
    request = game.take_back("p2")
    attempt(game, "pass")
    assert game.take_back("p1", request.last_sequence).code == "no-such-request"
    assert game.take_back("p1", game.sequence).code == "no-such-request"


def test_the_organiser_must_have_allowed_it():
    game = dispute("swu")
    attempt(game, "pass")
    assert game.take_back("p2").code == "take-backs-not-allowed"


def test_a_card_played_from_the_actors_own_hand_can_be_taken_back(game):
    attempt(game, "play", "Vanquish")
    game.take_back("p2", game.take_back("p1").last_sequence)
    assert card(game, "Vanquish").zone == "hand"


def test_a_draw_cannot_be_taken_back(game):
    attempt(game, "pass")
    attempt(game, "pass")
    assert game.take_back("p2").code == "something-was-seen"


def test_a_flip_cannot_be_taken_back():
    game = dispute("pokemon", ALLOWED)
    attempt(game, "attack", "Braixen", "Firebreathing")
    attempt(game, "choose", "heads")
    assert game.take_back("p2").code == "something-was-seen"


def test_players_cannot_undo_a_judges_correction(game):
    remedy(game, StateCorrected, reveals=(card(game, "Repair").ref,))
    assert game.take_back("p1").code == "nothing-to-take-back"
