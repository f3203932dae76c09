"""Each distinct effect of the starter decks, with values from its text."""

import pytest

from tests.support.pokemon_table import FILLER, HEADS, NO, TAILS, YES, mon, refused, side, table

H, T = HEADS, TAILS


@pytest.mark.parametrize(
    ("pokemon", "energy", "attack", "coins", "damage"),
    [
        ("Pansage", "GG", "Fury Swipes", [H, T, H], 20),
        ("Pansage", "GG", "Fury Swipes", [T, T, T], 0),
        ("Chesnaught", "GGGG", "Tumbling Attack", [H], 120),
        ("Chesnaught", "GGGG", "Tumbling Attack", [T], 80),
        ("Braixen", "RR", "Firebreathing", [H], 40),
        ("Snorlax", "RRR", "Rock Smash", [H], 40),
        ("Frogadier", "WWW", "Aqua Wave", [H, H], 80),
        ("Scolipede", "P", "Random Peck", [T, H], 40),
        ("Honedge", "MM", "Continuous Slash", [H, H, H, T], 90),
        ("Fletchling", "R", "Razor Wind", [H], 20),
        ("Fletchling", "R", "Razor Wind", [T], 0),
    ],
)
def test_coins_decide_the_damage(pokemon, energy, attack, coins, damage):
    t = table(side(mon(pokemon, energy))).attack(attack, *coins)
    assert (t.p2.active.damage, t.asked) == (damage, None)


def test_string_shot_does_not_paralyze_on_tails():
    defender = table(side(mon("Weedle", "G"))).attack("String Shot", T).p2.active
    assert (defender.damage, defender.conditions) == (10, [])


def test_collect_draws_one_and_allure_two():
    assert table(side(mon("Pansage", "G"))).attack("Collect").p1.hand == [FILLER]
    assert table(side(mon("Chi-Yu TWM_39", "G"))).attack("Allure").p1.hand == [FILLER] * 2


def test_leech_seed_heals_the_attacker():
    assert table(side(mon("Quilladin", "GG", damage=30))).attack("Leech Seed").p1.damage == [20]


def test_fire_blast_discards_any_energy_and_flamethrower_a_fire_energy():
    t = table(side(mon("Delphox", "RWWW"))).attack("Fire Blast", "W")
    assert (t.p2.damage, t.p1.discard) == ([120], ["W"])
    assert table(side(mon("Simisear", "WRW"))).attack("Flamethrower").p1.discard == ["R"]


@pytest.mark.parametrize(("coin", "discarded"), [(H, ["R"]), (T, [])])
def test_mat_block_discards_the_defenders_energy_on_heads(coin, discarded):
    t = table(side(mon("Greninja", "W")), side(mon("Snorlax", "R"), [mon("Skitty", "G")]))
    assert t.attack("Mat Block", coin).p2.discard == discarded


def test_crushing_hammer_reaches_the_bench():
    t = table(side(hand=["Crushing Hammer"]), side(mon("Snorlax", "R"), [mon("Skitty", "G")]))
    assert t.play("Crushing Hammer", H).options == ["G", "R"]
    assert t.answer("G").p2.discard == ["G"]


def test_poke_ball_searches_only_on_heads_and_reveals():
    t = table(side(hand=["Poké Ball"] * 2, deck=["G", "Braixen", "R"])).play("Poké Ball", T)
    assert t.events("CardsLookedAt") == []
    assert t.play("Poké Ball", H, "Braixen").p1.hand == ["Braixen"]
    assert len(t.events("CardsRevealed")) == 1


def test_the_player_of_catcher_or_boss_chooses_the_new_active():
    t = table(side(hand=["Pokémon Catcher", "Boss's Orders"]), side(bench=["Weedle", "Skitty"]))
    assert t.play("Pokémon Catcher", H).asked.player == "p1"
    assert t.answer("Skitty").play("Boss's Orders", "Weedle").p2.active.name == "Weedle"


