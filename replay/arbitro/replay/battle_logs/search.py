"""Finds a reading of a log that the rules bear out, or how far the best of them gets.

Readings differ in which of two Pokémon of one name was meant, and are tried depth first. Printings
would multiply them, so one guess at those stands until another is seen to get further.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field, replace
from typing import Final

from arbitro.kernel.copying import copy_of
from arbitro.pokemon.state import PokemonState
from arbitro.replay.battle_logs.attempts import Attempt, Case, Mismatch, Reading
from arbitro.replay.battle_logs.likeness import position_of
from arbitro.replay.battle_logs.naming import Copy, Guesses

MAX_ATTEMPTS: Final = 20_000
"""How many times one import may run an action."""

_MOST_RETRIED: Final = 8


@dataclass
class Outcome:
    """A `reading` of the whole log, or else the mismatches of those that got furthest.

    It is `exhaustive` if no possibility was left untried.
    """

    guesses: Guesses
    reading: Reading | None = None
    mismatches: list[Mismatch] = field(default_factory=list)
    exhaustive: bool = True

    @property
    def best(self) -> Mismatch:
        return max(self.mismatches, key=lambda mismatch: mismatch.reach)

    def beats(self, other: "Outcome") -> bool:
        return bool(self.reading) or self.best.reach > other.best.reach

    def note(self, mismatch: Mismatch) -> None:
        furthest = self.mismatches[0].reach[0] if self.mismatches else 0
        if mismatch.reach[0] > furthest:
            self.mismatches.clear()
        if mismatch.reach[0] >= furthest:
            self.mismatches.append(mismatch.with_traceback(None))


class _OutOfAttemptsError(Exception):
    pass


class Search:
    def __init__(self, case: Case, attempts: int = MAX_ATTEMPTS) -> None:
        self._case = case
        self.attempts_left = attempts
        self._deepest = Reading(PokemonState())

    def run(self) -> Outcome:
        outcome = Outcome(Guesses())
        try:
            self._follow(outcome)
            while outcome.reading is None and (better := self._improve(outcome)):
                outcome = better
        except _OutOfAttemptsError:
            outcome.exhaustive = False
        return outcome

    @property
    def deepest(self) -> Reading:
        """The reading that got furthest, under any guesses."""
        return self._deepest

    def _follow(self, outcome: Outcome) -> None:
        waiting, seen = [Reading(PokemonState())], set[Hashable]()
        while waiting:
            reading = waiting.pop()
            if reading.passage > self._deepest.passage:
                self._deepest = reading
            if reading.passage == len(self._case.passages) - 1:
                outcome.reading = reading
                return
            fresh = []
            for following in self._next(reading, outcome, []):
                key = (following.passage, following.ticked, position_of(following.state))
                if key not in seen:
                    seen.add(key)
                    fresh.append(following)
            waiting += reversed(fresh)

    def _next(self, reading: Reading, outcome: Outcome, script: list[int]) -> list[Reading]:
        """Every reading one action on, among those that go as the script does."""
        if not self.attempts_left:
            raise _OutOfAttemptsError
        self.attempts_left -= 1
        attempt, found = Attempt(self._case, outcome.guesses, reading, script), []
        try:
            found.append(attempt.run())
        except Mismatch as mismatch:
            outcome.note(mismatch)
        forks = attempt.forks
        outcome.exhaustive &= not attempt.cut_short
        taken = script + [0] * (len(forks) - len(script))
        for depth in reversed(range(len(script), len(forks))):
            ways, rivals = forks[depth]
            for way in range(1, ways):
                if not rivals and any(not each.ticked or each.state.over for each in found):
                    break
                found += self._next(reading, outcome, [*taken[:depth], way])
        return found

    def _improve(self, outcome: Outcome) -> Outcome | None:
        """A search under other guesses that gets further."""
        ranked = sorted(outcome.mismatches, key=lambda mismatch: mismatch.reach, reverse=True)
        stuck = list({id(each.reading): each for each in reversed(ranked)}.values())
        stuck = sorted(stuck, key=lambda each: each.reach, reverse=True)[:_MOST_RETRIED]
        for guesses in self._other_guesses(outcome, stuck):
            if any(self._helps(guesses, each.reading, outcome) for each in stuck):
                other = Outcome(guesses)
                self._follow(other)
                if other.beats(outcome):
                    return other
        return None

    def _other_guesses(self, outcome: Outcome, stuck: list[Mismatch]) -> Iterator[Guesses]:
        guesses, printings = outcome.guesses, self._case.printings
        suspects: dict[Copy, None] = {}
        for mismatch in (*stuck, *outcome.mismatches[:100]):
            cards, before = mismatch.reading.state.cards, len(mismatch.reading.copies)
            passage = self._case.passages[mismatch.reach[0]]
            named = {*passage.head.names, *(claim.card for claim in passage.claims)}
            latest = dict(mismatch.copies[:before])
            at_hand = [
                copy
                for handle, copy in latest.items()
                if cards[handle].is_pokemon or (cards[handle].ref.card_id and copy.name in named)
            ]
            at_hand += [copy for _, copy in mismatch.copies[before:]]
            suspects |= dict.fromkeys(sorted(at_hand, key=lambda copy: copy.name not in named))
        for copy in (*dict.fromkeys(each._replace(turn=0) for each in suspects), *suspects):
            for card_id in guesses.ranked(printings, copy)[1:]:
                yield guesses._replace(printings={**guesses.printings, copy: card_id})
        if (place := outcome.best.reach[0]) not in guesses.lenient:
            yield guesses._replace(lenient=guesses.lenient | {place})

    def _helps(self, guesses: Guesses, reading: Reading, outcome: Outcome) -> bool:
        """A quick trial, with the cards changed where they lie. Only a new search can confirm it."""
        state = copy_of(reading.state)
        for handle, copy in dict(reading.copies).items():
            ids = guesses.ranked(self._case.printings, copy)
            if state.cards[handle].ref.card_id and ids != outcome.guesses.ranked(
                self._case.printings, copy
            ):
                state.cards[handle].identify(ids[0])
        trial = Outcome(guesses)
        return bool(self._next(replace(reading, state=state), trial, [])) or trial.beats(outcome)
