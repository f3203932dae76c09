"""One run of the rules through one action, taking one way at each fork that the log leaves."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Final, TypeVar

from arbitro.kernel.copying import copy_of
from arbitro.kernel.decisions import Decision
from arbitro.kernel.events import Event
from arbitro.kernel.handling import objection_to_naming
from arbitro.kernel.intents import Choose, Concede, Intent, NameCard
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import OPPONENT, Player
from arbitro.kernel.referee import Referee
from arbitro.kernel.state import DECK, HAND
from arbitro.pokemon.state import PokemonCard, PokemonState
from arbitro.pokemon.table import PokemonTable
from arbitro.pokemon.title import TITLE
from arbitro.replay.battle_logs import actions, findings
from arbitro.replay.battle_logs.answers import answers_to
from arbitro.replay.battle_logs.following import Follower
from arbitro.replay.battle_logs.naming import Copy, Guesses, names_for
from arbitro.replay.battle_logs.readings import Case, DeadEnd, MismatchError, Reading

T = TypeVar("T")

_MOST_MOVES: Final = 1000
_MOST_FORKS: Final = 100


class _CheckedTable(PokemonTable):
    def __init__(self, check: Callable[[Event, Cause, PokemonState, int], None], *rest: Any):
        super().__init__(*rest)
        self._check = check

    def emit(self, event: Event, cause: Cause) -> None:
        self._check(event, cause, self.state, self.sequence + 1)
        super().emit(event, cause)


class Attempt:
    """`script` says which way to go at each fork. Past its end, the first way is taken."""

    def __init__(self, case: Case, guesses: Guesses, start: Reading, script: Sequence[int]) -> None:
        self._case, self._guesses, self._start, self._script = case, guesses, start, script
        self.forks: list[tuple[int, bool]] = []
        """How many ways each fork had, and whether they are rivals or only fallbacks."""
        self._state = state = copy_of(start.state)
        self._log = Follower(case.passages, guesses.lenient, start)
        new_table = partial(_CheckedTable, self._log.check)
        self._referee = Referee(replace(TITLE, new_state=lambda: state, new_table=new_table), None)
        self._referee.table.sequence = start.sequence
        self._moves: list[tuple[Player, Intent]] = []
        self._copies = list(start.copies)
        self._to_name: list[str] | None = None
        """The names still to give, while the referee goes through the unknown cards of a pile."""
        self._no_names = self._repeatable = False

    def run(self) -> Reading | DeadEnd:
        """As far as the next action, or the end of the log."""
        try:
            self._run()
        except MismatchError as mismatch:
            return self._dead_end(mismatch.with_traceback(None))
        except Exception:  # A fault in a card must not pass for one in the log.
            return self._dead_end(MismatchError(findings.REFEREE_FAILED))
        return Reading(
            self._state,
            self._referee.table.sequence,
            self._log.place,
            frozenset(self._log.checklist.ticked),
            tuple(self._copies),
            tuple(self._moves),
            self._start,
        )

    def _run(self) -> None:
        state, log = self._state, self._log
        if log.passage.kind == "set-up":
            self._referee.start(self._case.created, None)
        else:
            self._act()
        while not state.over:
            decision = next(iter(state.pending.values()))
            if decision.prompt != "declare-identity":
                self._name_drawn()
            if decision.kind == "action" or log.may_stop:
                break
            self._play(decision.player, self._answer(decision))
        if self._may_go_again():
            return
        if not log.is_past_the_log:
            log.close(over=state.over)
        if state.over or log.is_past_the_log:
            self._end()

    def _may_go_again(self) -> bool:
        """The client tells several uses of an Ability as one."""
        log, start = self._log, self._start
        gained = log.place == start.passage and log.checklist.ticked > start.ticked
        clean = self._state.quiet and not (log.owed or log.blind)
        return self._repeatable and gained and clean and bool(log.checklist.unmet())

    def _end(self) -> None:
        stop, state = self._log.passage, self._state
        if stop.kind == "ending" and stop.head.player and not state.over:
            if not stop.is_given_up:
                raise MismatchError(findings.GAME_GOES_ON)
            self._play(OPPONENT[stop.head.player], Concede())
        won = stop.kind != "ending" or state.winner == stop.head.player
        if not (self._log.is_past_the_log and won):
            raise MismatchError(findings.GAME_IS_OVER, sequence=self._referee.table.sequence)

    def _dead_end(self, mismatch: MismatchError) -> DeadEnd:
        log, start, moves = self._log, self._start, tuple(self._moves)
        if start.ticked and log.place == start.passage and log.checklist.ticked == start.ticked:
            # Another use of the Ability bore out nothing more, so the log did not mean one.
            line = log.checklist.unmet()[0].line
            mismatch, moves = MismatchError(findings.DOES_NOT_FOLLOW, line), ()
        while start.ticked and start.before:
            start, moves = start.before, (*start.moves, *moves)
        mismatch.line = mismatch.line or log.passage.head.line
        if log.blind and log.place == start.passage and mismatch.fault.bearing != "doubt":
            mismatch = MismatchError(findings.UNSHOWN_CARDS, mismatch.line)
        reach = (log.place, len(log.checklist.ticked))
        return DeadEnd(mismatch, reach, start, moves, tuple(self._copies))

    def _fork(self, ways: Sequence[T], *, rivals: bool) -> T:
        if len(ways) == 1:
            return ways[0]
        way = self._script[len(self.forks)] if len(self.forks) < len(self._script) else 0
        self.forks.append((len(ways), rivals))
        return ways[way]

    def _play(self, player: Player, intent: Intent) -> None:
        if rejection := self._referee.objection(player, intent):
            raise MismatchError(findings.ILLEGAL_PLAY, rejection=rejection)
        if len(self._moves) > _MOST_MOVES or len(self.forks) > _MOST_FORKS:
            raise MismatchError(findings.TOO_MANY_READINGS)
        self._moves.append((player, intent))
        entries = self._referee.carry_out(player, intent)
        if len(entries) != 3:  # Anything but the answer, the name, and the next card's question.
            self._to_name = None

    def _act(self) -> None:
        passage, state = self._log.passage, self._state
        head, player = passage.head, state.player
        if head.player not in (player, None) and head.kind not in ("turn", "counters"):
            raise MismatchError(findings.ILLEGAL_PLAY, rejection=TITLE.not_your_turn.about())
        name = actions.card_played(passage, self._case.printings, state)
        self._repeatable = passage.kind in ("use", "play") and not name
        card = self._card_held(name) if name else None
        # A cost may call for cards in the hand before any question is asked.
        if passage.kind in ("play", "use") and actions.held(state, ""):
            others = [each for each in state.piles[player][HAND] if each is not card]
            plans = names_for(player, HAND, others, self._log.checklist)
            for wanted in self._fork(sorted(plans, key=len), rivals=False):
                self._log.owed.add(self._name_in_hand(wanted).ref.handle)
        ways = actions.ways_to_act(passage, state, card)
        if not ways:
            details = {"player": player, "card": head.pokemon or head.cards[0]}
            raise MismatchError(findings.NOT_IN_PLAY, details=details)
        self._play(player, self._fork(ways, rivals=True))

    def _answer(self, decision: Decision) -> Choose:
        state, log = self._state, self._log
        if decision.prompt == "declare-identity":
            assert decision.source is not None
            return Choose(name=self._identity(state.cards[decision.source.handle]))
        if any(card.zone == DECK and not card.ref.card_id for card in state.glimpsed):
            named = all(option.card.card_id for option in decision.options if option.card)
            log.blind |= named and log.checklist.has_unnamed_draw
        log.blind |= self._no_names and not decision.options
        self._no_names = False
        tier = self._fork(answers_to(decision, state, log.checklist), rivals=False)
        return self._fork(tier, rivals=True)

    def _identity(self, card: PokemonCard) -> str:
        log, owner = self._log, card.owner
        if claim := log.drawn.pop(card.ref.handle, None):
            return self._id_for(card, claim.card)
        if hands := log.passage.hands.get(owner):
            mulligans = sum(claim.player == owner for claim in log.checklist.open("mulligan"))
            dealt = [c for c in self._state.cards.values() if c.owner == owner and c.zone != DECK]
            names = Counter(hands[-1 - mulligans]) - Counter(c.printed.name for c in dealt)
            return self._id_for(card, next(iter(names))) if names else ""
        if self._to_name is None:
            plans = names_for(owner, card.zone, self._state.piles[owner][card.zone], log.checklist)
            self._to_name = list(self._fork(plans, rivals=False))
            self._no_names = card.zone == HAND and not any(plans)
        if not self._to_name:
            self._to_name = None
            return ""
        log.owed.add(card.ref.handle)
        return self._id_for(card, self._to_name.pop(0))

    def _card_held(self, name: str) -> PokemonCard:
        known = actions.held(self._state, name)
        return self._fork(known, rivals=True) if known else self._name_in_hand(name)

    def _name_in_hand(self, name: str) -> PokemonCard:
        for card in actions.held(self._state, ""):
            self._play(card.owner, NameCard(card.ref, self._id_for(card, name)))
            return card
        details = {"player": self._state.player, "card": name}
        raise MismatchError(findings.NOT_IN_HAND, details=details)

    def _name_drawn(self) -> None:
        drawn, self._log.drawn = self._log.drawn, {}
        for handle, claim in drawn.items():
            if (card := self._state.cards[handle]).zone == HAND:
                self._play(card.owner, NameCard(card.ref, self._id_for(card, claim.card)))

    def _id_for(self, card: PokemonCard, name: str) -> str:
        earlier = sum(copy[:2] == (card.owner, name) for _, copy in self._copies)
        copy = Copy(card.owner, name, earlier + 1)
        for card_id in self._guesses.ranked(self._case.printings, copy):
            if not objection_to_naming(self._referee.table, card, card_id):
                self._copies.append((card.ref.handle, copy))
                return card_id
        line = next((c.line for c in self._log.checklist.claims if c.card == name), 0)
        details = {"player": card.owner, "card": name}
        raise MismatchError(findings.NOT_IN_DECK, line, details=details)
