from tests.support.swu_table import card, side, table


def test_hondo_rewards_your_smuggling_alone():
    t = table(side(leader="Hondo Ohnaka", resources=["Armed to the Teeth", 19], hand=["AT-ST"]))
    assert t.play("AT-ST").question is None
    t.pass_().play("Armed to the Teeth", on="AT-ST", mode="smuggle").yes()
    assert (t["AT-ST"].upgrades, t["Hondo Ohnaka"].exhausted) == (
        ["Armed to the Teeth", "Experience"],
        True,
    )


def test_armed_to_the_teeth_boosts_another_friendly_unit_on_attack():
    t = table(
        side(ground=[card("Wampa", upgrades=["Armed to the Teeth"]), "R2-D2"]),
        side(ground=["Yoda"]),
    )
    assert t.attack("Wampa")["R2-D2"].stats == (3, 4)


def test_chewbacca_may_defeat_a_unit_with_five_remaining_hp():
    t = table(side(hand=["SHD_050"]), side(ground=["Wampa", "AT-ST"])).play("SHD_050").yes()
    assert t.titles("p2", "ground") == ["AT-ST"]


def test_bravado_is_cheaper_once_you_have_defeated_an_enemy_unit():
    t = table(side(hand=["Bravado"], ground=["Wampa"]), side(ground=["R2-D2"]))
    t.attack("Wampa", "R2-D2").pass_().play("Bravado")
    assert (t.spent(), t["Wampa"].exhausted) == (5 - 2, False)


def test_the_mandalorian_warrior_may_train_another_mandalorian():
    t = table(side(hand=["Mandalorian Warrior"], ground=["Sabine Wren", "Wampa"]))
    assert t.play("Mandalorian Warrior").yes()["Sabine Wren"].upgrades == ["Experience"]


def test_the_juggernaut_grows_with_each_damaged_unit():
    t = table(side(hand=["War Juggernaut"]), side(ground=["Wampa", "Yoda"])).play("War Juggernaut")
    assert t.pick("Wampa", "Yoda")["War Juggernaut"].stats == (3 + 2, 7)


def test_the_falcon_takes_a_second_pilot_and_han_has_her_strike_first():
    t = table(
        side(space=[card("JTL_249", upgrades=["Dagger Squadron Pilot"])], hand=["JTL_203"]),
        side(space=["System Patrol Craft"]),
    )
    t.play("JTL_203", on="JTL_249", mode="pilot").yes()
    assert (t["JTL_249"].stats, t["JTL_249"].damage) == ((3 + 2 + 2 + 2, 4 + 1 + 3), 0)
    assert t["System Patrol Craft"].zone == "discard"


def test_tala_hides_other_friendly_units():
    t = table(side(ground=["Tala Durith", "R2-D2"]), side(ground=["C-3PO"]))
    assert ["hidden" in t[name].keywords for name in ("Tala Durith", "R2-D2", "C-3PO")] == [
        False,
        True,
        False,
    ]
