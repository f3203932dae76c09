"""Evolution (EVO)."""

import pytest

from tests.support.pokemon_table import mon, refused, side, table


def test_evolving_keeps_energy_and_damage_and_ends_conditions():
    chespin = mon("Chespin", "GR", damage=30, conditions=["poisoned", "asleep"])
    evolved = table(side(chespin, hand=["Quilladin"])).evolve("Chespin", "Quilladin").p1.active
    assert (evolved.name, evolved.beneath, evolved.hp) == ("Quilladin", ["Chespin"], 90)
    assert (evolved.energy, evolved.damage, evolved.conditions) == (["G", "R"], 30, [])


def test_any_number_evolve_in_a_turn_active_or_benched():
    t = table(side("Chespin", ["Fennekin", "Skitty"], hand=["Quilladin", "Braixen"]))
    t.evolve("Chespin", "Quilladin").evolve("Fennekin", "Braixen")
    assert (t.p1.active.name, t.p1.bench) == ("Quilladin", ["Braixen", "Skitty"])


@pytest.mark.parametrize("card", ["Braixen", "Chesnaught", "Weedle", "Potion"])
def test_a_card_evolves_only_from_the_pokemon_that_it_names(card):
    with refused("does-not-evolve-from", "EVO.1"):
        table(side("Chespin", hand=[card])).evolve("Chespin", card)


def test_a_pokemon_gains_one_stage_a_turn():
    t = table(side("Chespin", hand=["Quilladin", "Chesnaught"])).evolve("Chespin", "Quilladin")
    with refused("new-this-turn", "EVO.3"):
        t.evolve("Quilladin", "Chesnaught")
    t.end().end().evolve("Quilladin", "Chesnaught")
    assert t.p1.active.beneath == ["Chespin", "Quilladin"]


def test_a_pokemon_does_not_evolve_in_the_turn_it_was_played():
    t = table(side(hand=["Chespin", "Quilladin"])).bench("Chespin")
    with refused("new-this-turn", "EVO.3"):
        t.evolve("Chespin", "Quilladin")


@pytest.mark.parametrize("turn", [1, 2])
def test_neither_player_evolves_in_their_first_turn(turn):
    with refused("evolving-on-first-turn", "EVO.2"):
        table(side("Chespin", hand=["Quilladin"]), turn=turn).evolve("Chespin", "Quilladin")


def test_only_the_top_cards_attacks_count():
    with refused("no-such-attack", "ATK.1"):
        table(side(mon("Quilladin", "GG", under=["Chespin"]))).attack("Vine Whip")


def test_evolving_ends_the_effects_of_attacks():
    t = table(
        side(mon("Scolipede", "PPPP")),
        side(mon("Quilladin", "GGGG"), ["Skitty"], hand=["Chesnaught"]),
    )
    t.attack("Poison Ring")
    with refused("retreat-forbidden", "RET.3"):
        t.retreat("Skitty")
    assert t.evolve("Quilladin", "Chesnaught").retreat("Skitty").p2.active.name == "Skitty"
