"""Cuts a log into passages: each is one action and all that the log says followed from it.

The client and the rules tell an action's consequences in different orders, so a passage's claims
are checked as a whole.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from arbitro.kernel.players import PLAYERS, Player
from arbitro.pokemon.abilities import Announced, Attack
from arbitro.pokemon.catalogue import printed
from arbitro.replay.battle_logs import findings
from arbitro.replay.battle_logs.claims import Claim, claims_of
from arbitro.replay.battle_logs.findings import UndecidedError
from arbitro.replay.battle_logs.parsing import BattleLog
from arbitro.replay.battle_logs.printings import Printings
from arbitro.replay.battle_logs.wordings import Statement

_PLAIN_ACTIONS: Final = ("bench", "stadium", "attach", "evolve", "retreat", "attack", "turn")
_ENDS_A_TURN: Final = ("end-turn", "checkup", "counters", "turn")
"""Counters that follow from no action are those of a Special Condition."""
_OF_SET_UP: Final = ("call", "toss", "order", "opening-hand")
_MOST_MULLIGANS: Final = 100
_MOST_CLAIMS: Final = 250


@dataclass
class Passage:
    """`kind` is that of the action, or `set-up`, `turn`, or one of the ways for a log to stop.

    Those are `ending`, `unfinished`, `unread` and `second-game`. In set-up, `hands` has what is
    known of each hand that a player was dealt.
    """

    kind: str
    head: Statement
    claims: list[Claim] = field(default_factory=list)
    hands: dict[Player, list[list[str]]] = field(default_factory=dict)

    @property
    def is_given_up(self) -> bool:
        """Whether it is an ending that play did not bring about."""
        words = self.head.word.lower()
        in_play = any(word in words for word in ("prize", "deck", "bench", "knocked out"))
        return self.kind == "ending" and not in_play


def passages_of(log: BattleLog, printings: Printings) -> list[Passage]:
    """The last is where the log stops, and has no claims."""
    statements, stop = _first_game(log.statements)
    start = next((n for n, each in enumerate(statements) if each.kind == "turn"), len(statements))
    passages = [_set_up(statements[:start], log.statements[0])]
    viewer = log.viewer
    for said in statements[start:]:
        ended = passages[-1].kind in ("attack", "end-turn", "set-up")
        if said.kind in _ENDS_A_TURN and not (ended or said.nested):
            passages.append(Passage("end-turn", said))
        if kind := _action_of(said, printings):
            passages.append(Passage(kind, said))
        passages[-1].claims += claims_of(said, viewer)
    for passage in (each for each in passages if len(each.claims) > _MOST_CLAIMS):
        raise UndecidedError(findings.TOO_MUCH_AT_ONCE.at(passage.head.line, most=_MOST_CLAIMS))
    if stop.kind == "unread" and stop.head.nested and len(passages) > 1:
        passages.pop()
    return [*passages, stop]


def _first_game(statements: list[Statement]) -> tuple[list[Statement], Passage]:
    begun = False
    for place, said in enumerate(statements):
        later = statements[place + 1 :]
        if begun and said.kind in _OF_SET_UP:
            return statements[:place], Passage("second-game", said)
        if said.kind in ("unread", "ending"):
            if begun and any(each.kind in _OF_SET_UP for each in later[:4]):
                return statements[:place], Passage("second-game", said)
            if said.kind == "ending" and later:
                return statements[:place], Passage("unread", later[0])
            return statements[:place], Passage(said.kind, said)
        begun |= said.kind == "turn"
    return statements, Passage("unfinished", statements[-1])


def _action_of(said: Statement, printings: Printings) -> str:
    """The kind of action that a line is, or nothing if it tells of a consequence."""
    if said.nested:
        return ""
    if said.kind == "use":
        texts = printings.texts(said.pokemon, said.word)
        if any(isinstance(text, Attack) for text in texts):
            return "attack"
        return "use" if any(isinstance(text, Announced) for text in texts) else ""
    if said.kind == "play":
        cards = [printed(id_) for p in PLAYERS for id_ in printings.of(p, said.cards[0])]
        cards.append(printed(printings.sample(said.cards[0])))
        announced = (isinstance(text, Announced) for c in cards for text in c.by_key.values())
        return "play" if any(announced) else ""
    return said.kind if said.kind in _PLAIN_ACTIONS else ""


def _set_up(statements: Sequence[Statement], head: Statement) -> Passage:
    passage = Passage("set-up", head)
    for place, said in enumerate(statements):
        passage.claims += claims_of(said, None)
        listed = [each.kind for each in statements[place + 1 : place + 2]] == ["to-hand"]
        if said.kind == "extra-draw" and not listed:
            passage.claims += [Claim(said.line, "to-hand", said.player)] * min(said.amount, 60)
    for player in PLAYERS:
        own = [said for said in statements if said.player == player]
        mulligans = list(_mulligans(own))
        passage.claims += [Claim(said.line, "mulligan", player) for said in mulligans]
        passage.hands[player] = [*(said.cards for said in mulligans), _kept(own, mulligans)]
    return passage


def _mulligans(own: Sequence[Statement]) -> Iterator[Statement]:
    """A line for each. "Took 5 mulligans" counts the one told of before it."""
    listed = [said for said in own if said.kind == "mulligan-listed"]
    yield from listed[:_MOST_MULLIGANS]
    if told := [said for said in own if said.kind == "mulligan"]:
        yield from [told[-1]] * (min(told[-1].amount, _MOST_MULLIGANS) - len(listed))


def _kept(own: Sequence[Statement], mulligans: Sequence[Statement]) -> list[str]:
    """What is known of the hand that a player kept. The opening hand listed is the first drawn."""
    first = next((said.cards for said in own if said.kind == "hand-listed"), [])
    if first and not (mulligans and sorted(mulligans[0].cards) in ([], sorted(first))):
        return first
    placed = [said.cards[0] for said in own if said.kind == "bench"]
    drawn = Counter(card for said in own if said.kind == "to-hand" for card in said.cards)
    return [*placed[:1], *(Counter(placed[1:]) - drawn).elements()]
