"""Black Bolt, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import (
    WALL,
    YES,
    armed,
    mon,
    side,
    table,
)


def test_mighty_shell_stops_only_attackers_with_special_energy():
    t = attack(mon("DRI_147", ["Mist Energy"]), "Dangerous Incisors", against=side("BLK_23"))
    assert (t.p2.damage, t.p2.active.conditions) == ([0], [])
    assert hit_for_70(side("BLK_23")).p2.damage == [70]


def test_rest_heals_and_falls_asleep():
    t = attack(armed("BLK_35", "Rest", damage=50), "Rest")
    assert (t.p1.damage, t.p1.active.conditions) == ([20], ["asleep"])


def test_dream_calling_finds_every_fennel():
    t = attack("BLK_36", "Dream Calling", YES, deck=["Fennel", "Cheren", "Fennel"])
    assert t.options == t.answer(["Fennel", "Fennel"]).p1.hand == ["Fennel", "Fennel"]


def test_cellular_evolution_evolves_one_pokemon():
    t = attack(
        "BLK_38",
        "Cellular Evolution",
        "Solosis",
        "Duosion",
        bench=["BLK_37"],
        deck=["BLK_38", "BLK_39"],
    )
    assert (t.p1.active.name, t.p1.bench, t.asked) == ("Duosion", ["Duosion"], None)


def test_cellular_ascension_evolves_each_benched_pokemon_once():
    bench, deck = ["BLK_37", "Shelmet"], ["BLK_38", "BLK_39", "Accelgor"]
    t = attack("BLK_39", "Cellular Ascension", "Duosion", "Accelgor", bench=bench, deck=deck)
    assert (t.p1.bench, t.p1.deck, t.asked) == (["Duosion", "Accelgor"], ["Reuniclus"], None)


def test_craftsmanship_counts_fighting_energy():
    assert table(side(mon("BLK_49", "FFW"))).p1.active.hp == 220


@pytest.mark.parametrize(("defender", "damage"), [(WALL, 90), ("JTG_114", 60), ("PBL_16", 0)])
def test_shoulder_throw_loses_30_for_each_retreat_symbol(defender, damage):
    assert attack("BLK_50", "Shoulder Throw", against=side(defender)).p2.damage == [damage]


def test_abundant_harvest_attaches_a_discarded_fighting_energy():
    assert attack("BLK_53", "Abundant Harvest", discard="RF").p1.active.energy == ["F", "W"]


def test_tighten_up_lets_the_opponent_choose_the_card():
    t = attack("BLK_57", "Tighten Up", against=side(hand="RG"))
    assert (t.asked.player, t.answer("G").p2.discard) == ("p2", ["G"])


@pytest.mark.parametrize(("energy", "damage"), [("M", 30), ("W", 70)])
def test_gear_coating_stacks_on_pokemon_with_metal_energy(energy, damage):
    assert hit_for_70(side(mon(WALL, energy), ["BLK_63", "BLK_63"])).p2.active.damage == damage


def test_righteous_edge_discards_only_special_energy():
    t = attack("BLK_66", "Righteous Edge", against=side(mon(WALL, ["R", "Prism Energy"])))
    assert t.p2.discard == ["Prism Energy"]


@pytest.mark.parametrize(("defender", "prizes"), [("MEG_104", 3), (WALL, 6)])
def test_axe_blast_knocks_out_only_a_basic_pokemon(defender, prizes):
    assert attack("BLK_70", "Axe Blast", against=side(defender)).p1.prizes == prizes


def test_scout_reveals_the_whole_hand():
    (revealed,) = attack("BLK_71", "Scout", against=side(hand="RG")).events("CardsRevealed")
    assert len(revealed.cards) == 2
