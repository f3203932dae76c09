"""Keeps its place in a log as the rules emit their events, and objects to any that do not fit."""

from collections.abc import Collection, Sequence

from arbitro.kernel.events import CardsRevealed, Event
from arbitro.kernel.messages import Cause
from arbitro.kernel.players import Player
from arbitro.pokemon.events import TurnEnded, TurnStarted
from arbitro.pokemon.state import PokemonState
from arbitro.replay.battle_logs import findings
from arbitro.replay.battle_logs.checklist import Checklist
from arbitro.replay.battle_logs.claims import Claim
from arbitro.replay.battle_logs.facts import Fact, facts_of
from arbitro.replay.battle_logs.passages import Passage
from arbitro.replay.battle_logs.readings import MismatchError, Reading


class Follower:
    """`lenient` has the places of the passages to be lenient with."""

    def __init__(
        self, passages: Sequence[Passage], lenient: Collection[int], start: Reading
    ) -> None:
        self._passages, self._lenient = passages, lenient
        self.drawn: dict[int, Claim] = {}
        """What the log calls each unknown card that has reached a hand, by its handle."""
        self.owed: set[int] = set()
        """Cards that were named so as to bear out a claim, and have yet to."""
        self.blind = False
        """Whether the outcome may rest on cards that the log does not show."""
        self._open(start.passage, start.ticked)

    @property
    def passage(self) -> Passage:
        return self._passages[self.place]

    @property
    def is_past_the_log(self) -> bool:
        return self.place == len(self._passages) - 1

    @property
    def may_stop(self) -> bool:
        """A player may concede in the middle of an action, and a log may be cut there."""
        stop = self._passages[-1]
        cut = self.checklist.last and (stop.kind != "ending" or stop.is_given_up)
        return cut and not self.checklist.unmet() and not self.owed

    def check(self, event: Event, cause: Cause, state: PokemonState, sequence: int) -> None:
        """Call it before the event is applied."""
        if self.is_past_the_log:
            return
        following = self._passages[self.place + 1]
        if isinstance(event, TurnEnded) and following.kind == "end-turn" and following.claims:
            self.close()
        elif isinstance(event, TurnStarted):
            self._start_turn(event.player)
        elif isinstance(event, CardsRevealed):
            self.blind |= not all(ref.card_id for ref in event.cards)
        for fact in facts_of(event, cause, state):
            self._tick(fact, cause, sequence)

    def close(self, *, over: bool = False) -> None:
        """Go on to the next passage, if every claim of this one is borne out."""
        for claim in self.checklist.unmet(over=over):
            fault = findings.NO_KNOCK_OUT if claim.kind == "knock-out" else findings.DOES_NOT_FOLLOW
            details = {"player": claim.player, "card": claim.card}
            raise MismatchError(fault, claim.line, details=details)
        if self.owed:
            self.checklist.ticked.clear()
            raise MismatchError(findings.DOES_NOT_FOLLOW)
        self._open(self.place + 1)

    def _start_turn(self, player: Player) -> None:
        self.close()
        if self.passage.kind == "end-turn":
            self.close()
        head = self.passage.head
        if not (self.is_past_the_log or (head.kind == "turn" and head.player in (player, None))):
            raise MismatchError(findings.OTHER_TURN, details={"player": player})

    def _tick(self, fact: Fact, cause: Cause, sequence: int) -> None:
        claim = self.checklist.tick(fact)
        if claim is None and not self.checklist.may_omit(fact):
            rival = self.checklist.rival_of(fact)
            if fact.kind == "discard" and fact.host:
                line, details = rival.line if rival else 0, {"card": fact.card, "host": fact.host}
                raise MismatchError(findings.OTHER_DISCARD, line, rule=cause.rule, details=details)
            if rival:
                raise MismatchError(findings.OTHER_OUTCOME, rival.line, sequence, cause.rule)
            raise MismatchError(findings.NOT_LOGGED, 0, sequence, cause.rule)
        if claim and claim.card:
            self.owed.discard(fact.handle)
            if fact.kind == "to-hand" and not fact.card:
                self.drawn[fact.handle] = claim

    def _open(self, place: int, ticked: frozenset[int] = frozenset()) -> None:
        self.place = place
        self.checklist = Checklist(
            self.passage.claims,
            ticked,
            lenient=place in self._lenient,
            last=place >= len(self._passages) - 2,
        )
