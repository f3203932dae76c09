"""Seeded games of random play, in process."""

import hashlib
import os
import traceback
from functools import cache
from pathlib import Path
from random import Random

from arbitro.kernel.game import Game, Seating
from arbitro.kernel.messages import CardRef, Message
from arbitro.kernel.random_play import play_at_random
from arbitro.replay.titles import title_named

GAMES_SETTING = "ARBITRO_RANDOM_GAMES"


def games_to_play(default):
    """How many games a long random suite plays."""
    return int(os.environ.get(GAMES_SETTING, default))


def seeds(games):
    first = int(os.environ.get("ARBITRO_FIRST_SEED", 0))
    return range(first, first + games)


def failures_of(check, cases):
    """Goes on past a failure, so that one long run finds them all."""
    failures = []
    for case in cases:
        try:
            check(case)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            failures.append(f"{case}: {Path(place.filename).name}:{place.lineno} {error!r:.300}")
    return "\n".join(failures)


@cache
def starter_decks(title_id):
    """The card ids of each starter deck, by its name."""
    title = title_named(title_id)
    return {name: title.check_deck(text).brought for name, text in title.starter_decks().items()}


def starter_pairing(title_id, seed):
    return Random(seed).choices(list(starter_decks(title_id).values()), k=2)


def new_game(title, decks, seed, **options):
    seats = {"p1": Seating("Player 1", decks[0]), "p2": Seating("Player 2", decks[1])}
    secret = hashlib.sha256(b"%d" % seed).digest()
    return Game.create(title, "game", seats, secret, **options)


def starter_game(title_id, seed=0, **options):
    return new_game(title_named(title_id), starter_pairing(title_id, seed), seed, **options)


def play_until(game, stop, seed=0):
    """Play at random until `stop(game)` holds, which must be before the game ends."""
    rng = Random(seed)
    while not stop(game):
        play_at_random(game, rng)
    return game


def pending(game):
    """A pending decision: the first, if both players have one."""
    return next(iter(game.state.pending.values()))


def cards_in(value):
    """Every mention of a card in a message."""
    if isinstance(value, CardRef):
        yield value
    elif isinstance(value, tuple | list):
        for item in value:
            yield from cards_in(item)
    elif isinstance(value, Message):
        for name in value.__struct_fields__:
            yield from cards_in(getattr(value, name))
