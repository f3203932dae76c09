import json
import re

import pytest

from arbitro.swu.abilities import Keyword
from arbitro.swu.catalogue import CATALOGUE, printed
from arbitro.swu.undeclared import undeclared_cards
from tests.support.outside_data import outside
from tests.support.swu_table import side, table

NUMBERS = ("cost", "power", "hp", "upgrade_power", "upgrade_hp")
ASPECTS = "vigilance|command|aggression|cunning|heroism|villainy"


@pytest.fixture(scope="module")
def data():
    files = outside("swu", "cards").glob("*.json")
    return {card["id"]: card for file in files for card in json.loads(file.read_text("utf-8"))}


def test_every_card_of_the_first_set_is_playable():
    ids = [f"SOR_{number:03}" for number in range(1, 253)] + ["SOR_T01", "SOR_T02"]
    assert [card_id for card_id in ids if not CATALOGUE.playable(card_id)] == []


def test_a_known_card_is_either_declared_or_listed_as_undeclared():
    declared = {card.id for card in CATALOGUE.declarations()}
    assert declared & undeclared_cards().keys() == set()
    assert declared | undeclared_cards().keys() == {
        card.id for card in CATALOGUE.printings.values()
    }


def test_every_cards_facts_are_those_of_the_card_data(data):
    assert len(data) > 2000
    for card_id, card in data.items():
        ours = printed(card_id)
        assert (ours.title, ours.subtitle) == (card["title"], card["subtitle"] or ""), card_id
        assert (ours.type, ours.token) == (card["types"][-1], "token" in card["types"]), card_id
        assert [getattr(ours, name) for name in NUMBERS] == [card[name] or 0 for name in NUMBERS], (
            card_id
        )
        assert (list(ours.aspects), list(ours.traits)) == (card["aspects"], card["traits"]), card_id
        assert (ours.arena, ours.unique) == (card["arena"] or "ground", card["unique"]), card_id


def test_every_declared_keyword_has_its_printed_number_and_cost(data):
    for ours in CATALOGUE.declarations():
        card = data[ours.id]
        abilities = ours.deployed if ours.type == "leader" else ours.abilities
        names = {a.key if isinstance(a, Keyword) else a.keyword for a in abilities} - {""}
        assert names == set(card["keywords"]), ours.id
        text = "\n".join(card[part] or "" for part in ("text", "deploy_box", "pilot_text")).lower()
        for keyword in [a for a in abilities if isinstance(a, Keyword) and a.value]:
            assert re.search(rf"^{keyword.key} {keyword.value}\b", text, re.M), ours.id
        for way in [way for way in ours.ways if way.keyword]:
            cost, rest = re.search(rf"^{way.keyword} \[(\d+)(.*?)\]", text, re.M).groups()
            assert (way.cost, list(way.aspects)) == (int(cost), re.findall(ASPECTS, rest)), ours.id


def test_every_leader_deploys_at_its_printed_number_of_resources(data):
    for ours in [card for card in CATALOGUE.declarations() if card.deploys_if]:
        needed = int(re.search(r"control (\d+) or more resources", data[ours.id]["epic_action"])[1])
        assert table(side(leader=ours.id, resources=needed)).deploy()[ours.id].zone == ours.arena
        t = table(side(leader=ours.id, resources=needed - 1))
        with t.refusing("cannot-deploy-yet", "3.4.4"):
            t.deploy()
