from tests.support.swu_table import side, table


def test_a_once_each_round_ability_is_not_offered_again_by_its_own_repetition():
    mine = side(leader="JTL_002", ground=["JTL_002", "Ant Droid"])
    t = table(mine, side(hand=["Vanquish"]), active="p2").play("Vanquish").yes()
    assert (t.question, t.size("p1", "hand")) == (None, 2)


def test_a_when_defeated_ability_used_on_a_living_unit_can_make_it_a_resource():
    t = table(side(hand=["JTL_039"], ground=["Superlaser Technician"]))
    t.play("JTL_039").pick("Superlaser Technician").yes()
    assert t["Superlaser Technician"].zone == "resources"
