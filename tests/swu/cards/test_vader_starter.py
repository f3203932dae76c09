import pytest

from tests.support.swu_table import card, side, table

VADER = card("SOR_010")


def test_vader_deals_one_to_a_unit_and_one_to_a_base_after_a_villainy_card():
    t = table(side(hand=["AT-ST"]), side(ground=["Yoda"])).play("AT-ST").pass_().use("p1 leader")
    assert t.pick("Yoda").options == {"p1 base", "p2 base"}
    assert (t.pick("p2 base")["p2 base"].damage, t["Yoda"].damage) == (1, 1)


def test_vader_does_nothing_after_a_card_that_is_not_villainy():
    assert table(side(hand=["Wampa"])).play("Wampa").pass_().use("p1 leader").question is None


@pytest.mark.parametrize(("host", "question"), [("SOR_010", "may-deal-damage"), ("Wampa", None)])
def test_vaders_lightsaber_offers_its_damage_only_on_vader(host, question):
    t = table(
        side(leader=VADER, ground=["SOR_010", "Wampa"], hand=["Vader's Lightsaber"]),
        side(space=["Alliance X-Wing"]),
    )
    assert t.play("Vader's Lightsaber", on=host).question == question
    if question:
        assert t.yes().options == {"SOR_010", "Wampa"}
        assert t.pick("Wampa")["Wampa"].damage == 4


def test_the_interceptor_may_deal_three_to_a_space_unit():
    def played():
        t = table(
            side(hand=["Imperial Interceptor"]),
            side(ground=["Yoda"], space=["System Patrol Craft"]),
        )
        return t.play("Imperial Interceptor")

    assert played().no()["System Patrol Craft"].damage == 0
    assert played().yes().options == {"Imperial Interceptor", "System Patrol Craft"}
    assert played().yes().pick("System Patrol Craft")["System Patrol Craft"].damage == 3


def test_piett_gives_ambush_to_friendly_non_leaders_that_cost_six():
    t = table(
        side(leader=VADER, ground=["Admiral Piett", "AT-ST", "Wampa", "SOR_010"]),
        side(ground=["Obi-Wan Kenobi"]),
    )
    names = ("AT-ST", "Wampa", "SOR_010", "Obi-Wan Kenobi")
    assert ["ambush" in t[name].keywords for name in names] == [True, False, False, False]


def test_the_technician_may_become_a_ready_resource():
    t = table(side(ground=["Superlaser Technician"]), side(ground=["Wampa"]))
    t.attack("Superlaser Technician", "Wampa").yes()
    assert (t["Superlaser Technician"].zone, t.spent()) == ("resources", 0)


def test_tarkin_finds_up_to_two_imperial_cards_in_the_top_five():
    deck = ["AT-ST", "Wampa", "Maximum Firepower", "General Veers", "Yoda", "TIE Advanced"]
    t = table(side(hand=["Grand Moff Tarkin"], deck=deck)).play("Grand Moff Tarkin")
    assert (t.options, t.decision.maximum) == ({"AT-ST", "Maximum Firepower", "General Veers"}, 2)
    t.pick("AT-ST", "Maximum Firepower")
    assert (t.size("p1", "hand"), t.titles("p1", "deck")[0]) == (2, "TIE Advanced")
    assert t.seen_by("p2") == {"SOR_084", "SOR_232", "SOR_234"}


def test_recruit_finds_a_unit():
    t = table(side(hand=["Recruit"], deck=["Repair", "Wampa"])).play("Recruit")
    assert t.options == {"Wampa"}
    assert t.pick("Wampa").titles("p1", "hand") == ["Wampa"]


def test_resupply_becomes_an_exhausted_resource():
    t = table(side(hand=["Resupply"], resources=3)).play("Resupply")
    assert (t["Resupply"].zone, t.spent()) == ("resources", 4)


def test_the_gladiator_gives_sentinel_for_the_phase():
    t = table(side(hand=["Gladiator Star Destroyer"]), side(ground=["R2-D2"]))
    assert t.play("Gladiator Star Destroyer").pick("R2-D2")["R2-D2"].keywords == {"sentinel": 0}
    assert t.end_round()["R2-D2"].keywords == {}


def test_the_at_at_may_deal_its_excess_to_another_enemy_ground_unit():
    t = table(
        side(ground=["Blizzard Assault AT-AT"]),
        side(ground=["R2-D2", "Consular Security Force"], space=["Alliance X-Wing"]),
    )
    t.attack("Blizzard Assault AT-AT", "R2-D2").yes()
    assert (t["R2-D2"].zone, t["Consular Security Force"].damage) == ("discard", 9 - 4)


