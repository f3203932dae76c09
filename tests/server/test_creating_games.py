from concurrent.futures import ThreadPoolExecutor

import pytest

from arbitro.client import DeckRefusedError, Seat
from arbitro.kernel.messages import Ruleset
from arbitro.replay.titles import title_named
from tests.support.served_games import ServedGame, organiser_of, refused, starter_seats

LUKE, VADER = starter_seats("swu")


def created_event(game):
    return next(game.client("spectator").watch(game.id)).events[0].event


def test_a_decklist_starts_a_game_like_a_starters_name(organiser):
    decklist = title_named("swu").starter_decks()["luke"]
    game = organiser.create_game("swu", Seat("Añil", decklist), VADER)
    assert organiser.result(game.game_id).standing.names == ("Añil", "vader")


def test_the_ruleset_and_chance_are_recorded_with_the_game(organiser):
    ruleset = Ruleset("xy", title_named("pokemon").house_rules[:1])
    created = created_event(ServedGame(organiser, "pokemon", ruleset=ruleset, chance="declared"))
    assert (created.title, created.ruleset, created.chance) == ("pokemon", ruleset, "declared")


def test_each_game_has_its_own_secret(organiser):
    first, second = (created_event(ServedGame(organiser)) for _ in range(2))
    assert first.commitment != second.commitment


def test_a_retry_returns_the_same_game_and_working_tokens(organiser):
    game = ServedGame(organiser, request_id="table-1")
    game.play(2)
    assert organiser.create_game("swu", LUKE, VADER, request_id="table-1") == game.created
    with refused("ALREADY_EXISTS", "request-id-reused"):
        organiser.create_game("swu", VADER, LUKE, request_id="table-1")


def test_simultaneous_retries_create_one_game(organiser):
    with ThreadPoolExecutor(4) as pool:
        games = pool.map(
            lambda _: organiser.create_game("swu", LUKE, VADER, request_id="table-2"), range(4)
        )
    assert len(set(games)) == 1


def test_every_problem_of_both_decks_comes_at_once_in_the_callers_language(serving):
    unplayable = next(
        card
        for card in title_named("pokemon").catalogue.printings.values()
        if not title_named("pokemon").catalogue.playable(card.id) and card.id.startswith("XY_")
    )
    code, number = unplayable.id.split("_")
    p1 = Seat(decklist=f"1 {unplayable.name} {code} {number}\n4 Missingno ZZZ 999\n")
    with organiser_of(serving, language="es") as organiser, pytest.raises(DeckRefusedError) as no:
        organiser.create_game("pokemon", p1, Seat(starter="mew"))
    problems = {(problem.player, problem.code): problem for problem in no.value.problems}
    assert unplayable.name_in("es") in problems["p1", "unplayable-card"].message
    assert "Missingno" in problems["p1", "unknown-card"].message
    assert problems["p1", "unknown-card"].line == 2
    assert problems["p1", "unknown-card"].bearing == "doubt"
    assert any("60" in problem.message for problem in no.value.problems)
    assert "Elige entre chespin" in problems["p2", "unknown-starter"].message


def test_a_refused_request_id_can_be_used_for_the_mended_deck(organiser):
    with pytest.raises(DeckRefusedError) as refusal:
        organiser.create_game("swu", Seat(decklist=""), VADER, request_id="table-3")
    assert [(p.code, p.bearing) for p in refusal.value.problems] == [("unreadable", "doubt")]
    assert organiser.create_game("swu", LUKE, VADER, request_id="table-3").game_id


@pytest.mark.parametrize(
    ("change", "reason", "named"),
    [
        ({"title": "chess"}, "unknown-title", "pokemon or swu"),
        ({"ruleset": Ruleset("xy")}, "unknown-ruleset", "xy"),
        ({"ruleset": Ruleset(house_rules=("free-parking",))}, "unknown-ruleset", "free-parking"),
        ({"p2": Seat("No deck")}, "malformed-request", "p2 needs a decklist"),
        ({"p1": Seat("x" * 101, starter="luke")}, "malformed-request", "p1.name"),
        ({"p1": Seat("\x1b[31m", starter="luke")}, "malformed-request", "control character"),
        ({"p1": Seat(decklist="\n" * 65_537)}, "malformed-request", "p1.decklist"),
        ({"request_id": "x" * 129}, "malformed-request", "request_id"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(organiser, change, reason, named):
    with refused("INVALID_ARGUMENT", reason) as caught:
        organiser.create_game(**{"title": "swu", "p1": LUKE, "p2": VADER, **change})
    assert named in str(caught.value)


def test_a_message_past_the_size_limit_is_refused(organiser):
    with refused("RESOURCE_EXHAUSTED", ""):
        organiser.create_game("swu", Seat(decklist="x" * (1 << 20)), VADER)
