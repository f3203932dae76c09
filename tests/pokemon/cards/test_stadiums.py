"""Stadiums, with values from their text."""

import pytest

from tests.support.pokemon_table import FILLER, WALL, mon, refused, side, table


@pytest.mark.parametrize(
    ("stadium", "pokemon", "cost"),
    [
        ("N's Castle", "N's Sigilyph", 0),
        ("N's Castle", "Snorlax", 4),
        ("Paradise Resort", "Psyduck", 0),
        ("Paradise Resort", "Snorlax", 4),
    ],
)
def test_both_players_retreat_costs(stadium, pokemon, cost):
    t = table(side(pokemon, stadium=stadium), side(pokemon))
    assert (t.p1.active.retreat_cost, t.p2.active.retreat_cost) == (cost, cost)


def test_ange_floette_replaces_only_prism_tower_even_in_the_same_turn():
    t = table(
        side("Mega Floette ex", hand=["Ange Floette", "Prism Tower"]), side("Mega Floette ex")
    )
    with refused("requirement-not-met", "TRN.6"):
        t.play("Ange Floette")
    t.play("Prism Tower").play("Ange Floette")
    assert (t.p1.discard, t.p1.active.hp, t.p2.active.hp) == (["Prism Tower"], 400, 400)


def test_dizzying_valley_keeps_only_confusion_through_evolving():
    dreepy = mon("Dreepy", conditions=["confused", "poisoned"])
    t = table(side(dreepy, hand=["Drakloak"]), side(stadium="Dizzying Valley"))
    assert t.evolve("Dreepy", "Drakloak").p1.active.conditions == ["confused"]


@pytest.mark.parametrize(("pokemon", "damage"), [("Snorlax", 30), ("Grafaiai MEG_92", 10)])
def test_perilous_jungle_strengthens_poison_but_not_on_darkness(pokemon, damage):
    poisoned = mon(pokemon, conditions=["poisoned"])
    t = table(side(poisoned, stadium="Perilous Jungle"), side(poisoned)).end()
    assert (t.p1.damage, t.p2.damage) == ([damage], [damage])


@pytest.mark.parametrize(("pokemon", "damage"), [("Snorlax", 20), ("Fezandipiti ex", 0)])
def test_risky_ruins_hurts_basics_that_are_not_darkness(pokemon, damage):
    t = table(side(hand=[pokemon]), side(stadium="Risky Ruins"))
    assert t.bench(pokemon).p1.damage == [0, damage]


def test_community_center_heals_after_a_supporter():
    own = side(mon(WALL, damage=30), [mon("Snorlax", damage=10)], hand=["Shauna"])
    t = table(own, side(stadium="Community Center"))
    with refused("requirement-not-met", "TRN.6"):
        t.use_stadium()
    assert t.play("Shauna").use_stadium().p1.damage == [20, 0]


def test_the_factory_draws_after_a_team_rocket_supporter():
    def after(supporter, *answers):
        t = table(side(hand=[supporter], stadium="Team Rocket's Factory"))
        return t.play(supporter, *answers)

    assert after("Team Rocket's Petrel", []).use_stadium().p1.hand == [FILLER] * 2
    with refused("requirement-not-met", "TRN.6"):
        after("Shauna").use_stadium()


def test_the_quarry_benches_two_fossils():
    fossils = ["Antique Root Fossil", "Antique Skull Fossil"]
    t = table(side(deck=[*fossils, "Potion", FILLER], stadium="Fossil Quarry")).use_stadium()
    assert (t.options, t.bounds) == (fossils, (0, 2))
    assert t.answer(fossils).p1.bench == fossils


def test_grand_tree_evolves_twice_but_not_a_new_basic():
    own = side("Dreepy", deck=["Drakloak", WALL, FILLER], stadium="Grand Tree")
    assert table(own).use_stadium("Drakloak", WALL).p1.active.beneath == ["Dreepy", "Drakloak"]
    with refused("no-effect", "TRN.7"):
        table(own, turn=2).use_stadium()
