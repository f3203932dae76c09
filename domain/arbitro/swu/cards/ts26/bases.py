"""Bases."""

from arbitro.kernel.table import Flow
from arbitro.swu.abilities import Effect, Resolution
from arbitro.swu.vocabulary.abilities import epic_action
from arbitro.swu.vocabulary.adjectives import FRIENDLY, LEADER_UNIT
from arbitro.swu.vocabulary.card_types import base
from arbitro.swu.vocabulary.conditions import you_control
from arbitro.swu.vocabulary.damage import deal_at_once
from arbitro.swu.vocabulary.selectors import UNIT
from arbitro.swu.vocabulary.targets import up_to


def _execute(resolution: Resolution) -> Flow[bool]:
    """One instance of damage for each leader unit, all dealt at once."""
    blows = [(2, up_to(1, UNIT))] * len((FRIENDLY & LEADER_UNIT)(resolution))
    return bool(blows) and (yield from deal_at_once(*blows).run(resolution))


EXECUTIONERS_ARENA = base(
    "TS26_011", "Executioner's Arena", hp=27,
    aspects=["aggression"],
    abilities=[epic_action(Effect("deal-damage", _execute, you_control(LEADER_UNIT), amount=2))],
)
