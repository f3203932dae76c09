"""Tools, Special Energy and Fossils, with values from their text."""

import pytest

from tests.support.pokemon_table import HEADS, NO, TAILS, WALL, YES, mon, refused, side, table

HEADBUTT = mon(WALL, "W")
"""Jet Headbutt does 70."""


@pytest.mark.parametrize(
    ("attacker", "attack", "tool", "defender", "damage"),
    [
        (("Pikachu ex ASC_57", "GLM"), "Topaz Bolt", "Light Ball", WALL, 350),
        (("Pikachu ex ASC_57", "GLM"), "Topaz Bolt", "Light Ball", "Snorlax", 300),
        (("Farfetch'd", "W"), "Slash", "Light Ball", WALL, 30),
        (("Farfetch'd", "W"), "Slash", "Brave Bangle", WALL, 60),
        (("Farfetch'd", "W"), "Slash", "Brave Bangle", "Snorlax", 30),
        ((WALL, "W"), "Jet Headbutt", "Brave Bangle", WALL, 70),
    ],
)
def test_a_tool_adds_damage(attacker, attack, tool, defender, damage):
    t = table(side(mon(*attacker, tool=tool)), side(defender)).attack(attack)
    assert [hit.damage for hit in t.events("AttackDamageDone")] == [damage]


@pytest.mark.parametrize(
    ("berry", "attacker", "attack", "damage", "kept"),
    [
        ("Occa Berry", mon("Ninetales MEG_20", "RR"), "Combustion", 0, False),
        ("Occa Berry", mon("Gouging Fire ex TEF_38", "RRR"), "Blaze Blitz", 200, False),
        ("Babiri Berry", mon("Klinklang SCR_101", "MM"), "Hyper Ray", 70, False),
        ("Passho Berry", mon("Psyduck", "WW"), "Ram", 0, False),
        ("Passho Berry", mon("Klinklang SCR_101", "MM"), "Hyper Ray", 130, True),
    ],
)
def test_a_berry_softens_one_hit_of_its_type(berry, attacker, attack, damage, kept):
    t = table(side(attacker), side(mon(WALL, tool=berry))).attack(attack)
    assert (t.p2.damage, t.p2.active.tools) == ([damage], [berry] * kept)


@pytest.mark.parametrize(
    ("attacker", "attack", "damage"),
    [(mon("Drakloak", "RP"), "Dragon Headbutt", 40), (HEADBUTT, "Jet Headbutt", 70)],
)
def test_sacred_charm_softens_attackers_with_an_ability(attacker, attack, damage):
    t = table(side(attacker), side(mon(WALL, tool="Sacred Charm")))
    assert t.attack(attack).p2.damage == [damage]


@pytest.mark.parametrize(
    ("pokemon", "hp"),
    [
        (mon("Cynthia's Gible DRI_102", tool="Cynthia's Power Weight"), 140),
        (mon("Bidoof", tool="Cynthia's Power Weight"), 70),
        (mon("Chespin", ["Growing Grass Energy"] * 2), 100),
        (mon("Froakie", ["Growing Grass Energy"]), 60),
    ],
)
def test_hp(pokemon, hp):
    assert table(side(pokemon)).p1.active.hp == hp


@pytest.mark.parametrize(
    ("pokemon", "cost"),
    [
        (mon("Snorlax", tool="Rescue Board", damage=80), 3),
        (mon("Snorlax", tool="Rescue Board", damage=90), 0),
        (mon("Klinklang SCR_101", ["Magnetic Metal Energy"]), 0),
        (mon("Snorlax", ["Magnetic Metal Energy"]), 4),
    ],
)
def test_retreat_cost(pokemon, cost):
    assert table(side(pokemon)).p1.active.retreat_cost == cost


@pytest.mark.parametrize(
    ("pokemon", "energy", "attack"),
    [
        ("Pawniard", "Magnetic Metal Energy", "Pierce"),
        ("Weedle", "Growing Grass Energy", "String Shot"),
    ],
)
def test_a_special_energy_provides_its_type(pokemon, energy, attack):
    assert table(side(mon(pokemon, [energy]))).attack(attack).p2.damage == [10]


def test_counter_gain_works_only_when_behind():
    def behind_by(prizes):
        return table(side(mon("Farfetch'd", tool="Counter Gain")), side(prizes=6 - prizes))

    assert behind_by(1).attack("Slash").p2.damage == [30]
    with refused("attack-cost-not-met", "ATK.2"):
        behind_by(0).attack("Slash")


@pytest.mark.parametrize(("holder", "flips"), [("Team Rocket's Crobat ex", 1), (WALL, 0)])
def test_the_hypnotizer_puts_whoever_damages_team_rocket_to_sleep(holder, flips):
    t = table(side(HEADBUTT), side(mon(holder, tool="Team Rocket's Hypnotizer")))
    assert t.attack("Jet Headbutt", *[TAILS] * flips).p1.active.conditions == ["asleep"] * flips


@pytest.mark.parametrize(
    ("attacker", "cards"), [(mon("Gouging Fire ex TEF_38", "RR"), 4), (mon("Psyduck", "WW"), 1)]
)
def test_adversity_policy_draws_against_the_holders_weakness(attacker, cards):
    t = table(side(attacker), side(mon("Rabsca ex", tool="Adversity Policy")))
    assert len(t.attack("Heat Blast" if cards > 1 else "Ram").p2.hand) == cards


