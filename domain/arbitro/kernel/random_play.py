"""A player that knows no rules: it answers from the decision alone."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

from arbitro.kernel.decisions import Decision
from arbitro.kernel.game import Game
from arbitro.kernel.history import Command
from arbitro.kernel.intents import Choose, Intent, Pick
from arbitro.kernel.rejections import Rejection

FUTILE_SHARE: Final = 0.02
"""How often a futile action is kept when drawn. Otherwise few leaders would ever deploy."""


def random_intent(decision: Decision, legal: Sequence[Intent], rng: Random) -> Intent:
    """Any legal answer to a decision, given the legal intents that came with it."""
    options = decision.options
    if decision.kind == "action":
        intent = rng.choice(legal)
        while intent.futile and rng.random() > FUTILE_SHARE:
            intent = rng.choice(legal)
        return intent
    if decision.kind == "name":
        return Choose(name=rng.choice(options).key if options else "")
    size = rng.randint(decision.minimum, decision.maximum)
    if decision.kind == "number":
        return Choose(number=size)
    if decision.kind == "distribution":
        return Choose(_shares(decision, size, rng))
    count = len(options) if decision.kind == "order" else size
    return Choose(tuple(option.pick() for option in rng.sample(options, count)))


def play_at_random(game: Game[Any], rng: Random) -> Command:
    """Answer one pending decision of a game in process."""
    decision = next(iter(game.state.pending.values()))
    intent = random_intent(decision, game.legal_intents(decision.player), rng)
    ruling = game.play(decision.player, intent)
    if isinstance(ruling, Rejection):
        raise AssertionError(f"{intent} was offered, then rejected as {ruling.code}")
    return ruling


def actions_in(game: Game[Any]) -> int:
    """How many top-level actions were taken, as against answers to questions."""
    intents = (command.accepted for command in game.commands)
    return sum(1 for each in intents if each and not isinstance(each.intent, Choose))


def _shares(decision: Decision, total: int, rng: Random) -> tuple[Pick, ...]:
    shares = dict.fromkeys(decision.options, 0)
    for _ in range(total):
        with_room = [option for option, share in shares.items() if share < (option.limit or total)]
        if with_room:
            shares[rng.choice(with_room)] += 1
    return tuple(option.pick(share) for option, share in shares.items() if share)
