"""From the text of a battle log to a verdict, and a game that re-enacts it."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from arbitro.kernel.chance import SECRET_BYTES
from arbitro.kernel.decks import UnreadableDeckError
from arbitro.kernel.game import Game, Seating
from arbitro.kernel.language import Language
from arbitro.kernel.players import OPPONENT, PLAYERS, Player
from arbitro.kernel.rejections import Rejection
from arbitro.pokemon.state import PokemonState
from arbitro.pokemon.title import TITLE
from arbitro.replay.battle_logs import findings
from arbitro.replay.battle_logs.explaining import explain
from arbitro.replay.battle_logs.findings import Finding, UndecidedError
from arbitro.replay.battle_logs.parsing import BattleLog, read_log
from arbitro.replay.battle_logs.passages import Passage, passages_of
from arbitro.replay.battle_logs.printings import Printings
from arbitro.replay.battle_logs.readings import Case, Reading
from arbitro.replay.battle_logs.search import MAX_ATTEMPTS, Search

_DECK_SIZE: Final = 60
_GIVING_UP: Final = re.compile("(You|Opponent) (?:conceded|was inactive|were inactive)")
_STOPS: Final = {
    "unread": findings.UNREAD_LINE,
    "unfinished": findings.UNFINISHED,
    "second-game": findings.SECOND_GAME,
}


@dataclass(frozen=True, kw_only=True)
class BattleLogVerdict:
    """`agrees` is None if there is no telling. `turns` and `winner` are as the log has them."""

    agrees: bool | None
    code: str = ""
    line: int = 0
    logged: str = ""
    reason: str = ""
    rule: str = ""
    turns: int = 0
    winner: str = ""
    blocking_cards: tuple[str, ...] = ()


def import_log(
    text: str,
    *,
    decklist: str = "",
    opponent_decklist: str = "",
    language: Language = "en",
    time: int = 0,
    attempts: int = MAX_ATTEMPTS,
) -> tuple[BattleLogVerdict, Game[PokemonState] | None]:
    """The game runs as far as the rules agree with the log. `decklist` is the exporter's own."""
    log, game, blocking = BattleLog({}), None, tuple[str, ...]()
    try:
        log = read_log(text)
        decks = _decks(log, decklist, opponent_decklist)
        printings = Printings(log, decks)
        passages = passages_of(log, printings)
        game = _new_game(log, decks, time)
        case = Case(game.created, passages, printings)
        finding = _follow(case, log, game, attempts)
    except UndecidedError as doubt:
        finding, blocking = doubt.finding, doubt.cards
    turns = len(log.of_kind("turn"))
    if finding is None:
        return BattleLogVerdict(agrees=True, turns=turns, winner=log.winner), game
    return BattleLogVerdict(
        agrees=False if finding.bearing == "illegal" else None,
        code=finding.code,
        line=finding.line or 0,
        logged=next((said.text for said in log.statements if said.line == finding.line), ""),
        reason=finding.message.said_in(language),
        rule=finding.rule,
        turns=turns,
        winner=log.winner,
        blocking_cards=blocking,
    ), game


def _decks(log: BattleLog, own: str, opponents: str) -> dict[Player, list[str]]:
    if not (own or opponents):
        return {}
    if log.viewer is None:
        raise UndecidedError(findings.NO_VIEWER.at(0))
    lists = {log.viewer: own, OPPONENT[log.viewer]: opponents}
    return {player: _deck(text, log.names[player]) for player, text in lists.items() if text}


def _deck(decklist: str, player: str) -> list[str]:
    try:
        report = TITLE.check_deck(decklist, None)
    except UnreadableDeckError as error:
        problem = error.reason
    else:
        if report.legal and report.playable:
            return report.brought
        problem = min(report.problems, key=lambda each: each.bearing == "notice").message
    raise UndecidedError(findings.BAD_DECKLIST.at(0, player=player, problem=problem))


def _new_game(log: BattleLog, decks: Mapping[Player, list[str]], time: int) -> Game[PokemonState]:
    seats = {p: Seating(log.names[p], decks.get(p, [""] * _DECK_SIZE)) for p in PLAYERS}
    game_id, secret = secrets.token_hex(16), secrets.token_bytes(SECRET_BYTES)
    return Game.create(TITLE, game_id, seats, secret, chance="declared", imported=True, time=time)


def _follow(case: Case, log: BattleLog, game: Game[PokemonState], attempts: int) -> Finding | None:
    """Plays the best reading in the game, and says what keeps it from being the whole log's."""
    stop = case.passages[-1]
    if stop.kind == "unread" and len(case.passages) == 2:
        return findings.UNREAD_LINE.at(stop.head.line)
    descent = Search(case, attempts).run()
    if descent.whole:
        if contradiction := _wrong_winner(log, stop):
            _enact(descent.whole.before, game)
            return contradiction
        _enact(descent.whole, game)
        return _STOPS[stop.kind].at(stop.head.line) if stop.kind in _STOPS else None
    if not (descent.exhaustive or descent.is_settled):
        _enact(descent.deepest, game)
        return findings.TOO_MANY_READINGS.at(case.passages[descent.deepest.passage].head.line)
    _enact(descent.best.reading, game)
    return explain(case, descent.best, game)


def _wrong_winner(log: BattleLog, stop: Passage) -> Finding | None:
    """The last line's "You" or "Opponent" says who gave up, and its end says who won."""
    viewer, gave_up = log.viewer, _GIVING_UP.match(stop.head.word)
    if viewer and gave_up and stop.kind == "ending":
        loser = viewer if gave_up[1] == "You" else OPPONENT[viewer]
        if loser == stop.head.player:
            names = {"viewer": log.names[viewer], "player": log.names[loser]}
            return findings.WINNER_GAVE_UP.at(stop.head.line, **names)
    return None


def _enact(reading: Reading | None, game: Game[PokemonState]) -> None:
    steps = []
    while reading:
        steps.append(reading.moves)
        reading = reading.before
    for player, intent in (move for moves in reversed(steps) for move in moves):
        ruling = game.play(player, intent, time=game.commands[0].time)
        assert not isinstance(ruling, Rejection), "the search has already made this move"
