"""The steps of an attack, its damage, and what protects against it (ATK, DMG, FX)."""

import pytest

from tests.support.pokemon_table import HEADS, NO, TAILS, YES, armed, mon, refused, side, table

CRUSTLE, SHAYMIN, IRON_CROWN = "Crustle DRI_12", "Shaymin DRI_10", "Iron Crown ex TEF_81"


def test_a_bonus_comes_before_weakness_and_a_reduction_after():
    t = table(
        side(mon("Lunatone MEG_74", "FF"), hand=["Premium Power Pro"]), side("Bouffalant ex WHT_77")
    )
    assert t.play("Premium Power Pro").attack("Power Gem").p2.damage == [(50 + 30) * 2 - 30]


def test_a_bonus_adds_nothing_to_no_damage():
    t = table(side(mon("Pansage", "GG", tool="Maximum Belt")))
    assert t.attack("Fury Swipes", TAILS, TAILS, TAILS).p2.damage == [0]


def test_the_bench_has_no_weakness_and_no_bonus_but_the_active_has_both():
    def arrow(target):
        attacker = side(mon("Fezandipiti ex", "DDD", tool="Maximum Belt"))
        t = table(attacker, side("Mega Gardevoir ex", ["Latias ex"]))
        return t.attack("Cruel Arrow", target).p2[target].damage

    assert (arrow("Latias ex"), arrow("Mega Gardevoir ex")) == (100, 300)


def test_ignoring_effects_gets_past_prevention_even_teras():
    t = table(side(mon("Dudunsparce ex", "RRR")), side(mon(CRUSTLE, tool="Hero's Cape")))
    assert t.attack("Destructive Drill").p2.damage == [150]
    t = table(side(armed(IRON_CROWN, "Twin Shotels")), side(CRUSTLE, ["Dragapult ex"]))
    assert t.attack("Twin Shotels").p2.damage == [50, 50]


def test_preventing_damage_stops_neither_counters_nor_effects():
    t = table(side(mon("Dragapult ex", "RP")), side(CRUSTLE, [SHAYMIN]))
    assert t.attack("Phantom Dive").p2.damage == [0, 60]


def test_preventing_the_effects_of_attacks_stops_their_counters_but_not_an_abilitys():
    t = table(
        side(mon("Dragapult ex", "RP"), ["Dusclops"]), side(bench=[mon("Snorlax", ["Mist Energy"])])
    )
    t.use("Dusclops", "Cursed Blast", "Snorlax").attack("Phantom Dive")
    assert t.p2.damage == [200, 50]


def test_counters_moved_towards_a_protected_pokemon_vanish():
    t = table(side(mon("Munkidori", "D", damage=30), stadium="Battle Cage"), side(bench=["Skitty"]))
    t.use("Munkidori", "Adrena-Brain", 3, "Skitty")
    assert (t.p1.damage, t.p2.damage) == ([0], [0, 0])


def test_a_lock_on_the_player_ignores_a_pokemons_protection():
    t = table(side("Budew"), side(mon("Snorlax", ["Mist Energy"]), hand=["Potion"]))
    with refused("cannot-be-played", "GOLD.1"):
        t.attack("Itchy Pollen").play("Potion")


@pytest.mark.parametrize("protected", ["Snorlax", "Skitty"])
def test_switching_out_acts_on_the_active_pokemon(protected):
    pokemon = [mon(name, ["Mist Energy"] * (name == protected)) for name in ("Snorlax", "Skitty")]
    t = table(side(armed("Krookodile XY_71", "Knock Back")), side(pokemon[0], pokemon[1:]))
    assert t.attack("Knock Back").p2.active.name == protected


def test_when_damaged_effects_work_on_a_knock_out_but_not_on_counters():
    spiky = mon("Weedle", ["Spiky Energy"], damage=30)
    t = table(side(mon("Chespin", "G")), side(spiky, ["Skitty"])).attack("Vine Whip")
    assert (t.p1.damage, t.p1.prizes) == ([20], 5)
    t = table(side("Chespin", ["Dusclops"]), side(mon("Snorlax", ["Spiky Energy"])))
    assert t.use("Dusclops", "Cursed Blast").p1.damage == [0]


def test_the_damaged_pokemons_owner_orders_its_effects():
    t = table(
        side(mon("Chespin", "G")), side(mon("Snorlax", ["Spiky Energy"], tool="Lucky Helmet"))
    )
    assert (t.attack("Vine Whip").asked.player, t.options) == (
        "p2",
        ["Lucky Helmet", "Spiky Energy"],
    )


