"""DeckService: rulings on a whole event's lists."""

import asyncio

from arbitro.replay.wire.converter import to_proto
from arbitro.replay.wire.tournaments import DeckVerdict
from arbitro.server.callers import Caller
from arbitro.server.clock import Clock
from arbitro.server.decklists import check_deck, occasion_of, verdict_on
from arbitro.server.limits import MAX_LISTS, checked_id, language_of
from arbitro.server.new_games import title_asked_for
from arbitro.server.refusals import malformed
from arbitro.v1 import deck_service_pb2 as api
from arbitro.v1 import decks_pb2


class DeckService:
    DESCRIPTOR = api.DESCRIPTOR.services_by_name["DeckService"]

    def __init__(self, clock: Clock) -> None:
        self._clock = clock

    async def check_decks(
        self, request: api.CheckDecksRequest, caller: Caller
    ) -> api.CheckDecksResponse:
        if len(request.lists) > MAX_LISTS:
            raise malformed(f"send at most {MAX_LISTS} lists in one call")
        verdicts = await asyncio.to_thread(_verdicts, request, self._clock.now())
        return api.CheckDecksResponse(
            verdicts=[to_proto(v, decks_pb2.DeckVerdict) for v in verdicts]
        )


def _verdicts(request: api.CheckDecksRequest, now: int) -> list[DeckVerdict]:
    title, language = title_asked_for(request.title), language_of(request.language)
    occasion = occasion_of(title, request.format, request.date, request.suspensions, now)
    return [
        verdict_on(
            checked_id(f"lists[{index}].id", sent.id),
            check_deck(title, f"lists[{index}]", sent, occasion),
            language,
        )
        for index, sent in enumerate(request.lists)
    ]
