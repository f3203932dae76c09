"""Faults reported against other software, each with the right value."""

from tests.support.pokemon_table import FILLER, TAILS, YES, mon, refused, side, table


def test_a_knock_out_by_an_ability_is_remembered():
    t = table(side(bench=["Dusknoir PRE_37"]), side(bench=["Dreepy", "Fezandipiti ex"]))
    t.use("Dusknoir", "Cursed Blast", "Dreepy")
    assert (t.p1.prizes, t.p2.prizes) == (5, 5)
    assert len(t.end().use("Fezandipiti ex", "Flip the Script").p2.hand) == 1 + 1 + 3


def test_a_knock_out_at_checkup_is_not_one_in_the_opponents_turn():
    t = table(side(), side(mon("Weedle", damage=30, conditions=["poisoned"]), ["Fezandipiti ex"]))
    with refused("requirement-not-met", "TRN.6"):
        t.end().use("Fezandipiti ex", "Flip the Script")


def test_tera_does_not_stop_an_outright_knock_out():
    t = table(side(mon("SSP_133", "GWF")), side(bench=["TWM_25"])).attack("Swinging Sphene", TAILS)
    assert (t.p2.discard, t.p1.prizes) == (["Teal Mask Ogerpon ex"], 4)


def test_prizes_left_are_counted_not_prize_slots():
    t = table(side(hand=["MEG_119"], deck=[FILLER] * 20, prizes=5)).play("Lillie's Determination")
    assert (t.p1.hand, t.p1.discard) == ([FILLER] * 6, ["Lillie's Determination"])


def test_a_mega_evolution_ex_gives_three_prizes():
    t = table(side(mon("MEG_77", "FF")), side("PFL_84", ["Skitty"])).attack("Mega Brave")
    assert (t.events("AttackDamageDone")[0].damage, t.p1.prizes) == (540, 3)


def test_an_attack_without_damage_still_has_its_effects():
    t = table(side(mon("JTG_120", "R"), ["Dreepy"])).attack("Trading Places")
    assert (t.p1.active.name, t.p1["Dunsparce"].energy, t.state.player) == ("Dreepy", ["R"], "p2")


def test_taking_one_card_off_a_pokemon_leaves_the_rest():
    t = table(side(mon("CRI_22", "WW", damage=100, tool="Hero's Cape")), side("MEG_104"))
    greninja = t.attack("Ninja Spinner", YES, "W").p1.active
    assert (greninja.damage, greninja.tools, greninja.energy) == (100, ["Hero's Cape"], ["W"])
    assert (t.p2.damage, t.p1.hand) == ([200], ["W"])
