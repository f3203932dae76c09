from tests.support.swu_table import card, side, table


def test_with_the_starhawk_a_cost_is_met_by_half_of_it_rounded_up():
    t = table(side(hand=["AT-ST", "Wampa"], space=["The Starhawk"], resources=5))
    assert t.play("AT-ST").spent() == 3
    assert t.pass_().play("Wampa").spent() == 5


def test_what_an_effect_has_a_player_pay_is_no_cost_and_is_not_halved():
    mine = side(hand=["Freelance Assassin"], space=["The Starhawk"], base="SOR_029")
    t = table(mine, side(ground=["Wampa"])).play("Freelance Assassin").yes().pick("Wampa")
    assert (t.spent(), t["Wampa"].damage) == (2 + 2, 2)


def test_exploit_cannot_take_the_unit_without_which_the_rest_is_too_dear():
    mine = side(
        hand=["Hailfire Tank"], space=["The Starhawk"], ground=["Wampa", "Yoda"], resources=2
    )
    t = table(mine).play("Hailfire Tank")
    assert (t["Wampa"].zone, t["The Starhawk"].zone) == ("ground", "space")
    assert (t.options, t.decision.minimum) == ({"Wampa", "Yoda"}, 1)
    t.pick("Wampa")
    assert (t["Yoda"].zone, t["Hailfire Tank"].zone, t.spent()) == ("discard", "ground", 2)


def test_a_droid_can_pay_for_an_action_ability():
    droids = side(ground=["2-1B Surgical Droid"], space=["Vuutun Palaa"], resources=0)
    t = table(droids).use("p1 leader")
    assert t["2-1B Surgical Droid"].exhausted


def test_a_player_who_takes_a_resource_says_whether_it_is_a_ready_one():
    theirs = side(resources=[card("Wampa", exhausted=True), "Yoda"])
    t = table(side(resources=["DJ", 12]), theirs).play("DJ", mode="smuggle")
    assert t.options == {"ready-one", "exhausted-one"}
    t.pick("ready-one").pick("face-down")
    assert (t.size("p2", "resources"), t.spent("p2")) == (1, 1)
