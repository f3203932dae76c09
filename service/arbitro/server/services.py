"""Every service, put together on one store."""

from arbitro.replay.signing import SigningKey
from arbitro.server.access import Access
from arbitro.server.access_service import AccessService
from arbitro.server.calls import Desk, Endpoint, Logger
from arbitro.server.catalogue_service import CatalogueService
from arbitro.server.deck_service import DeckService
from arbitro.server.game_service import GameService
from arbitro.server.games import Games
from arbitro.server.homes import Homes
from arbitro.server.judge_service import JudgeService
from arbitro.server.judging.rejected_intents import RejectedIntents
from arbitro.server.match_service import MatchService
from arbitro.server.matches import Matches
from arbitro.server.metrics import Metrics
from arbitro.server.quotas import Meter, Quotas
from arbitro.server.record_service import RecordService
from arbitro.server.rounds import Rounds
from arbitro.server.storage.store import Store
from arbitro.server.tournament_service import TournamentService


class Services:
    """`endpoints` has the calls of each service, under its full name."""

    def __init__(
        self, store: Store, key: SigningKey, quotas: Quotas, metrics: Metrics, log: Logger
    ) -> None:
        homes, rejected, meter = Homes(store), RejectedIntents(store), Meter(quotas)
        self.access = access = Access(store, homes)
        self.games = games = Games(store, homes, quotas)
        self.matches = matches = Matches(store, homes, games, quotas, log)
        metrics.streams.set_function(lambda: meter.open_streams)
        metrics.games.set_function(lambda: len(games.in_memory))
        desk = Desk(store, access, meter, metrics, log)
        services = (
            GameService(games, access, rejected),
            JudgeService(games, access, rejected),
            RecordService(games, access, key),
            AccessService(access, homes),
            CatalogueService(),
            DeckService(store.clock),
            MatchService(matches, access),
            TournamentService(store, matches, Rounds(store, matches, access), access),
        )
        self.endpoints = {
            service.DESCRIPTOR.full_name: [
                Endpoint(service, rpc, desk) for rpc in service.DESCRIPTOR.methods
            ]
            for service in services
        }
