"""The Game aggregate: retries, stale intents, concession, and what it does when rules fail."""

from dataclasses import replace
from random import Random

import pytest
from eventsourcing.domain import DomainEventProtocol

from arbitro.kernel.events import CoinFlipped, GameEnded, GamePaused
from arbitro.kernel.game import (
    CannotStartError,
    Game,
    RefereeError,
    RequestIdReusedError,
    StaleDecisionError,
)
from arbitro.kernel.history import Command
from arbitro.kernel.intents import Choose, Concede
from arbitro.kernel.messages import CardRef, Cause, Ruleset
from arbitro.kernel.random_play import play_at_random, random_intent
from arbitro.kernel.redaction import redact_public
from arbitro.kernel.state import snapshot
from arbitro.pokemon.intents import EndTurn
from arbitro.swu.intents import PassAction, PlayCard, TakeInitiative
from arbitro.swu.title import TITLE as SWU
from tests.support.random_games import new_game, pending, play_until, starter_decks, starter_game
from tests.support.remedied_games import events_of


def at_first_action():
    return play_until(starter_game("swu"), lambda game: pending(game).kind == "action")


def in_regroup():
    """Stopped in the middle of an action: a player is asked whether to resource a card."""
    return play_until(starter_game("swu"), lambda game: pending(game).prompt == "resource")


def test_the_game_is_an_aggregate_whose_domain_events_are_commands():
    game = at_first_action()
    commands = game.commands
    assert all(isinstance(command, DomainEventProtocol) for command in commands)
    assert [c.originator_version for c in commands] == list(range(1, game.version + 1))


def test_a_retry_gets_the_first_answer_even_after_a_reload():
    game = starter_game("swu")
    play_until(game, lambda game: pending(game).prompt == "opening-resources")
    decision = pending(game)
    intent = redact_public(random_intent(decision, [], Random(0)), decision.player)
    first = game.submit(decision.player, intent, decision.number, "request")
    for again in (game, Game(SWU, game.commands)):
        assert again.submit(decision.player, intent, decision.number, "request") == first
        assert again.commands[-1] == first


def test_a_request_id_cannot_be_reused_for_another_intent():
    game = at_first_action()
    decision = pending(game)
    game.submit(decision.player, PassAction(), decision.number, "request")
    with pytest.raises(RequestIdReusedError):
        game.submit(decision.player, TakeInitiative(), decision.number, "request")


def test_each_seat_has_its_own_request_ids():
    game = at_first_action()
    for _ in range(2):
        decision = pending(game)
        command = game.submit(decision.player, PassAction(), decision.number, "1")
        assert command.accepted.player == decision.player


def test_an_answer_to_an_earlier_decision_is_stale():
    game = at_first_action()
    decision = pending(game)
    with pytest.raises(StaleDecisionError):
        game.submit(decision.player, PassAction(), decision.number - 1)


def test_a_hidden_card_and_a_card_that_does_not_exist_get_the_same_rejection():
    game = at_first_action()
    decision = pending(game)
    hidden = game.state.piles["p2"]["deck"][0].ref.handle
    rulings = [
        game.submit(decision.player, PlayCard(CardRef(handle)), decision.number)
        for handle in (hidden, 9999, 0)
    ]
    assert {ruling.code for ruling in rulings} == {"no-such-card"}
    assert len(set(rulings)) == 1


def test_an_action_of_another_game_or_an_answer_is_no_action():
    game = at_first_action()
    for intent in (EndTurn(), Choose()):
        assert game.play(pending(game).player, intent).code == "not-an-action"


def test_no_action_is_taken_while_a_question_is_pending():
    game = in_regroup()
    assert game.play(pending(game).player, PassAction()).code == "choice-pending"


@pytest.mark.parametrize(("player", "winner"), [("p1", "p2"), ("p2", "p1")])
def test_either_player_may_concede_in_the_middle_of_an_action(player, winner):
    game = Game(SWU, in_regroup().commands)
    assert events_of(game.submit(player, Concede(), 0))[-1] == GameEnded(winner, "concession")
    assert game.play(winner, Concede()).code == "game-over"


def failing(game, act):
    return Game(replace(SWU, act=act), game.commands)


def test_a_rule_that_raises_leaves_nothing_half_done_and_pauses_the_game():
    def act(table, intent):
        yield from SWU.act(table, intent)
        raise KeyError("a slip in a card")

    game = failing(at_first_action(), act)
    player, before, version = pending(game).player, snapshot(game.state), game.version
    with pytest.raises(RefereeError, match="engine-error"):
        game.play(player, TakeInitiative())
    (pause,) = game.commands[version:]
    assert events_of(pause) == [GamePaused("", "engine-error")]
    assert snapshot(game.state) == before | {"paused": True}
    assert game.legal_intents(player) == []
    assert game.play(player, PassAction()).code == "game-paused"
    assert isinstance(game.play(player, Concede()), Command)


def test_an_endless_loop_pauses_the_game():
    def act(table, intent):
        while True:
            table.emit(CoinFlipped("p1", True), Cause())
        yield

    game = failing(at_first_action(), act)
    with pytest.raises(RefereeError, match="loop"):
        game.play(pending(game).player, PassAction())


def test_a_half_resolved_action_that_todays_rules_would_not_repeat_pauses_the_game():
    def act(table, intent):
        table.emit(CoinFlipped("p1", True), Cause())
        yield from SWU.act(table, intent)

    game = failing(in_regroup(), act)
    with pytest.raises(RefereeError, match="rules-changed"):
        play_at_random(game, Random(0))


def test_loading_and_reading_the_past_run_no_rule():
    def refuse(*_):
        raise AssertionError("a rule ran")

    live = in_regroup()
    loaded = Game(replace(SWU, act=refuse, set_up=refuse), live.commands)
    assert snapshot(loaded.state) == snapshot(live.state)
    assert [len(piles["deck"]) for piles in loaded.state_at(1).piles.values()] == [52, 52]


@pytest.mark.parametrize(
    ("ruleset", "complaint"),
    [(Ruleset("xy"), "no ruleset 'xy'"), (Ruleset("current", ("free",)), "no house rule 'free'")],
)
def test_an_unknown_ruleset_or_house_rule_is_refused(ruleset, complaint):
    with pytest.raises(CannotStartError, match=complaint):
        starter_game("swu", ruleset=ruleset)


def test_a_card_that_is_not_playable_is_refused_by_name():
    luke = starter_decks("swu")["luke"]
    with pytest.raises(CannotStartError, match="ZZZ_001 is not playable"):
        new_game(SWU, [luke, [*luke, "ZZZ_001"]], 0)
