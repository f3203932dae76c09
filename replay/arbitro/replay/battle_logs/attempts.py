"""One run of the rules through one action, with the log checking each event as it is emitted."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Final, NamedTuple, NoReturn, TypeVar

from arbitro.kernel.copying import copy_of
from arbitro.kernel.decisions import Decision
from arbitro.kernel.decks import Fault
from arbitro.kernel.events import CardsRevealed, Event, GameCreated
from arbitro.kernel.handling import objection_to_naming
from arbitro.kernel.intents import Choose, Concede, Intent, NameCard
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import OPPONENT, Player
from arbitro.kernel.referee import Referee
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.state import DECK, HAND
from arbitro.pokemon.events import TurnEnded, TurnStarted
from arbitro.pokemon.state import PokemonCard, PokemonState
from arbitro.pokemon.table import PokemonTable
from arbitro.pokemon.title import TITLE
from arbitro.replay.battle_logs import actions, findings
from arbitro.replay.battle_logs.answers import answers_to
from arbitro.replay.battle_logs.checklist import Checklist
from arbitro.replay.battle_logs.facts import Fact, facts_of
from arbitro.replay.battle_logs.naming import Copy, Guesses, names_for
from arbitro.replay.battle_logs.passages import Passage
from arbitro.replay.battle_logs.printings import Printings

T = TypeVar("T")

_MOST_MOVES: Final = 1000
_MOST_FORKS: Final = 100


class Case(NamedTuple):
    """A log, ready to be followed in the game that `created` begins."""

    created: GameCreated
    passages: Sequence[Passage]
    printings: Printings


@dataclass(frozen=True, eq=False)
class Reading:
    """One way to read a log as far as a passage, of which the claims `ticked` are behind it.

    `moves` lead to it from the reading `before`. `copies` has each card that has been named.
    """

    state: PokemonState
    sequence: int = 0
    passage: int = 0
    ticked: frozenset[int] = frozenset()
    copies: tuple[tuple[int, Copy], ...] = ()
    moves: tuple[tuple[Player, Intent], ...] = ()
    before: "Reading | None" = None


@dataclass(eq=False)
class Mismatch(Exception):  # noqa: N818 - an outcome, not an error
    """Where an attempt parted from the log. `reach` is its passage and the claims borne out.

    `sequence` numbers the event that the log lacks, and `moves` lead to it from `reading`.
    """

    fault: Fault
    line: int
    reach: tuple[int, int]
    reading: Reading
    moves: tuple[tuple[Player, Intent], ...]
    copies: tuple[tuple[int, Copy], ...]
    sequence: int = 0
    rule: str = ""
    rejection: Rejection | None = None
    details: dict[str, Any] = field(default_factory=dict)


class Attempt:
    """`script` says which way to go at each fork. Past its end, the first way is taken."""

    def __init__(
        self, case: Case, guesses: Guesses, reading: Reading, script: Sequence[int]
    ) -> None:
        self._case, self._guesses, self._reading, self._script = case, guesses, reading, script
        self.forks: list[tuple[int, bool]] = []
        """How many ways each fork had, and whether they are rivals."""
        self._state = state = copy_of(reading.state)
        title = replace(TITLE, new_state=lambda: state, new_table=self._new_table)
        self._referee = Referee(title, None)
        self._referee.table.sequence = reading.sequence
        self._moves: list[tuple[Player, Intent]] = []
        self._copies = list(reading.copies)
        self._drawn: dict[int, tuple[str, int]] = {}
        """The name and line that the log gives to each unknown card that has reached a hand."""
        self._to_name: list[str] | None = None
        self._blind = self._at_a_loss = False
        self._owed: set[int] = set()
        """Cards that were named so as to bear out a claim, and have yet to."""
        self._open(reading.passage, reading.ticked)

    def run(self) -> Reading:
        """The reading at the next action, or at the log's end. Raises `Mismatch`."""
        try:
            self._run()
        except Mismatch:
            raise
        except Exception as error:  # A fault in a card must not pass for one in the log.
            raise self._mismatch(findings.REFEREE_FAILED) from error
        return Reading(
            self._state,
            self._referee.table.sequence,
            self._place,
            frozenset(self._checklist.ticked),
            tuple(self._copies),
            tuple(self._moves),
            self._reading,
        )

    @property
    def _passage(self) -> Passage:
        return self._case.passages[self._place]

    @property
    def _past_the_log(self) -> bool:
        return self._place == len(self._case.passages) - 1

    def _run(self) -> None:
        state, ticked = self._state, len(self._checklist.ticked)
        if self._passage.kind == "set-up":
            self._referee.start(self._case.created, None)
        else:
            self._act()
        while not state.over:
            decision = next(iter(state.pending.values()))
            if decision.prompt != "declare-identity":
                self._name_drawn()
            if decision.kind == "action" or self._may_stop():
                break
            self._play(decision.player, self._answer(decision))
        # The client tells several uses of an Ability as one.
        again = self._passage.kind in ("use", "play") and len(self._checklist.ticked) > ticked
        if (
            again
            and state.quiet
            and self._place == self._reading.passage
            and self._checklist.unmet()
            and not self._owed
        ):
            return
        if not self._past_the_log:
            self._close()
        if state.over or self._past_the_log:
            self._end()

    def _may_stop(self) -> bool:
        """A player may concede in the middle of an action."""
        stop = self._case.passages[-1]
        cut = self._checklist.last and (stop.kind != "ending" or stop.is_given_up)
        return cut and not self._checklist.unmet() and not self._owed

    def _end(self) -> None:
        stop, state = self._passage, self._state
        if stop.kind == "ending" and not state.over:
            assert stop.head.player is not None
            if not stop.is_given_up:
                self._fail(findings.GAME_GOES_ON)
            self._play(OPPONENT[stop.head.player], Concede())
        won = stop.kind != "ending" or state.winner == stop.head.player
        if not (self._past_the_log and won):
            self._fail(findings.GAME_IS_OVER, sequence=self._referee.table.sequence)

    # Intents

    def _fork(self, ways: Sequence[T], *, rivals: bool) -> T:
        if len(ways) == 1:
            return ways[0]
        way = self._script[len(self.forks)] if len(self.forks) < len(self._script) else 0
        self.forks.append((len(ways), rivals))
        return ways[way]

    def _play(self, player: Player, intent: Intent) -> None:
        if rejection := self._referee.objection(player, intent):
            self._fail(findings.ILLEGAL_PLAY, rejection=rejection)
        self._moves.append((player, intent))
        if len(self._moves) > _MOST_MOVES or len(self.forks) > _MOST_FORKS:
            self._fail(findings.TOO_MANY_READINGS)
        entries = self._referee.carry_out(player, intent)
        if len(entries) != 3:  # More than the answer, the name, and the next card's question.
            self._to_name = None

    def _act(self) -> None:
        passage, state = self._passage, self._state
        head, player = passage.head, state.player
        if head.player not in (player, None) and head.kind not in ("turn", "checkup"):
            self._fail(findings.ILLEGAL_PLAY, rejection=TITLE.not_your_turn.about())
        name = actions.card_played(passage, self._case.printings, state)
        if name and self._reading.ticked:
            self._fail(findings.DOES_NOT_FOLLOW)
        card = self._from_hand(name) if name else None
        # A cost may call for cards in the hand before any question is asked.
        hand = state.piles[player][HAND]
        if passage.kind in ("play", "use") and actions.held(state, ""):
            plans = sorted(names_for(player, HAND, hand, self._checklist), key=len)
            for wanted in self._fork(plans, rivals=False):
                self._owed.add(self._from_hand(wanted, unknown=True).ref.handle)
        ways = (
            actions.ways_to_play(passage, state, card)
            if card
            else actions.ways_to_act(passage, state)
        )
        if not ways:
            self._fail(findings.NOT_IN_PLAY, player=player, card=head.pokemon or head.cards[0])
        self._play(player, self._fork(ways, rivals=True))

    def _from_hand(self, name: str, *, unknown: bool = False) -> PokemonCard:
        state = self._state
        if not unknown and (known := actions.held(state, name)):
            return self._fork(known, rivals=True)
        for card in actions.held(state, ""):
            self._play(card.owner, NameCard(card.ref, self._id_for(card, name)))
            return card
        self._fail(findings.NOT_IN_HAND, player=state.player, card=name)

    def _answer(self, decision: Decision) -> Choose:
        state = self._state
        if decision.prompt == "declare-identity":
            assert decision.source is not None
            return Choose(name=self._identity(state.cards[decision.source.handle]))
        if any(card.zone == DECK and not card.ref.card_id for card in state.glimpsed):
            offered = [option.card.card_id for option in decision.options if option.card]
            unnamed = [claim for claim in self._checklist.open("to-hand") if not claim.card]
            self._blind |= bool(unnamed) and all(offered)
        self._blind |= self._at_a_loss and not decision.options
        self._at_a_loss = False
        tier = self._fork(answers_to(decision, state, self._checklist), rivals=False)
        return self._fork(tier, rivals=True)

    # Unknown cards

    def _identity(self, card: PokemonCard) -> str:
        if drawn := self._drawn.pop(card.ref.handle, None):
            return self._id_for(card, *drawn)
        owner, pile = card.owner, self._state.piles[card.owner][card.zone]
        if hands := self._passage.hands.get(owner):
            owed = [claim for claim in self._checklist.open("mulligan") if claim.player == owner]
            dealt = [c for c in self._state.cards.values() if c.owner == owner and c.zone != DECK]
            names = Counter(hands[-1 - len(owed)]) - Counter(c.printed.name for c in dealt)
            return self._id_for(card, next(iter(names))) if names else ""
        if self._to_name is None:
            plans = names_for(owner, card.zone, pile, self._checklist)
            self._to_name = list(self._fork(plans, rivals=False))
            self._at_a_loss = card.zone == HAND and not any(plans)
        if not self._to_name:
            self._to_name = None
            return ""
        self._owed.add(card.ref.handle)
        return self._id_for(card, self._to_name.pop(0))

    def _name_drawn(self) -> None:
        while self._drawn:
            card = self._state.cards[handle := next(iter(self._drawn))]
            name, line = self._drawn.pop(handle)
            if card.zone == HAND:
                self._play(card.owner, NameCard(card.ref, self._id_for(card, name, line)))

    def _id_for(self, card: PokemonCard, name: str, line: int = 0) -> str:
        earlier = sum(copy[:2] == (card.owner, name) for _, copy in self._copies)
        copy = Copy(card.owner, name, earlier + 1)
        for card_id in self._guesses.ranked(self._case.printings, copy):
            if not objection_to_naming(self._referee.table, card, card_id):
                self._copies.append((card.ref.handle, copy))
                return card_id
        line = line or next((c.line for c in self._checklist.claims if c.card == name), 0)
        self._fail(findings.NOT_IN_DECK, line, player=card.owner, card=name)

    # Events

    def _new_table(self, *arguments: Any) -> PokemonTable:
        check = self._check

        class CheckedTable(PokemonTable):
            def emit(self, event: Event, cause: Cause) -> None:
                check(event, cause)
                super().emit(event, cause)

        return CheckedTable(*arguments)

    def _check(self, event: Event, cause: Cause) -> None:
        if self._past_the_log:
            return
        following = self._case.passages[self._place + 1]
        if isinstance(event, TurnEnded) and following.kind == "end-turn":
            self._close()
        elif isinstance(event, TurnStarted):
            self._close()
            fits = following.kind == "turn" and following.head.player in (event.player, None)
            if not (fits or self._past_the_log):
                self._fail(findings.TURN_IS_OVER, player=event.player)
        elif isinstance(event, CardsRevealed):
            self._blind |= not all(ref.card_id for ref in event.cards)
        for fact in facts_of(event, cause, self._state):
            self._tick(fact, cause)

    def _tick(self, fact: Fact, cause: Cause) -> None:
        if claim := self._checklist.tick(fact):
            if claim.card:
                self._owed.discard(fact.handle)
            if claim.card and not fact.card and fact.kind == "to-hand":
                self._drawn[fact.handle] = (claim.card, claim.line)
        elif not self._checklist.may_omit(fact):
            rival = self._checklist.rival_of(fact)
            self._fail(
                findings.OTHER_OUTCOME if rival else findings.NOT_LOGGED,
                rival.line if rival else 0,
                sequence=self._referee.table.sequence + 1,
                rule=cause.rule,
            )

    def _open(self, place: int, ticked: frozenset[int] = frozenset()) -> None:
        self._place = place
        self._checklist = Checklist(
            self._passage.claims,
            ticked,
            lenient=place in self._guesses.lenient,
            last=place >= len(self._case.passages) - 2,
        )

    def _close(self) -> None:
        """Go on to the next passage, if every claim of this one is borne out."""
        for claim in self._checklist.unmet(over=self._state.over):
            if claim.kind == "knock-out":
                self._fail(findings.NO_KNOCK_OUT, claim.line, player=claim.player, card=claim.card)
            self._fail(findings.DOES_NOT_FOLLOW, claim.line)
        if self._owed:
            self._checklist.ticked.clear()
            self._fail(findings.DOES_NOT_FOLLOW)
        self._open(self._place + 1)

    def _fail(self, fault: Fault, line: int = 0, **details: Any) -> NoReturn:
        raise self._mismatch(findings.UNSHOWN_CARDS if self._blind else fault, line, **details)

    def _mismatch(
        self,
        fault: Fault,
        line: int = 0,
        sequence: int = 0,
        rule: str = "",
        rejection: Rejection | None = None,
        **details: Any,
    ) -> Mismatch:
        reading, moves, ticked = self._reading, tuple(self._moves), self._checklist.ticked
        if reading.ticked == ticked and ticked and self._place == reading.passage:
            # Another use of the Ability bore out nothing more, so the log did not mean one.
            fault, line, moves = findings.DOES_NOT_FOLLOW, self._checklist.unmet()[0].line, ()
            sequence, rule, rejection, details = 0, "", None, {}
        while reading.ticked and reading.before:
            reading, moves = reading.before, (*reading.moves, *moves)
        return Mismatch(
            fault,
            line or self._passage.head.line,
            (self._place, len(ticked)),
            reading,
            moves,
            tuple(self._copies),
            sequence,
            rule,
            rejection,
            details,
        )
