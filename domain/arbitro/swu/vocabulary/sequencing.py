"""How the parts of an ability fit together: in order, optional, conditional, alternatives."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from arbitro.kernel.decisions import Option
from arbitro.kernel.players import OPPONENT, PLAYERS, Player, starting_with
from arbitro.kernel.questions import choose_number, choose_option, confirm
from arbitro.kernel.table import Flow, picked
from arbitro.swu.abilities import Ability, Amount, Condition, Effect, Resolution, Scope, value_of
from arbitro.swu.events import OptionAnnounced
from arbitro.swu.rules.state_checks import check_state
from arbitro.swu.state import SwuCard
from arbitro.swu.vocabulary.selectors import Cards
from arbitro.swu.vocabulary.targets import Target, exists, pick

HIGHEST_NUMBER = 99


def on_cards(
    verb: str,
    target: Target,
    act: Callable[[Resolution, list[SwuCard]], Flow[bool] | bool],
    amount: Amount = 0,
    grants: tuple[Ability, ...] = (),
) -> Effect:
    """The usual shape of an effect: pick the target's cards, then do something to them all."""

    def run(resolution: Resolution) -> Flow[bool]:
        cards = yield from pick(target, resolution, verb, value_of(amount, resolution))
        if not cards:
            return False
        outcome = act(resolution, cards)
        return outcome if isinstance(outcome, bool) else (yield from outcome)

    return Effect(verb, run, lambda scope: exists(target, scope), amount, grants)


def in_order(*effects: Effect) -> Effect:
    """Each part happens whether or not the one before could (8.28.1)."""
    if len(effects) == 1:
        return effects[0]

    def run(resolution: Resolution) -> Flow[bool]:
        done = True
        for effect in effects:
            done &= yield from effect.run(resolution)
            yield from check_state(resolution.table)
        return done

    return _led_by(effects, run, lambda scope: any(effect.could(scope) for effect in effects))


def may(*effects: Effect) -> Effect:
    """Says whether the player accepted and the effects were done."""
    effect = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        if not effect.could(resolution):
            return False
        table, amount = resolution.table, value_of(effect.amount, resolution)
        if not (
            yield from confirm(table, resolution.player, effect.verb, resolution.cause, amount)
        ):
            return False
        return (yield from effect.run(resolution))

    return replace(effect, run=run)


def if_(condition: Condition, *effects: Effect, otherwise: Effect | None = None) -> Effect:
    """The condition must rest on public facts, since it decides whether anything is asked."""
    effect = in_order(*effects)

    def branch(scope: Scope) -> Effect | None:
        return effect if condition(scope) else otherwise

    def run(resolution: Resolution) -> Flow[bool]:
        taken = branch(resolution)
        return taken is not None and (yield from taken.run(resolution))

    def could(scope: Scope) -> bool:
        taken = branch(scope)
        return taken is not None and taken.could(scope)

    return _led_by([effect, otherwise] if otherwise else [effect], run, could)


def if_you_do(first: Effect, *then: Effect) -> Effect:
    """The rest happens only if the first part was done in full (8.9)."""
    rest = in_order(*then)

    def run(resolution: Resolution) -> Flow[bool]:
        done = yield from first.run(resolution)
        if done:
            yield from check_state(resolution.table)
            yield from rest.run(resolution)
        return done

    return _led_by([first, rest], run, first.could)


def either(*modes: Effect, choose: int = 1) -> Effect:
    """Different modes, picked and resolved one at a time (8.4.4)."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        open_ = _options(modes, resolution)
        for _ in range(choose):
            option = yield from choose_option(table, player, "mode", cause, {o: o for o in open_})
            yield from open_.pop(option).run(resolution)
            yield from check_state(table)
        return True

    return _led_by(modes, run, lambda scope: any(mode.could(scope) for mode in modes))


def unless_opponent(prompt: str, effect: Effect, *, then: Effect) -> Effect:
    """The opponent may agree to `prompt`, and have `then` happen in place of the effect."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, OPPONENT[resolution.player], resolution.cause
        agreed = yield from confirm(table, player, prompt, cause)
        return (yield from (then if agreed else effect).run(resolution))

    return _led_by([effect, then], run, effect.could)


def choose(target: Target) -> Effect:
    """Pick cards for the rest of the ability to speak of."""
    return on_cards("choose", target, lambda resolution, cards: True)


def choose_a_number() -> Effect:
    """The number is said aloud, and becomes `that_much`."""

    def run(resolution: Resolution) -> Flow[bool]:
        table, player, cause = resolution.table, resolution.player, resolution.cause
        number = yield from choose_number(table, player, "number", cause, 0, HIGHEST_NUMBER)
        table.emit(OptionAnnounced(player, number), cause)
        resolution.amount = number
        return True

    return Effect("number", run)


def opponent(*effects: Effect) -> Effect:
    """The opponent resolves these: within them, "you" and "friendly" are the opponent's."""
    return _as(lambda scope: [OPPONENT[scope.player]], in_order(*effects))


def controller_of(cards: Cards, *effects: Effect) -> Effect:
    """The controller of a card resolves these: its last controller, if it has left play."""

    def controllers(scope: Scope) -> list[Player]:
        last_known = scope.table.last_known if isinstance(scope, Resolution) else {}
        return [
            last_known[card].controller if not card.in_play and card in last_known else card.holder
            for card in cards(scope)
        ]

    return _as(controllers, in_order(*effects))


def any_players(*effects: Effect) -> Effect:
    """You pick any number of players, and each of them resolves these."""
    effect = in_order(*effects)

    def run(resolution: Resolution) -> Flow[bool]:
        table, player = resolution.table, resolution.player
        meanings = {Option(each): each for each in PLAYERS}
        amount = value_of(effect.amount, resolution)
        table.put(
            player,
            "subset",
            effect.verb,
            resolution.cause,
            [*meanings],
            minimum=0,
            maximum=2,
            amount=amount,
        )
        chosen = picked((yield from table.answer_of(player)), meanings)
        players = [each for each in starting_with(table.state.active) if each in chosen]
        return (yield from _as(lambda _: players, effect).run(resolution))

    return _led_by([effect], run, lambda scope: True)


def _as(players: Callable[[Scope], Sequence[Player]], effect: Effect) -> Effect:
    def run(resolution: Resolution) -> Flow[bool]:
        you, done = resolution.player, False
        for player in players(resolution):
            resolution.player = player
            done |= yield from effect.run(resolution)
        resolution.player = you
        return done

    def could(scope: Scope) -> bool:
        you, others = scope.player, players(scope)
        possible = False
        for player in others:
            scope.player = player
            possible |= effect.could(scope)
        scope.player = you
        return possible

    return _led_by([effect], run, could)


def _options(modes: Sequence[Effect], scope: Scope) -> dict[Option, Effect]:
    options: dict[Option, Effect] = {}
    for place, mode in enumerate(modes, 1):
        key = f"{mode.verb}:{value_of(mode.amount, scope)}"
        options[Option(f"{key}:{place}" if Option(key) in options else key)] = mode
    return options


def _led_by(
    parts: Sequence[Effect], run: Callable[[Resolution], Flow[bool]], could: Condition
) -> Effect:
    """An effect made of others, described by the first."""
    grants = tuple(ability for part in parts for ability in part.grants)
    return Effect(parts[0].verb, run, could, parts[0].amount, grants)
