from random import Random

import pytest

from arbitro.kernel.events import CardPutInDeck, DecisionRequested, GamePaused
from arbitro.kernel.game import Game, StaleDecisionError
from arbitro.kernel.history import Command, moments
from arbitro.kernel.intents import Concede
from arbitro.kernel.outcomes import outcomes_in
from arbitro.kernel.random_play import play_at_random
from arbitro.kernel.remedies import (
    GameReopened,
    GameRewound,
    Move,
    NoteMade,
    PenaltyGiven,
    PileReshuffled,
    StateCorrected,
)
from arbitro.kernel.sightings import sightings
from arbitro.kernel.state import snapshot
from arbitro.replay.titles import TITLE_IDS
from arbitro.swu.intents import PassAction
from tests.support.random_games import pending, play_until, starter_game
from tests.support.remedied_games import events_of, remedy


def at_first_action(title_id="swu", seed=0):
    return play_until(starter_game(title_id, seed), lambda game: game.state.quiet)


def into_regroup(game):
    """Both players pass, draw two cards, and are asked to resource one."""
    for _ in range(2):
        game.play(pending(game).player, PassAction())


def position(state):
    return {**snapshot(state), "pending": list(state.pending)}


def deck(game, player):
    return [card.ref.handle for card in game.state.piles[player]["deck"]]


@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_a_rewind_restores_the_position_and_edits_no_history(title_id):
    game = at_first_action(title_id)
    to, then = game.sequence, position(game.state)
    play_until(game, lambda game: game.version > 40)
    history, later = list(game.commands), position(game.state)
    assert isinstance(remedy(game, GameRewound, to), Command)
    assert position(game.state) == then
    assert game.commands[:-1] == history
    assert position(game.state_at(history[-1].last_sequence)) == later


def test_an_answer_to_a_decision_from_before_the_rewind_bounces():
    game = at_first_action()
    asked = pending(game)
    game.play(asked.player, PassAction())
    remedy(game, GameRewound)
    with pytest.raises(StaleDecisionError):
        game.submit(asked.player, PassAction(), asked.number)
    assert isinstance(game.submit(asked.player, PassAction(), game.sequence), Command)


def test_any_event_means_the_last_decision_at_or_before_it():
    game = at_first_action()
    to = game.sequence
    game.play(pending(game).player, PassAction())
    assert remedy(game, GameRewound, to + 2).opening.to == to


@pytest.mark.parametrize("to", [1, -1, 10_000])
def test_there_is_no_rewinding_to_before_the_first_decision_or_to_the_present(to):
    assert remedy(at_first_action(), GameRewound, to).code == "no-earlier-decision"


@pytest.mark.parametrize("title_id", TITLE_IDS)
def test_play_goes_on_from_a_rewind_into_set_up_even_after_a_restart(title_id):
    game = at_first_action(title_id)
    remedy(game, GameRewound, game.commands[1].last_sequence)
    remedy(game, NoteMade)
    assert not game.state.quiet
    assert play_until(Game(game.title, game.commands), lambda game: game.state.quiet).state.quiet


def test_a_rewind_can_itself_be_undone():
    game = at_first_action()
    start = game.sequence
    into_regroup(game)
    end, then = game.sequence, position(game.state)
    remedy(game, GameRewound, start)
    remedy(game, GameRewound, end)
    assert position(game.state) == then
    assert isinstance(play_at_random(game, Random(0)), Command)


def test_penalties_and_a_pause_outlive_a_rewind():
    game = at_first_action()
    into_regroup(game)
    remedy(game, PenaltyGiven, ("p2",), "warning")
    remedy(game, GamePaused)
    remedy(game, GameRewound)
    assert (game.state.penalties, game.state.paused) == ({"p1": [], "p2": ["warning"]}, True)


def test_chance_after_a_rewind_is_not_the_chance_that_was_seen():
    game = at_first_action()
    remedy(game, GameRewound, game.commands[0].last_sequence)
    rewound_at = game.sequence
    play_until(game, lambda game: game.state.quiet)
    shuffles = [o for o in outcomes_in(game.commands) if isinstance(o.result, tuple)]
    seen = {o.result for o in shuffles if o.sequence < rewound_at}
    again = {o.result for o in shuffles if o.sequence > rewound_at}
    assert again and not again & seen


def test_what_each_player_drew_is_known_to_have_been_seen_even_once_rewound():
    game = at_first_action()
    start, tops = game.sequence, {player: deck(game, player)[:2] for player in ("p1", "p2")}
    into_regroup(game)
    remedy(game, GameRewound, start)
    seen = sightings(game.title, game.commands, start)
    assert {(s.player, s.card.handle, s.holder, s.zone) for s in seen} == {
        (player, handle, player, "deck") for player, handles in tops.items() for handle in handles
    }


def test_a_reshuffle_mixes_a_deck_around_the_card_that_was_knowingly_put_under_it():
    game = at_first_action()
    bottom = game.state.piles["p1"]["hand"][0].ref
    corrected = remedy(game, StateCorrected, moves=(Move(bottom, "deck"),))
    assert isinstance(events_of(corrected)[1], CardPutInDeck)
    start, before = game.sequence, deck(game, "p1")
    into_regroup(game)
    remedy(game, GameRewound, start, reshuffle=True)
    after = deck(game, "p1")
    assert after != before and sorted(after) == sorted(before)
    assert after[-1] == bottom.handle


def test_a_pile_that_nobody_saw_into_is_not_reshuffled():
    game = at_first_action()
    game.play(pending(game).player, PassAction())
    rewind = remedy(game, GameRewound, reshuffle=True)
    assert [type(event) for event in events_of(rewind)] == [GameRewound, DecisionRequested]


def test_prizes_that_were_seen_are_mixed_among_themselves():
    game = at_first_action("pokemon")
    start, prizes = game.sequence, list(game.state.piles["p1"]["prizes"])
    remedy(game, StateCorrected, moves=(Move(prizes[0].ref, "hand"),))
    remedy(game, GameRewound, start, reshuffle=True)
    mixed = [m.event for m in moments(game.commands) if isinstance(m.event, PileReshuffled)]
    assert [(e.player, e.zone, len(e.places)) for e in mixed] == [("p1", "prizes", 6)]
    assert {c.ref.handle for c in game.state.piles["p1"]["prizes"]} == {
        card.ref.handle for card in prizes
    }


def test_there_is_no_reshuffle_in_the_middle_of_an_action():
    game = at_first_action()
    into_regroup(game)
    middle = game.sequence
    play_at_random(game, Random(0))
    assert remedy(game, GameRewound, middle, reshuffle=True).code == "mid-action"


def test_a_conceded_game_is_reopened_in_the_middle_of_its_action():
    game = at_first_action()
    into_regroup(game)
    then = position(game.state)
    game.play("p1", Concede())
    assert remedy(game, GameRewound).code == "game-over"
    remedy(game, GameReopened)
    assert position(game.state) == then
    assert remedy(game, GameReopened).code == "game-not-over"
    assert isinstance(play_at_random(game, Random(0)), Command)
