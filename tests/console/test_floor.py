import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import fits_its_screen, sheet, tap
from tests.support.served_matches import ServedTournament

pytestmark = pytest.mark.slow


def test_the_floor_follows_scores_clocks_and_calls(venue, device):
    tournament = ServedTournament(venue.organiser)
    first, second = tournament.pair("ab", "cd", best_of=3, clock_seconds=3000)
    floor = device("phone").open(venue.link(tournament.judge_token))
    tiles = floor.locator(".tile")
    expect(tiles).to_contain_text(["Table 1", "Table 2"])
    clock = tiles.first.get_by_role("timer")
    expect(clock).not_to_have_text(clock.inner_text())

    first.win_game("p2")
    expect(tiles.first.locator(".score-line b")).to_have_text(["0", "1"])

    seat = device("phone").open(venue.link(second.tokens["p2"]))
    tap(seat, "Call a judge")
    sheet(seat).get_by_role("textbox").fill("About my Vanquish")
    tap(sheet(seat), "Confirm")
    expect(tiles).to_contain_text(["d calls a judge", "Table 1"])
    assert fits_its_screen(floor)

    tiles.first.click()
    expect(floor.get_by_text("About my Vanquish")).to_be_hidden()
    tap(floor, "Answer the call")
    expect(seat.locator(".match-strip")).not_to_contain_text("calls a judge")
    tap(floor, "Add time")
    sheet(floor).get_by_label("Minutes").fill("60")
    sheet(floor).get_by_label("Reason").fill("A long ruling")
    tap(sheet(floor), "Confirm")
    expect(seat.get_by_role("timer")).to_have_text(re.compile(r"^1[01]\d:"))


def test_a_paper_match_offers_its_registered_lists_and_takes_its_score(venue, device):
    tournament = ServedTournament(venue.organiser)
    (match,) = tournament.pair("ab", paper=True)
    page = device("phone").open(venue.link(tournament.judge_token, match=match.id))
    page.get_by_role("link", name="Paper table").click()
    for player, leader in (("Player 1", "Luke Skywalker"), ("Player 2", "Darth Vader")):
        side = page.get_by_role("region", name=player)
        for zone in ("leader", "base"):
            tap(side.get_by_role("group", name=zone), "+ Card")
            sheet(page).locator(".results button").click()
        tap(sheet(page), "Done")
        expect(side).to_contain_text(leader)
    tap(page, "Try a play here")
    expect(page.locator(".near .command")).to_contain_text("Luke Skywalker")

    page.goto(f"{venue.url}/#match={match.id}")
    tap(page, "Report the score")
    sheet(page).get_by_label("Games won by b").fill("1")
    tap(sheet(page), "Confirm")
    expect(page.locator(".box").first).to_contain_text("b wins")
