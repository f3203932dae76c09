"""Cards of Ashes of the Empire, with values from their text and rulings."""

import pytest

from tests.support.swu_evidence import about
from tests.support.swu_table import RefusedError, card, side, table


@about("ASH_070")
@pytest.mark.parametrize(("attacker", "dealt"), [("Battlefield Marine", 3), ("AT-ST", 4)])
def test_the_safety_droid_caps_damage_to_its_base_at_four(attacker, dealt):
    t = table(side(ground=[attacker]), side(ground=["At Attin Safety Droid"]))
    assert t.attack(attacker)["p2 base"].damage == dealt


def test_the_safety_droid_does_nothing_for_the_other_base():
    t = table(side(ground=["AT-ST", "At Attin Safety Droid"]))
    assert t.attack("AT-ST")["p2 base"].damage == 6


def test_soruna_need_not_reveal_a_unit_that_the_opponent_saw_return_to_hand():
    t = table(side(hand=["Waylay"], ground=["Queen Soruna", "Wampa"]), side(ground=["Wampa#2"]))
    t.play("Waylay").pick("Wampa").pass_().attack("Queen Soruna")
    assert t.pick()["Wampa#2"].damage == 0


def test_jerjerrod_can_double_the_shield_from_shielded():
    t = table(side(hand=["Crafty Smuggler"], ground=["Moff Jerjerrod"]))
    assert t.play("Crafty Smuggler").yes()["Crafty Smuggler"].upgrades == ["Shield"] * 2


def test_wipe_them_out_works_for_a_unit_that_cannot_gain_abilities():
    t = table(
        side(hand=["Wipe Them Out"], ground=[card("AT-ST", upgrades=["Imprisoned"])]),
        side(ground=["Battlefield Marine", "Wampa"]),
    )
    t.play("Wipe Them Out").pick("Battlefield Marine").yes().pick("Wampa")
    assert t["Wampa"].damage == 6 - 3


def test_reforge_finds_no_pilot_since_one_in_a_deck_is_a_unit():
    t = table(
        side(
            hand=["Reforge"],
            space=[card("Alliance X-Wing", upgrades=["Experience"])],
            deck=["Dagger Squadron Pilot", "Academy Training", 6],
        )
    )
    assert t.play("Reforge").options == {"Academy Training"}


def test_each_improvised_identity_on_a_unit_has_its_own_use_each_round():
    disguises = ["Improvised Identity", "Improvised Identity#2"]
    t = table(side(ground=[card("Wampa", upgrades=disguises)]))
    for _ in disguises:
        t.use("Wampa").pick().no().pass_()
    with pytest.raises(RefusedError):
        t.use("Wampa")


def test_a_token_that_bothan_5_cannot_capture_does_not_use_it_up():
    t = table(
        side(
            ground=["Battle Droid", "Battlefield Marine", "The Twins"], space=["Bothan-5"], damage=5
        ),
        side(ground=["Wampa"]),
    )
    t.attack("Battle Droid", "Wampa")
    if t.question:
        t.pick("Bothan-5")
    t.pass_().attack("Battlefield Marine", "Wampa").pick("Bothan-5").yes()
    assert t["Battlefield Marine"].zone == "captured"


def test_the_mandalorian_cannot_stop_unpreventable_damage():
    t = table(
        side(space=["Gorian Shard's Corsair"]),
        side(ground=[card("ASH_062", upgrades=["Shield"]), "Wampa"]),
    )
    t.attack("Gorian Shard's Corsair").yes().pick("Wampa")
    if t.question:
        t.pick("Wampa")
    assert t["Wampa"].damage == 2
