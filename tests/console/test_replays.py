from itertools import pairwise

import pytest
from playwright.sync_api import expect

from arbitro.replay.record import write_record
from arbitro.replay.signing import SigningKey
from arbitro.swu.intents import PassAction
from tests.support.browser import sheet, tap
from tests.support.random_games import play_until
from tests.support.recorded_games import new_game
from tests.support.served_games import ServedGame

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def game(venue):
    """Two rounds of passing, so that no card is shown whatever the shuffle."""
    game = ServedGame(venue.organiser)
    while (view := game.view("spectator")).board.round < 3:
        player, intent, number = game.next_move()
        game.submit(player, PassAction() if view.decisions[0].kind == "action" else intent, number)
    return game


def at(page, sequence):
    expect(page.locator(".position b")).to_have_text(str(sequence))


def test_keys_step_through_a_game_and_each_moment_has_a_link(venue, device, game):
    browser, story = device(), venue.judge.story(game.id)
    page = browser.open(venue.link(venue.judge_token, game=game.id))
    at(page, story.sequence)
    first_round = story.turns[1].first_sequence
    for key, sequence in (("Home", 1), ("]", first_round), ("Shift+ArrowLeft", first_round - 1)):
        page.keyboard.press(key)
        at(page, sequence)
    page.keyboard.press("ArrowRight")
    at(page, first_round)

    page.locator(".narration").get_by_role("button", name="luke draws").last.press("Enter")
    link = sheet(page).get_by_label("Link to this moment").input_value()
    assert "token" not in link
    again = browser.open(link)
    expect(again.locator(".told")).to_contain_text("luke draws")
    expect(again.locator(".near .held")).to_have_attribute("data-changed", "")
    expect(again.locator(".far [data-changed]")).to_have_count(0)


def test_the_turn_numbers_do_not_overlap_on_a_phone(venue, device):
    played = play_until(new_game("pokemon"), lambda game: game.sequence >= 330, seed=3)
    _, sandbox = venue.judge.open_record(write_record(played, SigningKey()))
    page = device("phone").open(venue.link(venue.judge_token, game=sandbox.game_id))
    numbers = page.locator(".marks span:not(:empty)")
    expect(numbers.nth(4)).to_be_visible()
    boxes = [number.bounding_box() for number in numbers.all()]
    assert all(left["x"] + left["width"] <= right["x"] for left, right in pairwise(boxes))


def test_hands_stay_covered_until_the_judge_asks(venue, device, game):
    near, far = (side.hand.size for side in game.view("judge").board.sides)
    page = device().open(venue.link(venue.judge_token, game=game.id))
    expect(page.locator(".table")).to_be_visible()
    views = page.get_by_role("group", name="Whose view")
    expect(page.locator(".hand .slip")).to_have_count(0)
    for viewer, shown in (("luke", near), ("Judge", near + far), ("vader", far), ("Covered", 0)):
        tap(views, viewer)
        expect(page.locator(".hand .slip")).to_have_count(shown)
        expect(page.get_by_text("Hidden cards showing")).to_have_count(min(shown, 1))


def test_a_record_opens_from_a_file_unless_it_was_altered(venue, device, game, tmp_path):
    record, path = venue.judge.export_record(game.id), tmp_path / "game.jsonl"
    page = device("phone").open(venue.link(venue.judge_token))
    for content, said in ((record.replace(b'"luke"', b'"leia"'), "Not intact"), (record, "Agrees")):
        path.write_bytes(content)
        page.get_by_label("A .jsonl record").set_input_files([])
        page.get_by_label("A .jsonl record").set_input_files(path)
        expect(page.locator(".verdict").last).to_contain_text(said)
        expect(page.get_by_role("link", name="Replay it")).to_have_count(int(content == record))
    page.get_by_role("link", name="Replay it").click()
    expect(page.locator(".moment")).to_contain_text("Round 3")
