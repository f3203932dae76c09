from tests.support.swu_table import card, side, table


def test_ozzel_exhausts_to_play_an_imperial_unit_ready_at_its_cost_and_the_opponent_may_ready():
    t = table(
        side(ground=["Admiral Ozzel"], hand=["AT-ST", "Wampa", "Maximum Firepower"]),
        side(ground=[card("Yoda", exhausted=True)]),
    ).use("Admiral Ozzel")
    assert (t["Admiral Ozzel"].exhausted, t.options) == (True, {"AT-ST"})
    t.pick("AT-ST")
    assert (t["AT-ST"].exhausted, t.spent(), t.asked) == (False, 6, "p2")
    assert not t.yes().pick("Yoda")["Yoda"].exhausted


def test_an_action_ability_needs_its_whole_cost():
    t = table(side(ground=[card("Admiral Ozzel", exhausted=True)], resources=0))
    with t.refusing("already-exhausted", "6.4.4", "already exhausted", "ya está agotada"):
        t.use("Admiral Ozzel")
    with t.refusing("not-enough-resources", "6.4.4", "costs 1", "cuesta 1"):
        t.use("p1 leader")
    t = table(side(leader="Emperor Palpatine"))
    with t.refusing("cannot-pay", "6.4.4", "nothing with which to pay", "No tienes con qué"):
        t.use("Emperor Palpatine")


def test_a_card_has_only_the_action_abilities_printed_on_it_for_its_controller():
    t = table(side(ground=[card("Wampa", upgrades=["Vader's Lightsaber"])]))
    for name in ("Wampa", "Vader's Lightsaber", "p2 leader"):
        with t.refusing("no-such-ability", "6.4.1", "no such action ability", "no tiene esa"):
            t.use(name)


def test_an_ability_without_the_exhaust_icon_works_while_exhausted():
    t = table(side(space=[card("Fett's Firespray", exhausted=True)]), side(ground=["Wampa"]))
    assert t.use("Fett's Firespray")["Wampa"].exhausted


def test_a_leaders_action_may_be_used_to_no_effect_and_again_each_round():
    t = table().use("p1 leader")
    assert (t.spent(), t["p1 leader"].exhausted, t["p2 base"].damage) == (1, True, 0)
    assert t.end_round().use("p1 leader").spent() == 1


def test_a_leader_deploys_ready_with_enough_resources_and_spends_none():
    t = table(side(resources=7)).use("p1 leader").pass_().deploy().pick()
    assert (t["p1 leader"].zone, t["p1 leader"].exhausted, t.spent()) == ("ground", False, 1)
    assert t["p1 leader"].stats == (5, 8)


def test_a_leader_cannot_deploy_early_but_its_epic_action_can_be_wasted_on_purpose():
    t = table(side(resources=6))
    with t.refusing("cannot-deploy-yet", "3.4.4", "you control 6", "controlas 6"):
        t.deploy()
    assert t.deploy(to_no_effect=True)["p1 leader"].zone == "base"
    with t.pass_().refusing("epic-action-used", "7.2.4"):
        t.deploy()


def test_an_epic_action_whose_condition_holds_does_deploy():
    t = table()
    with t.refusing("must-deploy", "1.6.3", "does deploy it", "lo despliega"):
        t.deploy(to_no_effect=True)


def test_a_defeated_leader_flips_back_exhausted_and_keeps_only_its_leader_side():
    t = table(p2=side(hand=["Rival's Fall"])).deploy().pick().play("Rival's Fall")
    assert (t["p1 leader"].zone, t["p1 leader"].exhausted) == ("base", True)
    with t.refusing("epic-action-used", "7.2.4", "once per game", "una vez por partida"):
        t.deploy()
    assert t.end_round().use("p1 leader").spent() == 1


def test_a_deployed_leader_has_only_its_unit_side():
    t = table().deploy().pick().pass_()
    with t.refusing("no-such-ability", "6.4.1"):
        t.use("p1 leader")


def test_a_bases_epic_action_works_once():
    t = table(side(base="Security Complex", ground=["Wampa"])).use("p1 base")
    assert t["Wampa"].upgrades == ["Shield"]
    with t.end_round().refusing("epic-action-used", "7.2.4"):
        t.use("p1 base")


def test_the_chancellor_never_deploys_and_flips_to_other_aspects():
    t = table(
        side(leader="TWI_017", ground=["Battlefield Marine"], hand=["AT-ST"]),
        side(ground=["Wampa"]),
    )
    with t.refusing("not-your-leader", "3.4.4", "that can deploy", "pueda desplegarse"):
        t.deploy()
    t.attack("Battlefield Marine", "Wampa").pass_().use("TWI_017").end_round()
    assert t.play("AT-ST").spent() == 6
    t.pass_().use("TWI_017")
    assert (t.titles("p1", "ground"), t["p2 base"].damage) == (["AT-ST", "Clone Trooper"], 2)


def test_a_pilot_leader_may_deploy_as_an_upgrade_and_makes_its_unit_a_leader():
    t = table(
        side(leader="Kazuda Xiono", ground=["Wampa", "AT-ST"]),
        side(hand=["Vanquish", "Rival's Fall"]),
    )
    with t.refusing("cannot-be-attached", "6.2.2b"):
        t.deploy(on="Wampa")
    assert t.deploy(on="AT-ST").pick()["AT-ST"].stats == (6 + 3, 7 + 3)
    assert t.play("Vanquish").titles("p1", "ground") == ["AT-ST"]
    t.pass_().play("Rival's Fall")
    assert (t["AT-ST"].zone, t["Kazuda Xiono"].zone, t["Kazuda Xiono"].exhausted) == (
        "discard",
        "base",
        True,
    )


def test_a_leader_unit_that_would_change_controller_is_defeated_instead():
    stolen = card("AT-ST", owner="p2", upgrades=["Traitorous"])
    t = table(side(leader="Kazuda Xiono", ground=[stolen]), side(hand=["Confiscate"]))
    t.deploy(on="AT-ST").pick().play("Confiscate").pick("Traitorous")
    assert t.titles("p2", "discard") == ["Confiscate", "AT-ST"]
