from arbitro.swu.events import Passed, PhaseStarted
from arbitro.swu.intents import PassAction
from tests.support.swu_table import card, side, table


def test_players_take_one_action_each_in_turn():
    t = table(side(ground=["Wampa"])).attack("Wampa")
    assert t.asked == "p2"
    with t.refusing("not-your-turn", "5.4.1b", "waiting for your opponent", "a tu adversario"):
        t.send(PassAction(), "p1")


def test_a_player_who_passed_may_act_again_after_the_opponent_does():
    t = table(side(ground=["Wampa"]), side(ground=["Yoda"])).pass_().attack("Yoda")
    assert t.attack("Wampa").state.phase == "action"
    assert t["p2 base"].damage == 4


def test_only_two_passes_in_a_row_end_the_phase():
    t = table(p2=side(ground=["Wampa"])).pass_().attack("Wampa").pass_()
    assert t.state.phase == "action"
    assert t.pass_().state.phase == "regroup"


def test_whoever_takes_the_initiative_passes_for_the_rest_of_the_phase_and_starts_the_next():
    t = table(side(ground=["Wampa", "AT-ST"]), active="p2").take_initiative()
    assert t.attack("Wampa").asked == t.attack("AT-ST").asked == "p1"
    assert t.events(Passed) == [Passed("p2", automatic=True)] * 2
    assert (t.end_round().state.round, t.asked) == (2, "p2")


def test_the_holder_may_take_the_initiative_but_only_one_player_may_in_a_round():
    t = table().take_initiative()
    with t.refusing("initiative-already-taken", "1.15.5a", "already been taken", "Ya se ha tomado"):
        t.take_initiative()
    assert t.end_round().pass_().take_initiative().state.initiative == "p2"


def test_taking_the_initiative_after_a_pass_ends_the_phase():
    assert table().pass_().take_initiative().state.phase == "regroup"


def test_initiative_that_nobody_takes_stays_where_it_is():
    assert table(initiative="p2").end_round().asked == "p2"


def test_regroup_draws_two_then_offers_a_resource_then_readies():
    t = table(side(deck=["Wampa", "Yoda", "AT-ST"], ground=[card("R2-D2", exhausted=True)]))
    t.pass_().pass_()
    assert (t.asked, t.question, t.options) == ("p1", "resource", {"Wampa", "Yoda"})
    t.pick("Yoda")
    assert (t.asked, t.spent(), t["R2-D2"].exhausted) == ("p2", 1, True)
    t.pick()
    assert (t["Yoda"].zone, t.spent(), t["R2-D2"].exhausted) == ("resources", 0, False)
    assert (t.size("p1", "resources"), t.size("p2", "resources")) == (21, 20)
    assert t.events(PhaseStarted) == [PhaseStarted(1, "regroup"), PhaseStarted(2, "action")]


def test_the_initiative_holder_resources_first_and_one_card_at_most():
    t = table(p2=side(deck=["Wampa", "Yoda"])).pass_().take_initiative()
    assert t.asked == "p2"
    with t.refusing("out-of-range", "REF.4", "at most 1, not 2", "como máximo 1, no 2"):
        t.pick("Wampa", "Yoda")


def test_regroup_readies_the_leader_and_leaves_damage_where_it_is():
    t = table(side(leader=card("SOR_010", exhausted=True), ground=[card("Wampa", damage=2)]))
    assert (t.end_round()["SOR_010"].exhausted, t["Wampa"].damage) == (False, 2)


def test_regroup_has_a_start_before_the_draw_and_an_end_after_the_readying():
    t = table(
        side(hand=["No Good to Me Dead"], ground=["Contracted Hunter"]), side(ground=["Wampa"])
    )
    t.play("No Good to Me Dead").pick("Wampa").pass_().pass_()
    assert (t.question, t["Contracted Hunter"].zone) == ("resource", "discard")
    assert t.end_round()["Wampa"].exhausted
    assert not t.end_round()["Wampa"].exhausted


def test_each_card_that_cannot_be_drawn_deals_three_damage_and_is_no_loss():
    t = table(side(deck=0), side(deck=1)).end_round()
    assert (t["p1 base"].damage, t["p2 base"].damage, t.state.over) == (6, 3, False)


def test_destroying_the_enemy_base_wins_at_once():
    t = table(side(ground=["Wampa"]), side(damage=26)).attack("Wampa")
    assert (t.state.winner, t.state.ended_by) == ("p1", "base-defeated")
    with t.refusing("game-over", "REF.1", "is over", "ha terminado"):
        t.pass_()


def test_both_bases_falling_together_is_a_draw():
    t = table(side(leader="Sabine Wren", damage=29), side(damage=29)).use("Sabine Wren")
    assert (t.state.over, t.state.winner) == (True, None)