def test_lunar_cycle_needs_solrock_and_an_energy_and_is_used_once():
    lunatones = ["Lunatone MEG_74"] * 2
    with refused("requirement-not-met", "TRN.6"):
        table(side(bench=lunatones, hand="F")).use("Lunatone", "Lunar Cycle")
    t = table(side("Solrock MEG_75", lunatones, hand="FFR")).use("Lunatone", "Lunar Cycle", "F")
    assert (t.p1.hand, t.p1.discard) == ([FILLER] * 3 + ["F", "R"], ["F"])
    with refused("already-used", "ABL.3"):
        t.use("Lunatone 2", "Lunar Cycle")


@pytest.mark.parametrize(("bench", "damage"), [(["Lunatone MEG_74"], 70), ([], 0)])
def test_cosmic_beam_needs_lunatone_and_ignores_weakness(bench, damage):
    t = table(side(mon("Solrock MEG_75", "F"), bench), side("Snorlax"))
    assert t.attack("Cosmic Beam").p2.damage == [damage]


def test_mega_brave_rests_for_one_turn_and_aura_jab_does_not():
    t = table(side(mon("Mega Lucario ex", "FF")), side(bench=["Snorlax"]))
    t.attack("Mega Brave").end()
    with refused("attack-forbidden", "ATK.1"):
        t.attack("Mega Brave")
    assert t.attack("Aura Jab").end().attack("Mega Brave").state.winner == "p1"


def test_aura_jab_shares_fighting_energy_among_the_bench():
    t = table(side(mon("Mega Lucario ex", "F"), ["Weedle", "Skitty"], discard="FFFFR"))
    assert (t.attack("Aura Jab").options, t.bounds) == (["F"] * 4, (0, 3))
    t.answer(["F"] * 3, "Weedle", "Skitty", "Weedle")
    assert (t.p1["Weedle"].energy, t.p1["Skitty"].energy) == (["F", "F"], ["F"])


@pytest.mark.parametrize(
    ("card", "offered"),
    [
        ("Fighting Gong", ["F", "Riolu"]),
        ("Poké Pad", ["Braixen", "Riolu", "Snorlax"]),
        ("Buddy-Buddy Poffin", ["Riolu"]),
        ("Dawn", ["Riolu", "Snorlax"]),
        ("Hilda", ["Braixen", "Mega Lucario ex"]),
    ],
)
def test_a_search_offers_only_its_kind(card, offered):
    deck = ["Riolu PRE_50", "Mega Lucario ex", "Braixen", "Snorlax", "Rocky Fighting Energy", *"FR"]
    assert table(side(hand=[card], deck=deck)).play(card).options == offered


def test_dawn_and_hilda_find_one_of_each_kind():
    deck = ["Fennekin", "Braixen", "Delphox", "Legacy Energy"]
    t = table(side(hand=["Dawn"], deck=deck)).play("Dawn", *deck[:3])
    assert t.p1.deck == ["Legacy Energy"]
    t = table(side(hand=["Hilda"], deck=deck)).play("Hilda", *deck[2:])
    assert t.p1.hand == deck[2:]


def test_poffin_stops_at_the_bench_limit():
    t = table(side(bench=["Skitty"] * 4, hand=["Buddy-Buddy Poffin"])).play("Buddy-Buddy Poffin")
    assert t.bounds == (0, 1)
    assert t.answer(FILLER).p1.bench[-1] == FILLER


def test_ultra_ball_costs_two_other_cards():
    t = table(side(hand=["Ultra Ball", *"RGW"])).play("Ultra Ball", ["R", "G"], FILLER)
    assert (t.p1.hand, t.p1.discard) == ([FILLER, "W"], ["G", "R", "Ultra Ball"])


def test_crispin_finds_two_types_and_attaches_one():
    t = table(side(hand=["Crispin"], deck="RRP")).play("Crispin", "R")
    assert t.options == ["P"]
    assert (t.answer("P").p1.active.energy, t.p1.hand) == (["P"], ["R"])


@pytest.mark.parametrize(("prizes", "cards"), [(6, 8), (5, 6)])
def test_lillies_determination_draws_eight_only_with_six_prizes_left(prizes, cards):
    t = table(side(hand=["Lillie's Determination", "R"], prizes=prizes))
    t.play("Lillie's Determination")
    assert (len(t.p1.hand), t.p1.discard) == (cards, ["Lillie's Determination"])


