from arbitro.swu.events import AbilityTriggered, UnitDefeated
from tests.support.swu_table import card, side, table


def triggered(t):
    return [event.card.card_id for event in t.events(AbilityTriggered)]


def test_when_played_waits_for_the_play_and_its_player_orders_it_with_other_triggers():
    t = table(side(hand=["Count Dooku"]), side(ground=["Yoda"])).play("Count Dooku")
    assert (t["Count Dooku"].zone, t.question, t.options) == (
        "ground",
        "order-triggers",
        {"defeat", "shielded"},
    )
    assert t.pick("defeat")["Count Dooku"].upgrades == []
    assert t.no()["Count Dooku"].upgrades == ["Shield"]


def test_the_active_player_says_whose_triggers_go_first():
    t = table(side(ground=["Vanguard Infantry", "Wampa"]), side(ground=[card("Yoda", damage=3)]))
    t.attack("Vanguard Infantry", "Yoda")
    assert (t.asked, t.question) == ("p1", "who-goes-first")
    assert (t.pick("p2").asked, t.question) == ("p2", "pick-draw")
    assert (t.pick().asked, t.question) == ("p1", "may-give-experience")


def test_what_a_trigger_triggers_resolves_before_the_triggers_beside_it():
    t = table(side(hand=["Count Dooku"]), side(ground=["Yoda"])).play("Count Dooku")
    t.pick("defeat").yes().pick("Yoda")
    assert (t.asked, t["Count Dooku"].upgrades) == ("p2", [])
    assert t.pick()["Count Dooku"].upgrades == ["Shield"]


def test_units_defeated_together_see_each_other_go():
    iden = side(leader=card("SOR_002"), ground=["SOR_002"], hand=["Superlaser Blast"], damage=5)
    t = table(iden, side(ground=["Wampa", "AT-ST"])).play("Superlaser Blast").pick("heal")
    assert t["p1 base"].damage == 3


def test_a_declined_once_each_round_ability_is_not_spent():
    t = table(
        side(ground=["Agent Kallus"], hand=["Superlaser Blast"]),
        side(ground=["R2-D2", "C-3PO", "Zeb Orrelios"]),
    )
    t.play("Superlaser Blast").pick("draw").no().pick("draw").yes()
    assert (t.question, t.size("p1", "hand")) == (None, 1)


def test_returning_to_hand_is_no_defeat_and_the_card_comes_back_as_a_new_object():
    t = table(
        side(hand=["Tactical Advantage"], ground=[card("Admiral Motti", exhausted=True), "AT-ST"]),
        side(hand=["Waylay"]),
    )
    t.play("Tactical Advantage").pick("Admiral Motti").play("Waylay").pick("Admiral Motti")
    assert t.question is None
    assert t.play("Admiral Motti")["Admiral Motti"].stats == (1, 1)


def test_a_lasting_effect_covers_only_the_units_in_play_when_it_began():
    t = (
        table(side(hand=["Rallying Cry", "AT-ST"], ground=["Yoda"]))
        .play("Rallying Cry")
        .pass_()
        .play("AT-ST")
    )
    assert (t["Yoda"].keywords.get("raid"), t["AT-ST"].keywords.get("raid")) == (2, None)


def test_a_unit_left_without_hp_by_an_expiring_bonus_is_defeated_by_nobody():
    t = table(
        side(hand=["Tactical Advantage"], ground=["Battlefield Marine"]), side(hand=["Open Fire"])
    )
    t.play("Tactical Advantage").play("Open Fire").end_round()
    assert [event.credited for event in t.events(UnitDefeated)] == [None]


def test_a_defeat_is_credited_to_whoever_dealt_the_damage_or_lowered_the_hp():
    t = table(
        side(ground=["Battlefield Marine"], hand=["TIE/ln Fighter"]),
        side(ground=["Supreme Leader Snoke"]),
    )
    t.attack("Battlefield Marine", "Supreme Leader Snoke").pass_().play("TIE/ln Fighter")
    assert [event.credited for event in t.events(UnitDefeated)] == ["p2", "p2"]


def test_a_delayed_effect_resolves_before_the_triggers_of_the_same_moment():
    t = (
        table(side(hand=["Sneak Attack", "Wampa"], space=["Fireball"]))
        .play("Sneak Attack")
        .pick("Wampa")
    )
    assert triggered(t.end_round()) == ["SOR_219", "JTL_198"]
    assert t["Wampa"].zone == "discard"


def test_an_effect_whose_end_has_already_passed_does_nothing():
    t = table(side(hand=["Huyang#2"], ground=["Wampa", "Huyang"])).play("Huyang#2")
    assert t.pick("Huyang#2").pick("Wampa")["Wampa"].stats == (4, 5)


def test_a_unit_that_has_left_play_is_read_as_it_last_stood():
    t = table(side(hand=["Force Choke"], ground=[card("Wampa", owner="p2")])).play("Force Choke")
    assert (t.titles("p2", "discard"), t.size("p1", "hand"), t.size("p2", "hand")) == (
        ["Wampa"],
        1,
        0,
    )


def test_the_damaged_units_controller_orders_replacement_effects_until_none_applies():
    defence = side(ground=[card("Wampa", upgrades=["Shield"])], space=["Vigil"])
    t = table(side(ground=["R2-D2"], deck=0), defence).attack("R2-D2", "Wampa")
    assert (t.asked, t.question) == ("p2", "order-replacements")
    assert (t.pick("Vigil")["Wampa"].damage, t["Wampa"].upgrades) == (0, ["Shield"])


def test_a_replaced_defeat_does_not_happen():
    t = table(
        side(ground=[card("AT-ST", upgrades=["JTL_094"])]), side(hand=["Vanquish"]), active="p2"
    )
    t.play("Vanquish").yes()
    assert (t["AT-ST"].zone, t["JTL_094"].zone, t["JTL_094"].exhausted) == (
        "discard",
        "ground",
        True,
    )


def test_a_unit_that_has_lost_its_abilities_cannot_gain_any():
    t = table(side(hand=["Force Lightning"]), side(ground=["Wampa"], hand=["Protector"]))
    assert t.play("Force Lightning").play("Protector", on="Wampa")["Wampa"].keywords == {}
    assert t.end_round()["Wampa"].keywords == {"overwhelm": 0, "sentinel": 0}


def test_the_newest_effect_that_sets_a_printed_value_wins():
    six = [f"Wampa#{n}" for n in range(6)]
    t = table(side(ground=[card("Yoda", upgrades=["Size Matters Not"]), *six], hand=["LAW_036"]))
    assert (t["Yoda"].stats, t.play("LAW_036")["Yoda"].stats) == ((5, 5), (7, 7))
    t = table(side(ground=["Yoda", "LAW_036", *six], hand=["Size Matters Not"]))
    assert (t["Yoda"].stats, t.play("Size Matters Not", on="Yoda")["Yoda"].stats) == (
        (7, 7),
        (5, 5),
    )


def test_a_keyword_gained_on_a_condition_follows_it():
    t = table(
        side(ground=["Oppo Rancisis", "Cell Block Guard"]), side(hand=["Waylay"]), active="p2"
    )
    assert t["Oppo Rancisis"].keywords == {"sentinel": 0}
    assert t.play("Waylay").pick("Cell Block Guard")["Oppo Rancisis"].keywords == {}


def test_conditions_cannot_satisfy_each_other_in_a_circle():
    t = table(side(ground=["Oppo Rancisis"], hand=["Oppo Rancisis#2"])).play("Oppo Rancisis#2")
    assert t.question == "defeat-duplicate"
    assert t["Oppo Rancisis"].keywords == {}
