"""Games in which random play is mixed with random remedies, and the guide's positions."""

from random import Random

from arbitro.cli.judge.typed_intents import typed_intent
from arbitro.cli.naming import card_named, on_the_table
from arbitro.kernel.events import GamePaused
from arbitro.kernel.game import Game
from arbitro.kernel.history import Command
from arbitro.kernel.messages import CardRef, Ruleset
from arbitro.kernel.players import OPPONENT, PLAYERS
from arbitro.kernel.random_play import play_at_random
from arbitro.kernel.remedies import (
    PENALTIES,
    TAKE_BACKS,
    GameReopened,
    GameResumed,
    GameRewound,
    Move,
    NoteMade,
    PenaltyGiven,
    PenaltyWithdrawn,
    ResultDeclared,
    Setting,
    StateCorrected,
)
from arbitro.replay.judging.position_files import read_position
from arbitro.replay.judging.positions import start_position
from arbitro.replay.narration import Voice
from arbitro.replay.titles import title_named
from tests.support.python_examples import DOCS
from tests.support.random_games import starter_game

JUDGE = "Head judge"
REASON = "a reason that names a hidden card"
WITH_TAKE_BACKS = Ruleset(house_rules=(TAKE_BACKS,))
STEPS = ("play", "pause", "rewind", "penalty", "note", "result", "correct", "take back", "reload")


def remedy(game, kind, *fields, **named):
    return game.remedy(kind(JUDGE, REASON, *fields, **named))


def events_of(command):
    return [entry.event for entry in command.entries]


def remedied_game(title_id, seed, steps=None, **options):
    """A game after each of these steps, by default forty at random, with a little play between."""
    rng = Random(seed)
    game = starter_game(title_id, seed, ruleset=WITH_TAKE_BACKS, **options)
    for step in steps or rng.choices(STEPS, k=40):
        game = take_step(game, step, rng)
    return game


def take_step(game, step, rng):
    for _ in range(rng.randint(0, 8)):
        if not (game.state.over or game.state.paused):
            play_at_random(game, rng)
    if step == "reload":
        return Game(game.title, game.commands)
    if step == "take back":
        player = rng.choice(PLAYERS)
        if isinstance(game.take_back(player), Command):
            assert isinstance(game.take_back(OPPONENT[player], game.sequence), Command)
    elif step != "play":
        for _ in range(12 if step == "correct" else 1):
            game.remedy(random_remedy(game, step, rng))
    if game.state.paused and rng.random() < 0.6:
        remedy(game, GameResumed)
    if game.state.over and rng.random() < 0.8:
        remedy(game, GameReopened)
    return game


def random_remedy(game, step, rng):
    """It may well be refused."""
    if step == "rewind":
        to = rng.choice([0, rng.randint(1, game.sequence), max(1, game.sequence - 30)])
        kind = GameReopened if game.state.over else GameRewound
        return kind(JUDGE, REASON, to, rng.random() < 0.5)
    if step == "penalty":
        players = tuple(rng.sample(PLAYERS, rng.randint(1, 2)))
        kind = rng.choice([PenaltyGiven, PenaltyGiven, PenaltyWithdrawn])
        return kind(JUDGE, REASON, players, rng.choice(PENALTIES))
    if step == "result":
        return ResultDeclared(JUDGE, REASON, rng.choice([*PLAYERS, None]))
    if step == "correct":
        return _random_correction(game, rng)
    return {"pause": GamePaused, "note": NoteMade}[step](JUDGE, REASON)


def _random_correction(game, rng):
    state, judging = game.state, game.title.judging
    piles = [pile for zones in state.piles.values() for pile in zones.values() if pile]

    def any_card():
        return CardRef(rng.choice(rng.choice(piles)).ref.handle)

    def any_move():
        zone = rng.choice([*state.piles["p1"], "", "", "", "", "play"])
        player = rng.choice([None, None, *PLAYERS])
        return Move(any_card(), zone, None if zone else any_card(), player, rng.random() < 0.5)

    def any_setting():
        name = rng.choice([*judging.card_settings, *judging.player_settings, "damage", "colour"])
        value = rng.choice([-1, 0, 0, 1, 1, 2, 10, 30, 200])
        if name in judging.player_settings:
            return Setting(name, value, player=rng.choice(PLAYERS))
        return Setting(name, value, any_card())

    def some(make, *counts):
        return tuple(make() for _ in range(rng.choice(counts)))

    shuffles = some(lambda: rng.choice(PLAYERS), *[0] * 9, 1)
    reveals = some(any_card, *[0] * 9, 1)
    moves = some(any_move, 0, 1, 1, 2)
    settings = some(any_setting, int(not moves))
    return StateCorrected(JUDGE, REASON, reveals, moves, settings, shuffles)


def dispute(title_id, *replacements):
    """The guide's position of a title, with some of its text replaced."""
    text = (DOCS / "disputes" / f"{title_id}.toml").read_text("utf-8")
    for old, new in replacements:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    return start_position(title_named(title_id), read_position(text), "en")


def card(game, name):
    """A card as the judge's commands name it."""
    voice = Voice(game.title, "en")
    return card_named(voice, game.state, name, on_the_table(game.state))


def attempt(game, *words):
    """Play the words of `arbitro judge try` for whoever is to act."""
    player = next(iter(game.state.pending))
    return game.play(player, typed_intent(Voice(game.title, "en"), game.state, player, words))


def move(game, name, zone="", host="", **fields):
    on = card(game, host).ref if host else None
    return remedy(game, StateCorrected, moves=(Move(card(game, name).ref, zone, on, **fields),))


def setting(game, target, name, value):
    of = {"player": target} if target in PLAYERS else {"card": card(game, target).ref}
    return remedy(game, StateCorrected, settings=(Setting(name, value, **of),))