def test_premium_power_pro_adds_up_and_lasts_one_turn():
    t = table(side(mon("Lunatone MEG_74", "FF"), hand=["Premium Power Pro"] * 2))
    t.play("Premium Power Pro").play("Premium Power Pro").attack("Power Gem")
    assert t.end().attack("Power Gem").p2.damage == [110 + 50]


def test_last_ditch_catch_is_optional_and_once_a_turn():
    t = table(side(hand=["Meowth ex"] * 3, deck=["Tierno", "Dawn", "Potion"]))
    t.bench("Meowth ex", NO).bench("Meowth ex", YES, "Dawn").bench("Meowth ex")
    assert (t.p1.hand, t.asked) == (["Dawn"], None)


def test_tuck_tail_returns_the_attacker_for_no_prize():
    t = table(side(mon("Meowth ex", "RRR"), ["Skitty"])).attack("Tuck Tail")
    assert (t.p1.hand, t.p1.active.name, t.p2.prizes) == (["Meowth ex", *"RRR"], "Skitty", 6)


@pytest.mark.parametrize(("holder", "left"), [("Mega Lucario ex", []), ("Snorlax", ["confused"])])
def test_rocky_energy_keeps_effects_but_not_damage_off_a_fighting_pokemon(holder, left):
    t = table(side(mon("Munkidori", "PP")), side(mon(holder, ["Rocky Fighting Energy"])))
    assert t.attack("Mind Bend").p2.active.conditions == left
    assert t.p2.active.damage >= 60


def test_itchy_pollen_stops_items_for_one_turn():
    t = table(side("Budew"), side(hand=["Potion", "Tierno"])).attack("Itchy Pollen")
    with refused("cannot-be-played", "GOLD.1"):
        t.play("Potion")
    assert t.play("Tierno").end().end().play("Potion").p2.damage == [0]


def test_come_and_get_you_benches_duskull_from_the_discard_pile():
    t = table(side(mon("Duskull", "P"), discard=["Duskull"] * 4 + ["Weedle"]))
    assert (t.attack("Come and Get You").options, t.bounds) == (["Duskull"] * 4, (0, 3))
    assert t.answer(["Duskull"] * 2).p1.bench == ["Duskull"] * 2


@pytest.mark.parametrize(("pokemon", "damage"), [("Dusclops", 50), ("Dusknoir", 130)])
def test_cursed_blast_places_counters_and_knocks_its_user_out(pokemon, damage):
    t = table(side(bench=[pokemon])).use(pokemon, "Cursed Blast")
    assert (t.p2.damage, t.p1.discard, t.p2.prizes, t.state.turn) == ([damage], [pokemon], 5, 3)


def test_flip_the_script_and_unfair_stamp_follow_a_knock_out():
    victim = side(mon("Weedle", damage=30), ["Fezandipiti ex"], hand=["Unfair Stamp"])
    with refused("requirement-not-met", "TRN.6"):
        table(victim).play("Unfair Stamp")
    t = table(side(mon("Chespin", "G")), victim).attack("Vine Whip").play("Unfair Stamp")
    assert (len(t.p2.hand), len(t.p1.hand)) == (5, 2)
    assert len(t.use("Fezandipiti ex", "Flip the Script").p2.hand) == 8


@pytest.mark.parametrize(("target", "damage"), [("Snorlax", 100), ("Dragapult ex", 0)])
def test_cruel_arrow_reaches_the_bench_unless_it_is_tera(target, damage):
    t = table(side(mon("Fezandipiti ex", "RRR")), side("Weedle", ["Snorlax", "Dragapult ex"]))
    assert t.attack("Cruel Arrow", target).p2[target].damage == damage


def test_phantom_dive_spreads_six_counters_even_onto_tera():
    t = table(side(mon("Dragapult ex", "RP")), side("Mega Lucario ex", ["Snorlax", "Dragapult ex"]))
    assert t.attack("Phantom Dive", {"Snorlax": 2, "Dragapult ex": 4}).p2.damage == [200, 20, 40]


