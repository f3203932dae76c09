"""Set-up and mulligans, in real games whose shuffles are declared (SETUP)."""

import pytest

from arbitro.kernel.game import CannotStartError, Game, Seating
from arbitro.kernel.intents import Choose, Pick
from arbitro.kernel.messages import Ruleset
from arbitro.kernel.redaction import redact_public
from arbitro.pokemon.title import TITLE
from tests.support.pokemon_table import HEADS, TAILS, Table, card_id, refused

GOOD = ["Chespin", "Weedle", "Skitty", "Quilladin", *"GGG"]


def deck(mulligans=0, hand=GOOD, then=()):
    """Shuffles keep the order and a mulligan goes underneath, so hands come as listed."""
    cards = ["R"] * 7 * mulligans + hand + ["W"] * 6 + list(then)
    return cards + ["L"] * (60 - len(cards))


def new_game(p1, p2, *house_rules):
    seats = {p: Seating(p, [*map(card_id, cards)]) for p, cards in (("p1", p1), ("p2", p2))}
    rules = Ruleset(house_rules=house_rules)
    return Table(Game.create(TITLE, "game", seats, bytes(32), ruleset=rules, chance="declared"))


@pytest.mark.parametrize(("coin", "winner"), [(HEADS, "p1"), (TAILS, "p2")])
def test_the_winner_of_the_flip_chooses_who_starts_before_any_draw(coin, winner):
    t = new_game(deck(), deck()).answer(coin)
    assert (t.asked.player, t.options, t.p1.hand) == (winner, ["p1", "p2"], [])
    assert t.answer("p2").state.first == "p2"


@pytest.mark.parametrize(("coin", "winner"), [(HEADS, "p1"), (TAILS, "p2")])
def test_by_house_rule_the_flip_decides_who_starts(coin, winner):
    assert new_game(deck(), deck(), "flip-decides-start").answer(coin).state.first == winner


def test_each_player_draws_seven_lays_out_basics_and_sets_six_prizes_aside():
    t = new_game(deck(), deck()).answer(HEADS, "p1")
    assert (len(t.p1.hand), t.options, t.bounds) == (7, ["Chespin", "Skitty", "Weedle"], (1, 1))
    t.answer("Chespin", "Skitty")
    assert (t.options, t.bounds) == (["Skitty", "Weedle"], (0, 2))
    t.answer(["Weedle", "Skitty"], [])
    assert (t.p1.active.name, t.p1.bench, t.p2.bench) == ("Chespin", ["Weedle", "Skitty"], [])
    assert (t.p1.prizes, t.p2.prizes, t.state.turn, t.state.player) == (6, 6, 1, "p1")
    assert (t.p1.hand, len(t.p2.hand)) == (["G", "G", "G", "L", "Quilladin"], 6)


def test_a_hand_with_a_basic_cannot_be_given_up():
    with refused("out-of-range", "REF.4"):
        new_game(deck(), deck()).answer(HEADS, "p1", [])


def test_only_a_basic_starts_in_play():
    t = new_game(deck(), deck()).answer(HEADS, "p1")
    quilladin = t.state.piles["p1"]["hand"][3]
    with refused("not-an-option", "REF.4"):
        t.act(Choose((Pick(card=quilladin.ref),)), player="p1")


def test_no_more_than_five_start_on_the_bench():
    t = new_game(deck(hand=["Weedle"] * 7), deck()).answer(HEADS, "p1", "Weedle", "Chespin")
    assert t.bounds == (0, 5)


def test_pokemon_are_face_down_until_both_are_ready_and_prizes_stay_unseen():
    t = new_game(deck(), deck()).answer(HEADS, "p1", "Chespin", "Skitty")
    own, other = redact_public(TITLE.board(t.state), "p1").sides
    assert (own.active.card.card_id, other.active.card.card_id) == (card_id("Chespin"), "")
    own, other = redact_public(TITLE.board(t.answer([], []).state), "p1").sides
    assert (other.active.card.card_id, other.hand.cards) == (card_id("Skitty"), ())
    assert (own.prizes.size, own.prizes.cards) == (6, ())


def test_a_mulligan_is_shown_only_after_the_opponent_has_set_up():
    t = new_game(deck(), deck(mulligans=1)).answer(HEADS, "p1", "Chespin")
    assert t.events("CardsRevealed") == []
    (shown,) = t.answer([]).events("CardsRevealed")
    assert (shown.player, len(shown.cards), t.p1.prizes) == ("p2", 7, 6)
    assert t.p2.hand == sorted(GOOD)


def test_the_opponent_may_draw_for_each_mulligan_and_bench_what_is_drawn():
    t = new_game(deck(then=["Bidoof", "F"]), deck(mulligans=2))
    t.answer(HEADS, "p1", "Chespin", [], "Chespin", [])
    assert (t.asked.player, t.bounds) == ("p1", (0, 2))
    assert t.answer(2).options == ["Bidoof"]
    t.answer("Bidoof")
    assert (t.p1.bench, len(t.p1.hand)) == (["Bidoof"], 8)


def test_only_extra_mulligans_earn_a_draw():
    t = new_game(deck(mulligans=1), deck(mulligans=2))
    t.answer(HEADS, "p1", "Chespin", [], "Chespin", [])
    assert (t.asked.player, t.bounds) == ("p1", (0, 1))
    assert t.answer(0).state.turn == 1


def test_by_house_rule_every_mulligan_earns_a_draw():
    t = new_game(deck(mulligans=1), deck(mulligans=2), "draw-per-mulligan")
    t.answer(HEADS, "p1", "Chespin", [], "Chespin", [])
    assert (t.asked.player, t.bounds) == ("p1", (0, 2))
    assert (t.answer(0).asked.player, t.bounds) == ("p2", (0, 1))


def test_a_deck_without_a_basic_cannot_start():
    with pytest.raises(CannotStartError, match="p2 has no Basic"):
        new_game(deck(), ["R"] * 60)


CINDERACE = ["Cinderace MEG_28", *"GGGGGG"]


def test_a_pokemon_may_start_as_active_by_its_own_text():
    t = new_game(deck(hand=CINDERACE, then=["Weedle"]), deck()).answer(
        HEADS, "p1", "Cinderace", "Chespin", [], []
    )
    assert (t.p1.active.name, t.state.turn) == ("Cinderace", 1)


def test_a_hand_whose_only_starter_is_no_basic_may_still_be_a_mulligan():
    t = new_game(CINDERACE + deck()[:53], deck()).answer(HEADS, "p1", [], "Chespin", [])
    assert (len(t.events("MulliganTaken")), t.p1.hand) == (1, sorted(GOOD))
