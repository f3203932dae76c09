"""Seeded chance, and chance that the table declares."""

import hashlib
import hmac
from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitro.kernel.chance import SeededChance
from arbitro.kernel.intents import Choose, NameCard, Pick
from arbitro.swu.intents import PlayCard
from arbitro.swu.title import TITLE as SWU
from tests.support.invariants import check_rebuilds_agree
from tests.support.random_games import new_game, pending, play_until, starter_decks, starter_game

SECRET = bytes(range(32))


def test_a_pick_is_the_first_word_of_the_documented_stream():
    word = int.from_bytes(hmac.digest(SECRET, b"chance:7:0", "sha256")[:4], "big")
    assert SeededChance(SECRET).pick(7, 1 << 16) == word % (1 << 16)


@settings(derandomize=True, max_examples=50)
@given(st.integers(1, 10**6), st.integers(0, 80))
def test_a_shuffle_is_a_permutation(sequence, cards):
    assert sorted(SeededChance(SECRET).order(sequence, cards)) == list(range(cards))


def test_every_order_is_about_as_likely():
    orders = Counter(SeededChance(SECRET).order(sequence, 3) for sequence in range(6000))
    assert set(orders) == set(permutations(range(3)))
    # Each count has mean 1000 and a standard deviation of 29.
    assert all(880 < count < 1120 for count in orders.values())


def test_the_hash_of_the_secret_is_published_at_creation():
    game = starter_game("swu")
    assert game.created.commitment == hashlib.sha256(game.commands[0].secret).hexdigest()


def say(game, *keys, **answer):
    decision = pending(game)
    return game.play(decision.player, Choose(tuple(map(Pick, keys)), **answer))


def paper_game():
    """Luke against Vader, dealt from shuffles whose order nobody wrote down."""
    decks = starter_decks("swu")
    game = new_game(SWU, [decks["luke"], decks["vader"]], 0, chance="declared")
    say(game, "p2")  # Chance picked Player 2,
    say(game, "p1")  # who gives Player 1 the initiative.
    say(game)
    say(game)
    return play_until_first_action(game)


def play_until_first_action(game):
    say(game, "no")
    say(game, "no")
    for _ in range(2):
        decision = pending(game)
        game.play(decision.player, Choose(tuple(o.pick() for o in decision.options[:2])))
    return game


def test_a_declared_flip_is_put_to_the_table():
    game = starter_game("pokemon", chance="declared")
    assert [option.key for option in pending(game).options] == ["heads", "tails"]
    say(game, "tails")
    assert (pending(game).player, pending(game).prompt) == ("p2", "who-starts")


def test_a_declared_shuffle_needs_no_order_and_leaves_the_cards_unknown():
    game = paper_game()
    assert [card.ref.card_id for card in game.state.piles["p1"]["hand"]] == [""] * 4
    assert not any(isinstance(intent, PlayCard) for intent in game.legal_intents("p1"))


def test_an_unknown_card_is_named_to_be_played_and_as_it_is_seen():
    game = paper_game()
    card = game.state.piles["p1"]["hand"][0]
    game.play("p1", NameCard(card.ref, "SOR_236"))
    game.play("p1", PlayCard(card.ref))  # R2-D2 looks at the top card of the deck.
    assert pending(game).prompt == "declare-identity"
    say(game, name="SOR_237")
    assert game.state.piles["p1"]["deck"][0].ref.card_id == "SOR_237"
    check_rebuilds_agree(game)


def test_a_card_can_be_named_only_as_one_that_its_deck_still_holds():
    game = paper_game()
    first, second, *_ = game.state.piles["p1"]["hand"]
    assert game.play("p1", NameCard(first.ref, "SOR_132")).code == "cannot-be-that-card"
    game.play("p1", NameCard(first.ref, "SOR_045"))  # The list has one Yoda.
    assert game.play("p1", NameCard(second.ref, "SOR_045")).code == "cannot-be-that-card"
    assert game.play("p1", NameCard(first.ref, "SOR_236")).code == "cannot-be-that-card"


@pytest.mark.parametrize("title_id", ["swu", "pokemon"])
def test_a_whole_game_can_be_played_on_declared_chance(title_id):
    game = play_until(starter_game(title_id, chance="declared"), lambda game: game.state.over)
    check_rebuilds_agree(game)
