"""Cards of the 2026 Twin Suns decks, with values from their text and rulings."""

import pytest

from tests.support.swu_table import RefusedError, card, side, table


def test_rex_cannot_pay_by_readying_a_unit_that_cannot_ready():
    frozen = card("Wampa", exhausted=True, upgrades=["Frozen in Carbonite"])
    t = table(side(leader="TS26_006"), side(ground=[frozen]))
    with pytest.raises(RefusedError):
        t.use("TS26_006")


def test_brothers_protects_a_unit_that_cannot_gain_abilities():
    t = table(
        side(hand=["Brothers"], ground=[card("Gideon Hask", upgrades=["Imprisoned"])]),
        side(ground=["AT-ST"]),
    )
    t.play("Brothers").yes().pick("AT-ST")
    assert (t["Gideon Hask"].zone, t["Gideon Hask"].damage, t["AT-ST"].damage) == ("ground", 0, 5)