@pytest.mark.parametrize(
    ("bomb", "holder", "attacker", "attack", "damage"),
    [
        ("Deluxe Bomb", WALL, HEADBUTT, "Jet Headbutt", 120),
        ("Tremendous Bomb", WALL, mon("Mega Lucario ex", "FF"), "Mega Brave", 120),
        ("Tremendous Bomb", WALL, mon("Mega Lucario ex", "FF"), "Aura Jab", 0),
        ("Tremendous Bomb", "Mega Lucario ex", mon("Mega Lucario ex", "FF"), "Mega Brave", 0),
        ("Tremendous Bomb", WALL, mon("Gouging Fire ex TEF_38", "RRR"), "Blaze Blitz", 0),
    ],
)
def test_a_bomb_is_discarded_only_if_it_goes_off(bomb, holder, attacker, attack, damage):
    t = table(side(attacker), side(mon(holder, tool=bomb))).attack(attack)
    assert (t.p1.damage, t.p2.discard) == ([damage], [bomb] * bool(damage))


@pytest.mark.parametrize(("holder", "moved"), [("Snorlax", "GRW"), ("Bidoof", "")])
def test_heavy_baton_passes_on_three_energy_from_a_retreat_cost_of_four(holder, moved):
    theirs = side(mon(holder, "GRWW", damage=60, tool="Heavy Baton"), ["Skitty"])
    t = table(side(HEADBUTT), theirs).attack("Jet Headbutt", *[[*moved]] * bool(moved))
    assert (t.p2.active.name, t.p2.active.energy) == ("Skitty", [*moved])


@pytest.mark.parametrize(
    ("answers", "damage"), [([TAILS, YES, HEADS], 40), ([HEADS, YES, TAILS], 20), ([HEADS, NO], 40)]
)
def test_backtrack_badge_allows_one_more_try(answers, damage):
    t = table(side(mon("Skitty", "WW", tool="Backtrack Badge"))).attack("Jump On", *answers)
    assert (t.p2.damage, t.asked) == ([damage], None)


def test_backtrack_badge_is_for_a_colorless_pokemons_attack_and_not_for_confusion():
    grass = table(side(mon("Weedle", "G", tool="Backtrack Badge")))
    assert grass.attack("String Shot", TAILS).asked is None
    confused = table(side(mon("Skitty", "WW", tool="Backtrack Badge", conditions=["confused"])))
    assert (confused.attack("Jump On", TAILS).asked, confused.p1.damage) == (None, [30])


def test_a_technical_machine_lends_its_attack_for_one_turn():
    machine = "Technical Machine: Fluorite"
    own = side(mon("Snorlax", "GWP", damage=20, tool=machine), [mon(WALL, damage=200)])
    t = table(own).attack("Fluorite")
    assert (t.p1.damage, t.p1.discard) == ([20, 0], ["G", "P", machine, "W"])


def test_energy_that_comes_back_after_its_pokemons_attack_discards_it():
    t = table(side(mon("Klinklang SCR_101", ["Boomerang Energy", "M"]))).attack("Hyper Ray")
    assert (t.p1.active.energy, t.p1.discard) == (["Boomerang Energy"], ["M"])
    t = table(side(mon("Infernape TWM_33", ["Nitro Fire Energy", "R", "W"])))
    assert t.attack("Scorching Fire", "Nitro Fire Energy").p1.hand == ["Nitro Fire Energy"]
    t = table(side(mon("Klinklang SCR_101", ["Nitro Fire Energy", "M"]))).attack("Hyper Ray")
    assert t.p1.hand == []


@pytest.mark.parametrize(
    ("benched", "damage"),
    [
        (mon("Grafaiai MEG_92", ["Shadowy Darkness Energy"]), 0),
        (mon("Snorlax", ["Shadowy Darkness Energy"]), 100),
        ("Antique Plume Fossil", 0),
    ],
)
def test_safety_on_the_bench(benched, damage):
    t = table(side(mon("Fezandipiti ex", "WWW")), side(bench=[benched]))
    assert t.attack("Cruel Arrow", t.p2.bench[0]).p2.damage == [0, damage]


def test_the_armor_fossil_guards_from_the_active_spot():
    attacker = side(mon("Farfetch'd", "W"))
    assert table(attacker, side("Antique Armor Fossil")).attack("Slash").p2.damage == [20]
    assert table(attacker, side(bench=["Antique Armor Fossil"])).attack("Slash").p2.damage == [
        30,
        0,
    ]


def test_the_cover_fossil_takes_no_counters_from_an_attack():
    t = table(side(mon(WALL, "RP")), side(bench=["Antique Cover Fossil"]))
    assert t.attack("Phantom Dive").p2.damage == [200, 0]


def test_the_root_fossil_taxes_basic_pokemon():
    with refused("attack-cost-not-met", "ATK.2"):
        table(side(mon("Farfetch'd", "W")), side("Antique Root Fossil")).attack("Slash")
    t = table(side(mon("Kakuna", "G")), side("Antique Root Fossil"))
    assert t.attack("Hang Down").p2.damage == [20]


@pytest.mark.parametrize(
    ("pokemon", "attack", "cost", "damage"),
    [("Miraidon SSP_69", "Thunder Claws", 0, 120), ("Farfetch'd", "Slash", 1, 30)],
)
def test_the_future_booster(pokemon, attack, cost, damage):
    t = table(side(mon(pokemon, "LLL", tool="Future Booster Energy Capsule")))
    assert (t.p1.active.retreat_cost, t.attack(attack).p2.damage) == (cost, [damage])