def test_an_effect_that_cancels_the_attack_is_flipped_for_before_confusion():
    confused = mon("Snorlax", "RRRR", conditions=["confused"])
    t = table(side(armed("Malamar XY_77", "Mental Panic")), side(confused)).attack("Mental Panic")
    t.attack("Strength", TAILS)
    assert (t.p1.damage, t.p2.damage, len(t.events("AttackUsed"))) == ([0], [30], 1)


def test_a_copied_attack_takes_the_copiers_type_and_not_the_cost():
    t = table(side(mon("N's Zoroark ex", "DD"), ["N's Zekrom"]), side("Mega Gardevoir ex"))
    assert t.attack("Night Joker").options == ["Rampaging Thunder", "Shred"]
    assert t.answer("Shred").p2.damage == [140]


def test_in_a_copied_attack_this_pokemon_is_the_copier():
    t = table(side(mon("N's Zoroark ex", "DD"), ["N's Zekrom"]))
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Night Joker", "Rampaging Thunder").end().attack("Night Joker")


def test_an_attack_cannot_copy_itself_for_ever():
    t = table(side(mon("N's Zoroark ex", "DD"), ["N's Zoroark ex"])).attack("Night Joker")
    assert (t.p2.damage, t.state.player) == ([0], "p2")


def test_an_attacker_can_knock_itself_out_along_with_the_defender():
    hariyama = armed("Hariyama MEG_73", "Wild Press", damage=80)
    t = table(side(hariyama, ["Skitty"]), side("Snorlax", ["Weedle"])).attack("Wild Press")
    assert (t.p1.prizes, t.p2.prizes, t.p1.active.name) == (5, 5, "Skitty")


@pytest.mark.parametrize(("damage", "left"), [(0, [190, 0]), (10, [0])])
def test_surviving_a_knock_out_needs_full_hp(damage, left):
    t = table(side(mon("MEG_77", "FF")), side(mon("SSP_57", damage=damage), ["Skitty"]))
    assert t.attack("Mega Brave").p2.damage == left


def test_a_tool_that_saves_its_pokemon_is_discarded():
    t = table(side(mon("MEG_77", "FF")), side(mon("Weedle", tool="Survival Brace")))
    assert (t.attack("Mega Brave").p2.damage, t.p2.discard) == ([30], ["Survival Brace"])


@pytest.mark.parametrize(("coin", "damage"), [(HEADS, 0), (TAILS, 10)])
def test_the_owner_flips_to_prevent_damage(coin, damage):
    t = table(side(mon("Chespin", "G")), side("Kecleon SSP_150")).attack("Vine Whip")
    assert (t.asked.player, t.answer(coin).p2.damage) == ("p2", [damage])


@pytest.mark.parametrize(("again", "prizes"), [(YES, 4), (NO, 5)])
def test_a_second_attack_follows_the_promotion(again, prizes):
    dipplin = side(mon("Dipplin TWM_18", "G"), ["Skitty"] * 2, stadium="Festival Grounds")
    t = table(dipplin, side("Weedle", ["Weedle", "Snorlax"]))
    assert t.attack("Do the Wave", "Weedle", again).p1.prizes == prizes


@pytest.mark.parametrize(("escapes", "prizes"), [(False, 5), (True, 6)])
def test_a_delayed_knock_out_ends_when_its_pokemon_is_benched(escapes, prizes):
    victim = side("Snorlax", ["Skitty"], hand=["Switch", "Mist Energy"])
    t = table(side(armed("Pinsir TWM_3", "Slow Crunch")), victim).attack("Slow Crunch")
    t.attach("Mist Energy", "Snorlax")
    assert (t.play("Switch") if escapes else t).end().p1.prizes == prizes


def test_a_knock_out_by_counters_is_not_by_damage():
    dying = mon("Weedle", ["Legacy Energy"])
    t = table(side(mon("Dragapult ex", "RP")), side(bench=[dying])).attack("Phantom Dive")
    assert t.p1.prizes == 5


@pytest.mark.parametrize("first", ["special-conditions", "Freezing Shroud"])
def test_the_next_player_puts_a_checkup_effect_before_or_after_the_conditions(first):
    t = table(side(mon("Snorlax", conditions=["poisoned"]), ["Froslass TWM_53"]), side("Drakloak"))
    assert (t.end().asked.player, t.options) == ("p2", ["Freezing Shroud", "special-conditions"])
    hurt = [event.card.card_id for event in t.answer(first).events("DamageCountersPlaced")]
    assert (hurt[0] == "KSS_26") == (first == "special-conditions")
    assert (t.p1.damage, t.p2.damage) == ([10, 0], [10])