def test_relentless_blanks_only_the_opponents_first_event_each_round():
    t = table(side(hand=["Open Fire", "Open Fire#2"]), side(space=["Relentless"]))
    assert (t.play("Open Fire")["Relentless"].damage, t.spent()) == (0, 3)
    assert t.pass_().play("Open Fire#2")["Relentless"].damage == 4


def test_overwhelming_barrage_divides_the_boosted_power_among_other_units():
    t = table(
        side(hand=["Overwhelming Barrage"], ground=["Wampa"]), side(ground=["R2-D2", "AT-ST"])
    )
    assert t.play("Overwhelming Barrage").yes().options == {"R2-D2", "AT-ST"}
    t.divide({"R2-D2": 5, "AT-ST": 1})
    assert (t["R2-D2"].zone, t["AT-ST"].damage, t["Wampa"].stats) == ("discard", 1, (6, 7))


def test_the_snowtrooper_is_stronger_only_against_a_damaged_unit():
    def attacking(damage):
        t = table(
            side(ground=["First Legion Snowtrooper"]), side(ground=[card("R2-D2", damage=damage)])
        )
        return t.attack("First Legion Snowtrooper", "R2-D2")

    assert attacking(0)["R2-D2"].damage == 2
    assert attacking(1)["p2 base"].damage == 1


def test_palpatine_must_divide_all_six_among_enemy_units():
    t = table(side(hand=["Emperor Palpatine"]), side(ground=["Wampa", "AT-ST"])).play(
        "Emperor Palpatine"
    )
    assert (t.options, t.decision.minimum) == ({"Wampa", "AT-ST"}, 6)
    assert t.divide({"Wampa": 4, "AT-ST": 2})["AT-ST"].damage == 2


@pytest.mark.parametrize(("friend", "cost"), [("Yoda", 1), ("Wampa", 2)])
def test_force_choke_spares_vehicles_and_is_cheaper_with_a_force_unit(friend, cost):
    t = table(side(hand=["Force Choke"], ground=[friend]), side(ground=["AT-ST", "Chewbacca"]))
    assert (t.play("Force Choke").options, t.spent()) == ({friend, "Chewbacca"}, cost)
    assert (t.pick("Chewbacca")["Chewbacca"].damage, t.size("p2", "hand")) == (5, 1)


def test_motti_may_ready_a_villainy_unit():
    tired = [card(name, exhausted=True) for name in ("AT-ST", "Wampa")]
    t = table(side(ground=["Admiral Motti", *tired]), side(ground=["R2-D2"]))
    t.attack("Admiral Motti", "R2-D2").yes()
    assert (t["AT-ST"].exhausted, t["Wampa"].exhausted) == (False, True)


@pytest.mark.parametrize(("attacker", "damage"), [("AT-ST", 6 + 2), ("Wampa", 4)])
def test_the_snowtrooper_lieutenant_boosts_an_imperial_attack(attacker, damage):
    t = table(side(hand=["Snowtrooper Lieutenant"], ground=["AT-ST", "Wampa"]))
    assert t.play("Snowtrooper Lieutenant").yes().pick(attacker)["p2 base"].damage == damage


def test_veers_and_the_tie_advanced_strengthen_other_friendly_imperials():
    t = table(
        side(ground=["General Veers", "Wampa"], hand=["TIE Advanced"]), side(ground=["AT-ST"])
    )
    t.play("TIE Advanced")
    names = ("General Veers", "TIE Advanced", "Wampa", "AT-ST")
    assert [t[name].stats for name in names] == [(3 + 2, 3 + 2), (4, 3), (4, 5), (6, 7)]


@pytest.mark.parametrize(("refusal", "zone", "drawn"), [("yes", "ground", 3), ("no", "discard", 0)])
def test_i_am_your_father_deals_seven_unless_the_opponent_refuses(refusal, zone, drawn):
    t = table(side(hand=["I Am Your Father"]), side(ground=["AT-ST"])).play("I Am Your Father")
    assert t.asked == "p2"
    assert (t.pick(refusal)["AT-ST"].zone, t.size("p1", "hand")) == (zone, drawn)


def test_maximum_firepower_is_two_instances_from_two_imperials():
    t = table(
        side(hand=["Maximum Firepower"], ground=["Cell Block Guard", "AT-ST", "Wampa"]),
        side(ground=[card("Consular Security Force", upgrades=["Shield"])]),
    )
    assert t.play("Maximum Firepower").options == {"Cell Block Guard", "AT-ST"}
    t.pick("Cell Block Guard").pick("Consular Security Force")
    assert t["Consular Security Force"].damage == 6
