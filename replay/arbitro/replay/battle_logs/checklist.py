"""Ticks a passage's claims off against the facts that the rules produce."""

from collections.abc import Iterable, Sequence
from itertools import combinations, islice
from typing import Final

from arbitro.replay.battle_logs.claims import Claim
from arbitro.replay.battle_logs.facts import Fact

_FIGURES: Final = ("damage", "heal", "counters-off")
_OF_UNKNOWN_CARDS: Final = ("to-hand", "to-deck", "to-prizes", "reveal")
"""The moves that a card can make while the referee does not know what it is."""
_HARMLESS: Final = ("condition", "heal", "to-deck", "switch")
"""The claims that the client may make of an effect that came to nothing."""
_HARM: Final = ("damage", "condition")
_MOST_PARTS: Final = 8


class Checklist:
    """`lenient` allows for what the client may leave out, or get wrong, of a card's effect.

    In a `last` passage the log may stop at any point.
    """

    def __init__(
        self, claims: Sequence[Claim], ticked: Iterable[int], *, lenient: bool, last: bool
    ) -> None:
        self.claims = claims
        self.ticked = set(ticked)
        self.lenient = lenient
        self.last = last
        self._shielded: set[str] = set()
        self._by_unknown: list[tuple[int, Fact]] = []

    def open(self, *kinds: str) -> list[Claim]:
        return [self.claims[place] for place in self._open(kinds)]

    @property
    def has_unnamed_draw(self) -> bool:
        return any(not (claim.card or claim.word) for claim in self.open("to-hand"))

    def tick(self, fact: Fact) -> Claim | None:
        """The claim that a fact bears out, if there is one."""
        if fact.kind == "shielded":
            self._shielded.add(fact.card)
        fitting = [p for p in self._open([fact.kind]) if self._fits(self.claims[p], fact)]
        fitting.sort(key=lambda place: _distance(self.claims[place], fact))
        chosen = self._adding_up(fitting, fact) if fact.kind in _FIGURES else fitting[:1]
        if fact.kind == "to-deck" and not chosen:
            chosen = self._taken_back_for(fact)
        if fact.kind == "to-deck" and not fact.card:
            self._by_unknown += [(place, fact) for place in chosen]
        self.ticked.update(chosen)
        return self.claims[chosen[0]] if chosen else None

    def may_omit(self, fact: Fact) -> bool:
        """Silence on a whole kind of outcome may be forgiven. Telling only part of it is not."""
        if fact.told == "seldom":
            return True
        if fact.kind == "mulligan" or not (self.last or (self.lenient and fact.told == "usually")):
            return False
        told = [c for c in self.claims if c.kind == fact.kind and c.player in (fact.player, None)]
        if fact.kind == "damage":
            return all(c.sure and c.card != fact.card for c in told + self.open("damage"))
        return not [claim for claim in told if bool(claim.host) == bool(fact.host)]

    def rival_of(self, fact: Fact) -> Claim | None:
        """What the log says in place of a fact that it lacks."""
        alike = self.open(fact.kind) or [
            claim for claim in self.claims if (claim.kind, claim.player) == (fact.kind, fact.player)
        ]
        if fact.kind in ("damage", "knock-out"):
            alike = self.open(fact.kind)
        return min(alike, key=lambda c: (c.card != fact.card, _distance(c, fact)), default=None)

    def unmet(self, *, over: bool = False) -> list[Claim]:
        """The claims still owed. The client may promote a Pokémon in a game that is `over`."""
        harmless = {*_HARMLESS} if self.lenient else set()
        if any(self.claims[place].kind == "to-deck" for place in self.ticked):
            harmless.discard("to-deck")
        return [
            claim
            for place, claim in enumerate(self.claims)
            if claim.required
            and place not in self.ticked
            and not (over and claim.kind == "promote")
            and claim.kind not in harmless
            and not (claim.kind in _HARM and claim.card in self._shielded and not claim.sure)
        ]

    def _open(self, kinds: Sequence[str]) -> list[int]:
        ticked = self.ticked
        return [n for n, c in enumerate(self.claims) if c.kind in kinds and n not in ticked]

    def _fits(self, claim: Claim, fact: Fact) -> bool:
        if claim.sure and claim.player != fact.player:
            return False
        if claim.kind == "switch":
            return {claim.card, claim.host} == {fact.card, fact.host}
        if claim.kind in ("flip", "condition") and claim.word != fact.word:
            return False
        if claim.kind == "damage" and claim.word not in fact.word:
            return False
        unknown = not fact.card and fact.kind in _OF_UNKNOWN_CARDS
        if claim.card not in ("", fact.card) and not unknown:
            return False
        if fact.kind == "discard" and fact.host and fact.told != "always" and not claim.sure:
            return True
        anywhere = self.lenient and not claim.sure
        return claim.host in ("", fact.host) and (anywhere or claim.spot in ("", fact.spot))

    def _taken_back_for(self, fact: Fact) -> Sequence[int]:
        """A claim of a known card that an unknown one bore out, and for which another will do."""
        for place, unknown in self._by_unknown:
            if fact.card and self.claims[place].card == fact.card:
                self._by_unknown.remove((place, unknown))
                return [place] if self.tick(unknown) else ()
        return ()

    def _adding_up(self, fitting: list[int], fact: Fact) -> Sequence[int]:
        """The client may tell one figure in parts, and the whole of a heal that had less to do."""
        for size in range(1, min(len(fitting), _MOST_PARTS) + 1):
            for parts in islice(combinations(fitting, size), 100):
                claims = [self.claims[place] for place in parts]
                whole = size == 1 or not any(claim.sure for claim in claims)
                if whole and sum(claim.amount for claim in claims) == fact.amount:
                    return parts
        ample = [place for place in fitting if self.claims[place].amount > fact.amount]
        return ample[:1] if fact.word == "all" else ()


def _distance(claim: Claim, fact: Fact) -> tuple[bool, ...]:
    return (
        claim.player not in (fact.player, None),
        claim.word != fact.word,
        claim.card != fact.card,
        claim.host != fact.host,
    )
