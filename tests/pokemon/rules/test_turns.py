"""A turn, benching, Energy, and the ways to win (TURN, WIN)."""

from arbitro.kernel.intents import Concede
from arbitro.pokemon.intents import EndTurn
from tests.support.pokemon_table import FILLER, mon, refused, side, table


def test_a_turn_begins_with_a_draw():
    t = table(side(), side(deck=["Weedle", "Skitty"])).end()
    assert (t.state.player, t.state.turn, t.p2.hand, t.p2.deck) == ("p2", 4, ["Weedle"], ["Skitty"])


def test_nothing_is_played_in_the_opponents_turn():
    with refused("not-your-turn", "GOLD.7"):
        table().act(EndTurn(), player="p2")


def test_actions_come_in_any_order():
    t = table(side("Chespin", hand=["Weedle", "G", "Quilladin", "Tierno"]))
    t.attach("G", "Chespin").play("Tierno").bench("Weedle").evolve("Chespin", "Quilladin")
    assert (t.p1.active.name, t.p1.active.energy, t.p1.bench) == ("Quilladin", ["G"], ["Weedle"])


def test_basics_are_benched_until_there_are_five():
    t = table(side(bench=["Skitty"] * 3, hand=["Weedle"] * 3)).bench("Weedle").bench("Weedle")
    assert t.p1.bench == ["Skitty"] * 3 + ["Weedle"] * 2
    with refused("bench-full", "BEN.1"):
        t.bench("Weedle")


def test_only_a_basic_from_your_hand_is_benched():
    t = table(side(hand=["Quilladin", "Potion"], discard=["Weedle"]))
    for card in ("Quilladin", "Potion"):
        with refused("not-a-basic", "TURN.4"):
            t.bench(card)
    with refused("not-in-hand", "TURN.1"):
        t.bench("Weedle")


def test_one_energy_is_attached_each_turn():
    t = table(side("Chespin", ["Weedle"], hand=["G", "R"])).attach("G", "Weedle")
    with refused("energy-already-attached", "TURN.5"):
        t.attach("R", "Chespin")
    t.end().end().attach("R", "Chespin")
    assert (t.p1["Weedle"].energy, t.p1["Chespin"].energy) == (["G"], ["R"])


def test_only_energy_is_attached_and_only_to_your_own_pokemon():
    t = table(side("Chespin", hand=["G", "Potion"]), side("Weedle"))
    with refused("not-an-energy", "TURN.5"):
        t.attach("Potion", "Chespin")
    with refused("not-your-pokemon", "TURN.1"):
        t.attach("G", "Weedle")


def test_taking_the_last_prize_wins():
    t = table(side(mon("Chespin", "G"), prizes=1), side(mon("Weedle", damage=30), ["Skitty"]))
    t.attack("Vine Whip")
    assert (t.state.winner, t.state.ended_by) == ("p1", "prizes")
    with refused("game-over", "REF.1"):
        t.end()


def test_leaving_the_opponent_no_pokemon_wins():
    t = table(side(mon("Chespin", "G")), side(mon("Weedle", damage=30))).attack("Vine Whip")
    assert (t.state.winner, t.state.ended_by, t.p1.prizes) == ("p1", "no-pokemon", 5)


def test_a_player_who_cannot_draw_for_the_turn_loses():
    t = table(side(), side(deck=[])).end()
    assert (t.state.winner, t.state.ended_by) == ("p1", "deck-out")


def test_running_out_of_cards_at_any_other_moment_loses_nothing():
    t = table(side(hand=["Tierno"], deck=[FILLER])).play("Tierno").end()
    assert (t.p1.hand, t.p1.deck, t.state.over) == ([FILLER], [], False)
    assert t.end().state.winner == "p2"


def test_either_player_may_concede_at_any_time():
    t = table().act(Concede(), player="p2")
    assert (t.state.winner, t.state.ended_by) == ("p1", "concession")
