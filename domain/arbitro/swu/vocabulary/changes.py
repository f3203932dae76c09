"""Keywords, the ways a card can be altered, and the effects that alter one for a time."""

from typing import Final

from arbitro.swu.abilities import Ability, Amount, Change, Effect, Keyword, Resolution
from arbitro.swu.rules.lasting import Duration, begin_changes
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.sequencing import on_cards
from arbitro.swu.vocabulary.targets import Target

AMBUSH: Final = Keyword("ambush")
GRIT: Final = Keyword("grit")
OVERWHELM: Final = Keyword("overwhelm")
SABOTEUR: Final = Keyword("saboteur")
SENTINEL: Final = Keyword("sentinel")
SHIELDED: Final = Keyword("shielded")


def raid(amount: Amount) -> Keyword:
    return Keyword("raid", amount)


def restore(amount: Amount) -> Keyword:
    return Keyword("restore", amount)


STRIKES_FIRST: Final = Change("strikes-first")
LOSES_ALL_ABILITIES: Final = Change("loses-abilities")


def gets(power: Amount, hp: Amount) -> Change:
    return Change("stats", (power, hp))


def gains(ability: Ability) -> Change:
    if isinstance(ability, Keyword):
        return Change("keyword", (ability.value,), ability.key)
    return Change("ability", ability=ability.keyed(f"granted-{ability.key}"))


def costs_less(amount: int) -> Change:
    return Change("cost", (-amount,))


def for_this_phase(target: Target, *changes: Change) -> Effect:
    return _for_a_time("phase", target, changes)


def granted_by(changes: tuple[Change, ...]) -> tuple[Ability, ...]:
    return tuple(change.ability for change in changes if change.ability)


def _for_a_time(until: Duration, target: Target, changes: tuple[Change, ...]) -> Effect:
    def act(resolution: Resolution, cards: list[SwuCard]) -> bool:
        in_play = [card for card in cards if card.in_play]
        begin_changes(resolution, in_play, changes, until)
        return bool(in_play)

    return on_cards(f"alter-for-{until}", target, act, grants=granted_by(changes))
