"""The size of the Bench, and Fossils that stand on it (BEN)."""

from tests.support.pokemon_table import HEADS, mon, refused, side, table

AREA_ZERO, JAW = "Area Zero Underdepths", "Antique Jaw Fossil"


def test_only_a_player_with_a_tera_pokemon_has_room_for_eight():
    t = table(
        side(bench=["Skitty"] * 7, hand=["Weedle"] * 2),
        side("Snorlax", ["Skitty"] * 5, hand=["Weedle"], stadium=AREA_ZERO),
    ).bench("Weedle")
    with refused("bench-full", "BEN.1"):
        t.bench("Weedle")
    with refused("bench-full", "BEN.1"):
        t.end().bench("Weedle")


def test_when_the_stadium_goes_its_player_discards_first_and_nobody_takes_a_prize():
    bench = ["Skitty"] * 5 + [mon("Weedle", "G")]
    t = table(side(bench=bench, hand=["Jamming Tower"]), side(bench=bench, stadium=AREA_ZERO))
    assert (t.play("Jamming Tower").asked.player, t.bounds) == ("p2", (1, 1))
    t.answer("Weedle", "Skitty")
    assert (t.p2.discard, t.p1.discard) == ([AREA_ZERO, "G", "Weedle"], ["Skitty"])
    assert (t.p1.prizes, t.p2.prizes) == (6, 6)


def test_losing_the_last_tera_pokemon_shrinks_the_bench_before_the_promotion():
    dying = side(mon("Dragapult ex", damage=310), ["Skitty"] * 7, stadium=AREA_ZERO)
    t = table(side(mon("Chespin", "G")), dying).attack("Vine Whip", ["Skitty"] * 2, "Skitty")
    assert (len(t.p2.bench), t.p1.prizes) == (4, 4)


def test_a_fossil_is_played_as_an_item_and_is_then_a_basic_pokemon():
    t = table(side("Chespin", hand=[JAW, "Tyrunt POR_44"]))
    with refused("not-a-basic", "TURN.4"):
        t.bench(JAW)
    assert t.play(JAW).p1[JAW].hp == 60
    with refused("new-this-turn", "EVO.3"):
        t.evolve(JAW, "Tyrunt")
    assert t.end().end().evolve(JAW, "Tyrunt").p1.bench == ["Tyrunt"]


def test_a_fossil_needs_room_and_is_stopped_by_an_item_lock():
    with refused("bench-full", "BEN.1"):
        table(side(bench=["Skitty"] * 5, hand=[JAW])).play(JAW)
    with refused("cannot-be-played", "GOLD.1"):
        table(side("Budew"), side(hand=[JAW])).attack("Itchy Pollen").play(JAW)


def test_a_fossil_in_the_deck_is_no_basic_pokemon():
    t = table(side(hand=["Buddy-Buddy Poffin"], deck=[JAW, "Weedle"]))
    assert t.play("Buddy-Buddy Poffin").options == ["Weedle"]


def test_a_fossil_takes_no_condition_cannot_retreat_and_can_be_discarded_for_no_prize():
    t = table(side(mon("Weedle", "G"), stadium="Team Rocket's Watchtower"), side(JAW, ["Skitty"]))
    assert t.attack("String Shot", HEADS).p2.active.conditions == []
    with refused("retreat-forbidden", "RET.3"):
        t.retreat("Skitty")
    t.use(JAW, "Discard from play")
    assert (t.p2.active.name, t.p2.discard, t.p1.prizes) == ("Skitty", [JAW], 6)


def test_a_knocked_out_fossil_gives_a_prize():
    t = table(side(mon("MEG_77", "FF")), side(JAW, ["Skitty"])).attack("Mega Brave")
    assert t.p1.prizes == 5
