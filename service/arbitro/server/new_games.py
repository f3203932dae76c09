"""From a request to create a game to that game, or to the problems with its decks."""

import hashlib
import secrets
from typing import Any, Final

from google.protobuf.message import Message as Proto

from arbitro.kernel.chance import SECRET_BYTES
from arbitro.kernel.events import ChanceMode
from arbitro.kernel.game import CURRENT_RULES, CannotStartError, Game, Seating
from arbitro.kernel.messages import Ruleset
from arbitro.kernel.players import Player
from arbitro.kernel.title import Title
from arbitro.replay.titles import UnknownTitleError, title_named
from arbitro.replay.wire import answers
from arbitro.replay.wire.converter import literals_by_number
from arbitro.server.decklists import check_deck
from arbitro.server.limits import checked_name, language_of
from arbitro.server.refusals import RefusalError, malformed
from arbitro.v1 import rules_pb2
from arbitro.v1.game_service_pb2 import CreateGameRequest, Seat

_CHANCE_MODES: Final[dict[int, ChanceMode]] = {
    0: "seeded",
    **literals_by_number(rules_pb2.ChanceMode.DESCRIPTOR, ChanceMode),
}


def fingerprint_of(request: Proto) -> bytes:
    """The same for two requests that ask for the same thing, in whatever language."""
    asked = type(request)()
    asked.CopyFrom(request)
    asked.ClearField("language")
    asked.DiscardUnknownFields()
    return hashlib.sha256(asked.SerializeToString(deterministic=True)).digest()


def start_game(
    request: CreateGameRequest, game_id: str, now: int
) -> Game[Any] | tuple[answers.DeckProblem, ...]:
    title = title_asked_for(request.title)
    if request.chance not in _CHANCE_MODES:
        raise malformed("chance is not a mode that this server knows")
    seats: dict[Player, Seat] = {"p1": request.p1, "p2": request.p2}
    names = {player: checked_name(f"{player}.name", seat.name) for player, seat in seats.items()}
    reports = {player: check_deck(title, player, seat) for player, seat in seats.items()}
    language = language_of(request.language)
    problems = tuple(
        answers.DeckProblem(player, p.code, p.message.said_in(language), p.line or 0, p.rule)
        for player, report in reports.items()
        if not (report.legal and report.playable)
        for p in report.problems
    )
    if problems:
        return problems
    try:
        return Game.create(
            title,
            game_id,
            {player: Seating(names[player], reports[player].brought) for player in seats},
            secrets.token_bytes(SECRET_BYTES),
            ruleset=ruleset_asked_for(request.ruleset),
            chance=_CHANCE_MODES[request.chance],
            request_id=request.request_id,
            time=now,
        )
    except CannotStartError as error:
        raise RefusalError("unknown-ruleset", str(error)) from None


def title_asked_for(title_id: str) -> Title[Any]:
    try:
        return title_named(checked_name("title", title_id))
    except UnknownTitleError as error:
        raise RefusalError("unknown-title", str(error)) from None


def ruleset_asked_for(asked: rules_pb2.Ruleset) -> Ruleset:
    name = checked_name("ruleset.name", asked.name) or CURRENT_RULES.name
    house_rules = {checked_name("a house rule", rule) for rule in asked.house_rules}
    return Ruleset(name, tuple(sorted(house_rules)))
