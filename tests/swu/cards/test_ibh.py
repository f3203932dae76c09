"""Cards of Intro Battle: Hoth, with values from their text."""

from tests.support.swu_evidence import about
from tests.support.swu_table import side, table


@about("IBH_009")
def test_ive_found_them_must_draw_one_of_the_units_that_both_players_saw():
    t = table(side(hand=["IBH_009"], deck=["Wampa", "Vanquish", "Yoda", 2])).play("IBH_009")
    assert (t.options, t.decision.minimum) == ({"Wampa", "Yoda"}, 1)
    assert t.pick("Yoda").titles("p1", "hand") == ["Yoda"]
    assert [t[name].zone for name in ("Wampa", "Vanquish")] == ["discard"] * 2
