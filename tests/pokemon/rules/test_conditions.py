"""The five Special Conditions and Pokémon Checkup (SC, CHK)."""

import pytest

from tests.support.pokemon_table import HEADS, TAILS, mon, refused, side, table


def afflicted(*conditions, **options):
    return table(side(mon("Snorlax", "RRRR", conditions=conditions), ["Skitty"]), **options)


def test_poison_places_a_counter_after_each_players_turn():
    t = afflicted("poisoned")
    assert (t.end().p1.active.damage, t.end().p1.active.damage) == (10, 20)
    assert t.events("AttackDamageDone") == []


@pytest.mark.parametrize(("coin", "left"), [(HEADS, []), (TAILS, ["burned"])])
def test_burn_places_two_counters_and_heads_then_cures_it(coin, left):
    snorlax = afflicted("burned").end(coin).p1.active
    assert (snorlax.damage, snorlax.conditions) == (20, left)


@pytest.mark.parametrize(("coin", "damage"), [(HEADS, 0), (TAILS, 20)])
def test_in_the_xy_era_burn_hurts_only_on_tails_and_stays(coin, damage):
    snorlax = afflicted("burned", ruleset="xy").end(coin).p1.active
    assert (snorlax.damage, snorlax.conditions) == (damage, ["burned"])


@pytest.mark.parametrize(("coin", "left"), [(HEADS, []), (TAILS, ["asleep"])])
def test_a_sleeping_pokemons_owner_flips_at_the_very_next_checkup(coin, left):
    t = table(side(mon("Simisear", "R"))).attack("Yawn")
    assert t.asked.player == "p2"
    assert t.answer(coin).p2.active.conditions == left


@pytest.mark.parametrize("condition", ["asleep", "paralyzed"])
def test_an_immobile_pokemon_cannot_attack(condition):
    with refused("condition-stops-attack", "ATK.1"):
        afflicted(condition).attack("Strength")


def test_paralysis_ends_after_its_owners_next_turn():
    t = table(side(mon("Weedle", "G"))).attack("String Shot", HEADS)
    assert t.p2.active.conditions == ["paralyzed"]
    assert t.end().p2.active.conditions == []


def test_a_confused_pokemon_attacks_on_heads_and_stays_confused():
    t = afflicted("confused").attack("Strength", HEADS)
    assert (t.p2.active.damage, t.p1.active.damage, t.p1.active.conditions) == (70, 0, ["confused"])


def test_a_confused_pokemon_takes_three_counters_on_tails_and_the_turn_ends():
    t = afflicted("confused").attack("Strength", TAILS)
    assert (t.p2.active.damage, t.p1.active.damage, t.state.player) == (0, 30, "p2")


@pytest.mark.parametrize(("coin", "own_damage"), [(HEADS, 0), (TAILS, 30)])
def test_by_house_rule_confusion_stops_the_attack_either_way(coin, own_damage):
    t = afflicted("confused", house_rules=["confusion-stops-attack"]).attack("Strength", coin)
    assert (t.p2.active.damage, t.p1.active.damage) == (0, own_damage)


def test_sleep_replaces_confusion_and_stands_beside_poison():
    t = table(side(mon("Simisear", "R")), side(mon("Snorlax", conditions=["confused", "poisoned"])))
    assert t.attack("Yawn", TAILS).p2.active.conditions == ["asleep", "poisoned"]


def test_checkup_takes_poison_then_burn_then_sleep():
    t = afflicted("asleep", "burned", "poisoned").end(TAILS, HEADS)
    assert [event.counters for event in t.events("DamageCountersPlaced")] == [1, 2]
    assert t.p1.active.conditions == ["burned", "poisoned"]


def test_after_a_double_knock_out_the_next_player_promotes_first():
    dying = side(mon("Weedle", damage=30, conditions=["poisoned"]), ["Skitty", "Chespin"])
    t = table(dying, dying).end()
    assert (t.p1.prizes, t.p2.prizes, t.asked.player) == (5, 5, "p2")
    assert t.answer("Skitty").asked.player == "p1"


@pytest.mark.parametrize(
    ("bench", "prizes", "winner"), [(["Skitty"], 1, None), ([], 1, "p2"), (["Skitty"], 2, "p2")]
)
def test_whoever_wins_in_more_ways_at_once_wins_and_otherwise_it_is_a_tie(bench, prizes, winner):
    dying = mon("Weedle", damage=30, conditions=["poisoned"])
    t = table(side(dying, bench, prizes=prizes), side(dying, ["Skitty"], prizes=1)).end()
    assert (t.state.over, t.state.winner) == (True, winner)
