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


def test_rare_candy_skips_the_stage_1_and_counts_as_playing_from_the_hand():
    t = table(side("Abra MEG_54", hand=["Rare Candy", "Alakazam MEG_56", "Delphox"]))
    assert t.play("Rare Candy").options == ["Alakazam"]
    t.answer("Alakazam", "yes")
    assert (t.p1.active.beneath, len(t.p1.hand)) == (["Abra"], 4)


def test_rare_candy_keeps_both_limits_on_evolving():
    with refused("no-effect", "TRN.7"):
        table(side("Chespin", hand=["Rare Candy", "Chesnaught"]), turn=2).play("Rare Candy")
    with refused("no-effect", "TRN.7"):
        table(side(hand=["Chespin", "Rare Candy", "Chesnaught"])).bench("Chespin").play(
            "Rare Candy"
        )


def test_an_effect_that_does_not_restate_the_limits_ignores_them():
    t = table(side("Chespin", hand=["Salvatore"], deck=["Drakloak", "Quilladin"]), turn=2)
    assert t.play("Salvatore", "Quilladin").p1.active.name == "Quilladin"


def test_a_stadium_can_lift_one_limit_and_not_the_other():
    def forest(turn):
        hand = ["Chespin", "Quilladin", "Chesnaught"]
        t = table(side(hand=hand, stadium="Forest of Vitality"), turn=turn).bench("Chespin")
        return t.evolve("Chespin", "Quilladin").evolve("Quilladin", "Chesnaught")

    assert forest(3).p1.bench == ["Chesnaught"]
    with refused("evolving-on-first-turn", "EVO.2"):
        forest(2)


def test_devolving_keeps_damage_and_energy_and_may_knock_out():
    active = mon("Delphox", "R", damage=70, conditions=["confused"], under=["Fennekin", "Braixen"])
    benched = mon("Quilladin", damage=60, under=["Chespin"])
    t = table(side(mon("Espeon ex PRE_34", "GPD")), side(active, [benched, "Skitty"], deck="WW"))
    braixen = t.attack("Amazez").p2.active
    assert (braixen.name, braixen.damage, braixen.energy) == ("Braixen", 70, ["R"])
    assert (braixen.conditions, t.p2.discard, t.p1.prizes) == ([], ["Chespin"], 5)
    assert sorted(t.p2.deck) == ["Delphox", "Quilladin", "W"]


def test_a_devolved_pokemon_cannot_evolve_that_turn():
    t = table(side(mon("Dusclops", under=["Duskull"]), hand=["Strange Timepiece"]))
    with refused("new-this-turn", "EVO.3"):
        t.play("Strange Timepiece").evolve("Duskull", "Dusclops")
