from tests.support.swu_table import card, side, table


def test_a_stolen_unit_keeps_its_state_and_only_token_upgrades_change_hands_with_it():
    wampa = card("Wampa", damage=2, exhausted=True, upgrades=["Resilient", "Shield"])
    t = table(side(hand=["Change of Heart"]), side(ground=[wampa])).play("Change of Heart")
    assert t["Wampa"][:4] == ("ground", "p1", 2, True)
    assert (t["Resilient"].controller, t["Shield"].controller) == ("p2", "p1")
    assert t.end_round()["Wampa"].controller == "p2"


def test_when_defeated_is_resolved_by_the_last_controller_after_the_card_goes_to_its_owner():
    t = table(side(hand=["No Glory, Only Results"]), side(ground=["Yoda"]))
    t.play("No Glory, Only Results")
    assert (t.titles("p2", "discard"), t.asked, t.question) == (["Yoda"], "p1", "pick-draw")


def test_a_captive_loses_damage_and_upgrades_without_being_defeated():
    yoda = card("Yoda", damage=2, upgrades=["Resilient"])
    t = table(side(hand=["Discerning Veteran"]), side(ground=[yoda])).play("Discerning Veteran")
    assert (t["Yoda"].zone, t["Yoda"].damage, t["Resilient"].zone) == ("captured", 0, "discard")
    assert t.question is None


def test_a_captive_is_rescued_exhausted_when_its_guard_leaves_and_is_not_played():
    guard = card("Wampa", captured=[card("Count Dooku", owner="p1")])
    t = table(side(hand=["Waylay"]), side(ground=[guard])).play("Waylay")
    assert t["Count Dooku"][:4] == ("ground", "p1", 0, True)
    assert (t["Count Dooku"].upgrades, t.question) == ([], None)


def test_a_captured_token_is_set_aside():
    t = table(side(hand=["Discerning Veteran"]), side(ground=["Battle Droid"]))
    assert (t.play("Discerning Veteran").size("p2", "captured"), t.size("p2", "aside")) == (0, 1)


def test_moving_between_arenas_keeps_the_same_object():
    t = table(side(hand=["Blue Leader"], base="Energy Conversion Lab")).use("p1 base")
    t.pick("Blue Leader").pick("pay").yes()
    assert (t["Blue Leader"].zone, t["Blue Leader"].stats) == ("ground", (5, 5))
    assert [lasting.targets[0].printed.title for lasting in t.state.lasting] == ["Blue Leader"]


def test_a_unit_that_becomes_an_upgrade_sheds_its_damage_and_upgrades():
    pilot = card("Academy Graduate", damage=1, upgrades=["Resilient"])
    t = table(side(hand=["Corvus"], ground=[pilot])).play("Corvus").yes()
    assert (t["Corvus"].stats, t["Academy Graduate"].damage) == ((4 + 1, 5 + 2), 0)
    assert (t["Resilient"].zone, t.titles("p1", "ground")) == ("discard", [])
