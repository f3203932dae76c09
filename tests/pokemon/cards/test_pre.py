"""Prismatic Evolutions, with values from the cards' text."""

import pytest

from tests.support.pokemon_attacks import attack, hit_for_70
from tests.support.pokemon_table import FILLER, WALL, mon, refused, side, table


def test_euclase_needs_exactly_six_counters():
    bench = [mon("TEF_120", damage=60), mon("PRE_76", damage=70)]
    t = attack("PRE_26", "Euclase", against=side(mon(WALL, damage=50), bench))
    assert (t.p2.discard, t.p1.prizes) == (["Koraidon ex"], 4)


def test_protective_bell_adds_up():
    assert hit_for_70(side(bench=["PRE_67"] * 2)).p2.active.damage == 50


def test_rainbow_dna_evolves_only_into_a_pokemon_ex():
    t = table(side("PRE_75", hand=["TWM_11", "PRE_14"]))
    with refused("does-not-evolve-from", "EVO.1"):
        t.evolve("Eevee ex", "Leafeon")
    assert t.evolve("Eevee ex", "Flareon ex").p1.active.name == "Flareon ex"


@pytest.mark.parametrize(
    ("card", "name", "conditions"),
    [("TEF_45", "Powder Snow", []), ("SSP_148", "Disarming Voice", ["confused"])],
)
def test_insomnia_stops_only_sleep(card, name, conditions):
    assert attack(card, name, against=side("PRE_77")).p2.active.conditions == conditions


def test_moomoo_rolling_follows_only_rollout():
    t = attack(mon("PRE_81", "WW"), "Rollout").end().attack("Moomoo Rolling").end()
    assert t.p2.damage == [20 + 100]
    with refused("attack-condition-not-met", "ATK.1"):
        t.attack("Moomoo Rolling")


@pytest.mark.parametrize(("others", "kept"), [("", 4), ("R", 0)])
def test_amarys_discards_a_hand_of_five(others, kept):
    t = table(side(hand=["Amarys", *others])).play("Amarys")
    assert len(t.p1.hand) == 4 + len(others)
    assert len(t.end().p1.hand) == kept


def test_amarys_counts_itself_once_it_is_back_in_the_hand():
    t = table(side(hand=["Amarys", "Miracle Headset"])).play("Amarys").play("Miracle Headset")
    assert t.p1.hand == ["Amarys", *[FILLER] * 4]
    assert t.end().p1.hand == []


@pytest.mark.parametrize(("defender", "damage"), [(WALL, 110), ("KSS_26", 70)])
def test_black_belts_training_adds_against_a_pokemon_ex(defender, damage):
    t = table(side(mon(WALL, "W"), hand=["PRE_96"]), side(defender))
    assert t.play("Black Belt's Training").attack("Jet Headbutt").p2.damage == [damage]
