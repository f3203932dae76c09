"""Answering the referee's questions in one step from the choices that the case records."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from msgspec.structs import astuple

from arbitro.kernel.decisions import Decision
from arbitro.kernel.events import DecisionRequested, IntentAccepted
from arbitro.kernel.game import Game
from arbitro.kernel.history import Entry
from arbitro.kernel.intents import Choose, Intent
from arbitro.kernel.messages import CardRef
from arbitro.kernel.players import Player
from arbitro.kernel.rejections import Rejection
from arbitro.replay.scenarios.answers import possible_answers
from arbitro.replay.scenarios.choices import Choice, Name, Names
from arbitro.replay.scenarios.readings import Reading, readings
from arbitro.replay.scenarios.search import Line
from arbitro.replay.scenarios.verdicts import MismatchError


class Matcher:
    """One try at one step. A game overrides `topic`, `readings` and `declare` as it needs.

    With `may_guess` false, as when no position follows to check a guess by, a question that the
    case leaves open is a mismatch.
    """

    def __init__(
        self,
        game: Game[Any],
        choices: Sequence[Choice],
        names: Names,
        line: Line,
        *,
        may_guess: bool = True,
    ) -> None:
        self.game = game
        self.choices = choices
        self.names = names
        self.line = line
        self._may_guess = may_guess
        self._first_command = game.version
        self._unasked: list[tuple[Player, CardRef]] = []
        self._asked: list[Decision] = []
        self._guessed: set[Name] = set()

    def topic(self, decision: Decision) -> str:
        return ""

    def readings(self, decision: Decision) -> Iterable[Reading]:
        topic = self.topic(decision)
        theirs = [c for c in self.choices if c.player == decision.player and c.topic == topic]
        return readings(decision, theirs, self.names)

    def declare(self, decision: Decision) -> Choose | None:
        """What chance did, if that is what is being asked."""
        return None

    def act(self, player: Player, intent: Intent) -> None:
        """Take an action, answer all that follows, and see that no recorded choice is left."""
        self._submit(player, intent)
        while decision := self._question():
            self._submit(decision.player, self.declare(decision) or self.answer(decision))
        for choice in self.choices:
            if choice.is_open and not self._decided_nothing(choice):
                raise MismatchError(f"{choice.in_words(self.names)} {self._why_unused(choice)}")

    def answer(self, decision: Decision) -> Choose:
        """Choices made for the card that asks come first, and guesses last."""
        self._asked.append(decision)
        legal = [r for r in self.readings(decision) if decision.objection(r.answer) is None]
        meant = [reading for reading in legal if self._meant_for(reading.choice, decision)]
        others = [reading for reading in legal if reading not in meant]
        guesses = possible_answers(decision)
        if len(guesses) > 1 and not self._may_guess:
            guesses = []
        candidates: list[Reading | Choose] = [*meant, *others, *guesses]
        if len(guesses) == 1:
            candidates = [*meant, *([] if meant else guesses), *others]
        elif meant and self._is_this_very_question(meant[0].choice, decision):
            candidates = [*meant, *others]
        if not candidates:
            raise MismatchError(f"the case does not answer {self._in_words(decision)}")
        taken = self.line.guess(candidates)
        if meant and not (isinstance(taken, Reading) and taken.choice is meant[0].choice):
            meant[0].choice.passed_over = True
        if isinstance(taken, Reading):
            self._use(taken, decision)
            return taken.answer
        if len(guesses) > 1:
            self._guessed |= {self.names.of(pick.card) for pick in taken.picks if pick.card}
            self.line.warnings.append(f"the case does not answer {self._in_words(decision)}")
        return taken

    def entries(self) -> Iterator[Entry]:
        """What has happened in this step."""
        return (entry for c in self.game.commands[self._first_command :] for entry in c.entries)

    def mentioned(self, name: Name) -> bool:
        return any(isinstance(value, CardRef) and self._is(name, value) for value in self._values())

    def _question(self) -> Decision | None:
        return next((d for d in self.game.state.pending.values() if d.kind != "action"), None)

    def _submit(self, player: Player, intent: Intent) -> None:
        ruling = self.game.play(player, intent)
        if isinstance(ruling, Rejection):
            sentence = ruling.sentence("en", self.game.title.card_name)
            raise MismatchError(f"{player} is refused: {sentence} [{ruling.rule}]")
        self._unasked += self.game.unasked

    def _meant_for(self, choice: Choice, decision: Decision) -> bool:
        if choice.kind == "next" and choice.offered is not None:
            return set(choice.offered) == self._offered(decision)
        asker = self.names.of(decision.source) if decision.source else None
        return choice.source in (None, asker)

    def _is_this_very_question(self, choice: Choice, decision: Decision) -> bool:
        same_cards = choice.offered and set(choice.offered) == self._offered(decision)
        return bool(same_cards and decision.minimum)

    def _use(self, reading: Reading, decision: Decision) -> None:
        choice, offered = reading.choice, self._offered(decision)
        compared = choice.kind == "cards" and choice.offered and not choice.used and offered
        if compared and set(choice.offered or ()) != offered:
            self.line.warnings.append(f"the case offers other cards for {self._in_words(decision)}")
        for used, name in reading.uses:
            used.used = True
            if name is not None and name in used.left:
                used.left.remove(name)

    def _decided_nothing(self, choice: Choice) -> bool:
        if choice.dispensable or choice.declines:
            return not choice.passed_over
        if choice.kind == "number":
            return self._number_was_forced(choice)
        if choice.kind == "confirm" and not choice.passed_over:
            later = self.choices[self.choices.index(choice) + 1 :]
            return any(other.player == choice.player for other in later) or self._happened(choice)
        if choice.kind == "mode":
            return choice.among == 1 or any(self._folds_in(choice, d) for d in self._asked)
        return bool(choice.left) and all(self._was_forced(choice, name) for name in choice.left)

    def _number_was_forced(self, choice: Choice) -> bool:
        """It is in the events, and every number that we did ask for came from another choice."""
        asked = sum(d.kind == "number" and d.player == choice.player for d in self._asked)
        given = sum(
            c.kind == "number" and c.player == choice.player and c.used for c in self.choices
        )
        return asked <= given and choice.number in self._values()

    def _folds_in(self, mode: Choice, decision: Decision) -> bool:
        """Whether we asked for an alternative and its card in one question, which could be none."""
        optional = decision.kind == "subset" and not decision.minimum
        return optional and decision.player == mode.player and self._meant_for(mode, decision)

    def _was_forced(self, choice: Choice, name: Name) -> bool:
        """The referee took this pick unasked, or the case itself had no other to offer."""
        for taken in self._unasked:
            if taken[0] == choice.player and self._is(name, taken[1]):
                self._unasked.remove(taken)
                return True
        only = choice.offered is not None and set(choice.offered) <= set(choice.picked)
        return only and name not in self._guessed and (self.mentioned(name) or self.game.state.over)

    def _happened(self, choice: Choice) -> bool:
        """For a "yes" to something that we do without asking: its card took part."""
        return choice.source is not None and self.mentioned(choice.source)

    def _values(self) -> Iterator[object]:
        """Every card and number that the step's events speak of."""
        for entry in self.entries():
            if not isinstance(entry.event, DecisionRequested | IntentAccepted):
                for value in (entry.cause.card, *astuple(entry.event)):
                    yield from value if isinstance(value, tuple) else [value]

    def _is(self, name: Name, card: CardRef) -> bool:
        return self.names.of(card) == name or self.names.could_be(name, card)

    def _why_unused(self, choice: Choice) -> str:
        theirs = [self._in_words(d) for d in self._asked if d.player == choice.player]
        return (
            f"is not a legal answer to {'; nor to '.join(theirs)}"
            if theirs
            else "was never asked for"
        )

    def _offered(self, decision: Decision) -> set[Name]:
        return {self.names.of(option.card) for option in decision.options if option.card}

    def _in_words(self, decision: Decision) -> str:
        title = self.game.title
        options = [
            self.names.describe(self.names.of(o.card))
            if o.card and not o.key
            else title.label(o, "en")
            for o in decision.options
        ]
        among = f" [{', '.join(options)}]" if options else ""
        return f'"{title.question(decision, "en")}"{among}'
