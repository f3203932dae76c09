"""Finds a reading of a log that the rules bear out, or how far the best of them gets.

Readings differ in which of two Pokémon of one name was meant, and are tried depth first. Printings
would multiply them, so one guess at those stands until another is seen to get further.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Final

from arbitro.kernel.copying import copy_of
from arbitro.pokemon import objections
from arbitro.replay.battle_logs import findings
from arbitro.replay.battle_logs.answers import MOST_ANSWERS
from arbitro.replay.battle_logs.attempts import Attempt
from arbitro.replay.battle_logs.likeness import position_of
from arbitro.replay.battle_logs.naming import Copy, Guesses
from arbitro.replay.battle_logs.readings import Case, DeadEnd, Reading

MAX_ATTEMPTS: Final = 12_000
"""How many times one import may run an action."""

_PATIENCE: Final = 250
"""The attempts that a descent may make without getting further, before other guesses are tried."""
_MOST_RETRIED: Final = 8
_IN_EVERY_READING: Final = {
    objections.SUPPORTER_ALREADY_PLAYED.code,
    objections.SUPPORTER_ON_FIRST_TURN.code,
    objections.ENERGY_ALREADY_ATTACHED.code,
    objections.STADIUM_ALREADY_PLAYED.code,
    objections.ALREADY_RETREATED.code,
    objections.NOT_YOUR_TURN.code,
}
"""The objections that follow from the logged actions alone."""


@dataclass
class Descent:
    """The readings under some guesses: a `whole` one, or the dead ends that got furthest.

    It is `exhaustive` unless some question had too many answers to try.
    """

    guesses: Guesses
    whole: Reading | None = None
    dead_ends: list[DeadEnd] = field(default_factory=list)
    exhaustive: bool = True
    deepest: Reading = field(default_factory=Reading)
    waiting: list[Reading] = field(default_factory=lambda: [Reading()])
    seen: set[Hashable] = field(default_factory=set)

    @property
    def best(self) -> DeadEnd:
        """Of those that got equally far, a doubt, or else one in which the play was legal."""

        def weight(end: DeadEnd) -> tuple[object, ...]:
            fault = end.mismatch.fault
            untried = fault in (findings.REFEREE_FAILED, findings.TOO_MANY_READINGS)
            legal = not end.mismatch.rejection
            return _is_final(end), untried, end.reach, fault.bearing == "doubt", legal

        return max(self.dead_ends, key=weight)

    @property
    def reach(self) -> tuple[int, int]:
        return max([(self.deepest.passage, 0), *(each.reach for each in self.dead_ends)])

    @property
    def is_settled(self) -> bool:
        return bool(self.whole) or any(map(_is_final, self.dead_ends[:50]))

    def note(self, end: DeadEnd) -> None:
        furthest = self.dead_ends[0].reach[0] if self.dead_ends else 0
        if end.reach[0] > furthest:
            self.dead_ends.clear()
        if end.reach[0] >= furthest:
            self.dead_ends.append(end)


def _is_final(end: DeadEnd) -> bool:
    rejection = end.mismatch.rejection
    return rejection is not None and rejection.code in _IN_EVERY_READING


class _OutOfAttemptsError(Exception):
    pass


class Search:
    def __init__(self, case: Case, attempts: int = MAX_ATTEMPTS) -> None:
        self._case = case
        self.attempts_left = attempts
        self._adopted: list[Guesses] = []

    def run(self) -> Descent:
        """The descent that gets furthest. One that a better overtook is finished if that fails."""
        descents = [Descent(Guesses())]
        unfinished, exhaustive = descents[:], True
        try:
            while unfinished:
                descent = unfinished[-1]
                self._descend(descent, _PATIENCE)
                if descent.is_settled:
                    return descent
                if better := self._improve(descent):
                    descents.append(better)
                    unfinished.append(better)
                elif descent.waiting:
                    self._descend(descent, self.attempts_left, until_further=True)
                else:
                    unfinished = [each for each in unfinished if each.waiting]
        except _OutOfAttemptsError:
            exhaustive = False
        furthest = max(descents, key=lambda each: each.reach)
        furthest.exhaustive = exhaustive and all(each.exhaustive for each in descents)
        return furthest

    def _descend(self, descent: Descent, patience: int, *, until_further: bool = False) -> None:
        give_up_at = self.attempts_left - patience
        while descent.waiting and not descent.is_settled:
            if self.attempts_left < give_up_at and descent.dead_ends:
                return
            reading = descent.waiting.pop()
            if reading.passage == len(self._case.passages) - 1:
                descent.whole = reading
                return
            further = reading.passage > descent.deepest.passage
            fresh = []
            for following in self._next(reading, descent, []):
                key = (following.passage, following.ticked, position_of(following.state))
                if key not in descent.seen:
                    descent.seen.add(key)
                    fresh.append(following)
            descent.waiting += reversed(fresh)
            if further:
                descent.deepest, give_up_at = reading, self.attempts_left - patience
                if until_further:
                    return

    def _next(self, reading: Reading, descent: Descent, script: list[int]) -> list[Reading]:
        """Every reading one action on, among those that go as the script does."""
        if not self.attempts_left:
            raise _OutOfAttemptsError
        self.attempts_left -= 1
        attempt, found = Attempt(self._case, descent.guesses, reading, script), []
        if isinstance(result := attempt.run(), DeadEnd):
            descent.note(result)
        else:
            found.append(result)
        forks = attempt.forks
        taken = script + [0] * (len(forks) - len(script))
        for depth in reversed(range(len(script), len(forks))):
            ways, rivals = forks[depth]
            for way in range(1, ways):
                if not rivals and any(each.passage > reading.passage for each in found):
                    break
                found += self._next(reading, descent, [*taken[:depth], way])
            else:
                descent.exhaustive &= ways <= MOST_ANSWERS
        return found

    def _improve(self, descent: Descent) -> Descent | None:
        """A descent under other guesses that gets further, and that was not found before."""
        ranked = sorted(descent.dead_ends, key=lambda end: end.reach)
        stuck = list({id(each.reading): each for each in ranked}.values())
        stuck = sorted(stuck, key=lambda each: each.reach, reverse=True)[:_MOST_RETRIED]
        for guesses in self._other_guesses(descent, stuck):
            if guesses not in self._adopted and any(
                self._helps(guesses, each.reading, descent) for each in stuck
            ):
                other = Descent(guesses)
                self._descend(other, _PATIENCE if descent.waiting else self.attempts_left)
                if other.whole or other.reach > descent.reach:
                    self._adopted.append(guesses)
                    return other
        return None

    def _other_guesses(self, descent: Descent, stuck: list[DeadEnd]) -> Iterator[Guesses]:
        """Another printing for every copy of a card, then for one copy, and lastly leniency."""
        guesses, place = descent.guesses, descent.best.reach[0]
        passage = self._case.passages[place]
        named = {*passage.head.names, *(claim.card for claim in passage.claims)}
        at_hand: list[Copy] = []
        for end in (*stuck, *descent.dead_ends[:100]):
            cards, before = end.reading.state.cards, len(end.reading.copies)
            at_hand += [copy for _, copy in end.copies[before:]]
            at_hand += [
                copy
                for handle, copy in dict(end.copies[:before]).items()
                if cards[handle].is_pokemon or (cards[handle].ref.card_id and copy.name in named)
            ]
        suspects = sorted(dict.fromkeys(at_hand), key=lambda copy: copy.name not in named)
        for copy in (*dict.fromkeys(each._replace(nth=0) for each in suspects), *suspects):
            for card_id in guesses.ranked(self._case.printings, copy)[1:]:
                yield guesses._replace(printings={**guesses.printings, copy: card_id})
        if place not in guesses.lenient:
            yield guesses._replace(lenient=guesses.lenient | {place})

    def _helps(self, guesses: Guesses, reading: Reading, descent: Descent) -> bool:
        """A quick trial, with the cards changed where they lie. Only a descent can confirm it."""
        state, printings = copy_of(reading.state), self._case.printings
        for handle, copy in dict(reading.copies).items():
            ids, card = guesses.ranked(printings, copy), state.cards[handle]
            if card.ref.card_id and ids != descent.guesses.ranked(printings, copy):
                card.identify(ids[0])
        trial, waiting = Descent(guesses), [replace(reading, state=state)]
        for each in waiting:
            waiting += self._next(each, trial, [])
            if any(following.passage > descent.reach[0] for following in waiting):
                return True
        return trial.reach > descent.reach