def test_night_stretcher_recovers_a_pokemon_or_basic_energy():
    t = table(side(hand=["Night Stretcher"], discard=["Weedle", "R", "Legacy Energy", "Potion"]))
    assert (t.play("Night Stretcher").options, t.bounds) == (["R", "Weedle"], (1, 1))


def test_run_away_draw_draws_three_then_leaves():
    t = table(side(bench=[mon("Dudunsparce TEF_129", "R")], deck="GGGG"))
    t.use("Dudunsparce", "Run Away Draw")
    assert (t.p1.hand, t.p1.bench, sorted(t.p1.deck)) == ([*"GGG"], [], ["Dudunsparce", "G", "R"])


def test_watchtower_switches_off_colorless_abilities():
    t = table(side("Dudunsparce TEF_129", stadium="Team Rocket's Watchtower"))
    with refused("ability-switched-off", "GOLD.1"):
        t.use("Dudunsparce", "Run Away Draw")


def test_tenacious_tail_counts_the_opponents_pokemon_ex():
    t = table(side(mon("Dudunsparce ex", "R")), side(bench=["Meowth ex", "Skitty"]))
    assert t.attack("Tenacious Tail").p2.active.damage == 120


def test_lava_zone_burns_only_in_the_opponents_own_turn():
    t = table(side("Magcargo TEF_29", hand=["Boss's Orders"]), side("Weedle", ["Budew"]))
    assert t.play("Boss's Orders").p2.active.conditions == []
    assert t.end().retreat("Weedle").p2.active.conditions == ["burned"]


@pytest.mark.parametrize(("stadium", "damage"), [("Jamming Tower", 120), (None, 60)])
def test_ground_melter_uses_up_a_stadium(stadium, damage):
    t = table(side(mon("Chi-Yu TWM_39", "RR")), side(stadium=stadium)).attack("Ground Melter")
    assert (t.p2.damage, t.p2.stadium) == ([damage], [])


def test_adrena_brain_needs_darkness_and_moves_up_to_three_counters():
    with refused("requirement-not-met", "TRN.6"):
        table(side(mon("Munkidori", "P", damage=50))).use("Munkidori", "Adrena-Brain")
    t = table(side(mon("Munkidori", ["Legacy Energy"], damage=50))).use("Munkidori", "Adrena-Brain")
    assert t.bounds == (1, 3)
    assert (t.answer(2).p1.damage, t.p2.damage) == ([30], [20])


def test_recon_directive_keeps_one_of_two():
    t = table(side("Drakloak", deck="RGW")).use("Drakloak", "Recon Directive")
    assert (t.options, t.bounds) == (["G", "R"], (1, 1))
    assert (t.answer("G").p1.hand, t.p1.deck) == (["G"], ["W", "R"])


@pytest.mark.parametrize(("stadium", "moved"), [(None, ["G"]), ("Jamming Tower", [])])
def test_handheld_fan_moves_the_attackers_energy_unless_jammed(stadium, moved):
    attacker = side(mon("Chespin", "G"), ["Skitty"], stadium=stadium)
    t = table(attacker, side(mon("Snorlax", tool="Handheld Fan"))).attack("Vine Whip")
    assert t.p1["Skitty"].energy == moved


def test_legacy_energy_saves_a_prize_once_a_game():
    dying = mon("Weedle", ["Legacy Energy"], damage=30)
    t = table(side(mon("Chespin", "G")), side(dying, [dying, "Skitty"]))
    assert t.attack("Vine Whip", "Weedle").p1.prizes == 6
    assert t.end().attack("Vine Whip").p1.prizes == 5


def test_special_red_card_needs_three_prizes_or_fewer_and_puts_the_hand_underneath():
    with refused("requirement-not-met", "TRN.6"):
        table(side(hand=["Special Red Card"]), side(hand="RR", prizes=4)).play("Special Red Card")
    t = table(side(hand=["Special Red Card"]), side(hand="RR", deck="GGGG", prizes=3))
    assert (t.play("Special Red Card").p2.hand, t.p2.deck) == ([*"GGG"], [*"GRR"])
