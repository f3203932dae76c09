"""A match played in process, with the time in the test's hands."""

from functools import cache
from itertools import count
from random import Random

from arbitro.kernel.intents import Concede
from arbitro.kernel.players import OPPONENT, PLAYERS
from arbitro.kernel.random_play import random_intent
from arbitro.kernel.rejections import Rejection
from arbitro.kernel.remedies import PenaltyGiven, ResultDeclared
from arbitro.matches import official_requests, seat_requests
from arbitro.matches.events import MatchCreated
from arbitro.matches.match import Match
from arbitro.matches.progress import advance, follow, start
from arbitro.matches.sitting import Sitting
from arbitro.matches.terms import Competitor, MatchTerms, Pairing
from arbitro.matches.views import view_of
from arbitro.pokemon.intents import EndTurn
from arbitro.replay.titles import title_named
from arbitro.swu.intents import PassAction
from tests.support.recorded_games import STARTERS

MINUTES = 60
PAIRING = Pairing("open", "1", "1", Competitor("a"), Competitor("b"))


@cache
def starter_lists(title_id):
    title = title_named(title_id)
    return tuple(title.check_deck(title.starter_decks()[deck]).cards for deck in STARTERS[title_id])


class MatchTable:
    def __init__(self, title, *, higher_seed=None, decks=None, carried=(), name="m", **terms):
        created = MatchCreated(
            PAIRING, MatchTerms(title, **terms), decks or starter_lists(title), higher_seed
        )
        numbers = count(1)

        def deal():
            number = next(numbers)
            return f"game-{number}", bytes([number]) * 32

        self.match, self.commands, self.rng = Match(name, created), [], Random(1)
        self.sitting = Sitting(self.match, title_named(title), {}, 1_000_000, deal)
        self.ask(start, carried)

    @property
    def view(self):
        return view_of(self.match, self.sitting.rules, self.sitting.now, "judge")

    @property
    def game(self):
        """The game in progress, or else the latest."""
        return self.sitting.live_game or list(self.sitting.games.values())[-1]

    @property
    def result(self):
        """The outcome, winner, reason, and the score as three numbers."""
        if (result := self.view.result) is None:
            return None
        score = (result.score.p1_wins, result.score.p2_wins, result.score.draws)
        return result.outcome, result.winner, result.reason, score

    def ask(self, request, *arguments):
        """The code of the request's rejection, if it gets one."""
        if rejection := request(self.sitting, *arguments):
            assert self.match.collect(self.sitting.now) is None
            return rejection.code
        advance(self.sitting)
        self.commands += filter(None, [self.match.collect(self.sitting.now)])
        return None

    def wait(self, seconds):
        self.sitting.now += round(seconds * 1000)
        self.ask(lambda sitting: None)

    def play(self, player, intent):
        self._follow(self.game, self.game.play(player, intent, time=self.sitting.now))

    def remedy(self, remedy, number=None):
        game = self.sitting.games[f"game-{number}"] if number else self.game
        self._follow(game, game.remedy(remedy, time=self.sitting.now))

    def penalise(self, players, penalty, late=False):
        given = PenaltyGiven("Judge", "a reason", tuple(players.split()), penalty)
        return self.ask(official_requests.penalise, given, late)

    def get_ready(self):
        for player in [player for player in PLAYERS if player not in self.view.ready]:
            assert self.ask(seat_requests.get_ready, player, ()) is None

    def finish_games(self, *winners):
        """End one game after another. None is a draw."""
        for winner in winners:
            if self.match.state.between_games:
                self.get_ready()
            if winner:
                self.play(OPPONENT[winner], Concede())
            else:
                self.remedy(ResultDeclared("Judge", "a reason"))

    def move(self):
        """Answer a question at random, but only ever pass or end the turn."""
        decision = next(iter(self.game.state.pending.values()))
        if decision.kind == "action":
            intent = PassAction() if self.game.title.id == "swu" else EndTurn()
        else:
            intent = random_intent(decision, (), self.rng)
        self.play(decision.player, intent)

    def move_until(self, reached):
        game = self.game
        while not reached(game.state):
            self.move()

    def _follow(self, game, command):
        assert not isinstance(command, Rejection), command.code
        self.ask(follow, game, [command])
