import json
import re
from random import Random

import pytest
from playwright.sync_api import expect

from arbitro.cli.bots import sensibly
from arbitro.kernel.messages import CardRef
from arbitro.replay.titles import title_named
from tests.support.browser import answer_by_tapping, sheet, tap
from tests.support.served_games import ServedGame

pytestmark = pytest.mark.slow

KEEP_ANSWERS = """
  window.answers = [];
  const send = window.fetch;
  window.fetch = async (url, options) => {
    const response = await send(url, options);
    const place = answers.push("") - 1;
    const keep = new WritableStream({ write: (text) => void (answers[place] += text) });
    const text = response.clone().body.pipeThrough(new TextDecoderStream());
    if (!url.includes("ListCards")) text.pipeTo(keep).catch(() => {});
    return response;
  };
"""


def cards_in(message):
    if isinstance(message, dict) and "card_id" in message:
        yield message
    elif isinstance(message, dict | list):
        for part in message.values() if isinstance(message, dict) else message:
            yield from cards_in(part)


def unseen_cards_never_sent(page, game):
    """Gives the ids that player 1 has yet to see, none of which the page has had by id or name."""
    received = "".join(page.evaluate("answers"))
    record = game.client("judge").export_record(game.id)
    cards = list(cards_in([json.loads(line) for line in record.splitlines()]))
    seen = {card["card_id"] for card in cards if card.get("sight", [0])[0]}
    unseen = {card["card_id"] for card in cards} - seen
    assert set() < set(re.findall(r'"cardId": ?"(\w+)"', received)) <= seen

    title = title_named(game.view("p1").title)
    names = {each: title.card_name(CardRef(0, each), "en") for each in seen | unseen}
    known = " ".join(names[each] for each in seen)
    assert [
        names[each] for each in unseen if names[each] in received and names[each] not in known
    ] == []
    return unseen


@pytest.mark.parametrize(("title", "size"), [("pokemon", "desktop"), ("swu", "phone")])
def test_a_seat_plays_a_whole_game_and_is_sent_no_hidden_card(venue, device, title, size):
    game, rng, own = ServedGame(venue.organiser, title), Random(1), device(size)
    own.context.add_init_script(KEEP_ANSWERS)
    page = own.open(venue.link(game.tokens["p1"]))
    watching = device().open(venue.link(game.tokens["spectator"]))
    expect(watching.locator(".table")).to_be_visible()

    hidden_at_first = None
    while waiting := game.view("spectator").decisions:
        if waiting[0].player == "p1":
            decision = page.locator(f".decision[data-number='{waiting[0].number}']")
            decision.wait_for()
            if waiting[0].kind == "action" and not hidden_at_first:
                hidden_at_first = unseen_cards_never_sent(page, game)
            answer_by_tapping(decision, rng)
            decision.wait_for(state="detached")
        else:
            view = game.view("p2")
            game.submit("p2", sensibly(view, rng), view.decision.number)

    standing = game.view("spectator").standing
    winner = standing.names[standing.winner == "p2"]
    outcome = f"{winner} wins" if standing.winner else "A draw"
    expect(page.locator(".result")).to_have_text(outcome)
    expect(watching.locator(".status")).to_contain_text(outcome)

    assert unseen_cards_never_sent(page, game) <= hidden_at_first != set()


def test_a_tap_on_a_card_offers_its_plays_and_conceding_asks_first(venue, device):
    game = ServedGame(venue.organiser, "swu")
    game.play_until(lambda view: view.decisions[0].kind == "action")
    player = game.view("spectator").decisions[0].player
    page = device("phone").open(venue.link(game.tokens[player]))
    page.locator(".near .command .card").last.click()
    expect(sheet(page).locator(".choices")).to_contain_text("Epic Action")
    tap(sheet(page), "Close")

    tap(page, "Concede")
    assert not game.view(player).standing.over
    tap(sheet(page), "Confirm")
    expect(page.locator(".result")).to_contain_text("wins")
    assert game.view(player).standing.winner not in (player, None)


def test_an_organiser_creates_a_game_and_hands_out_its_links(venue, device):
    page = device().open(venue.link(venue.organiser_token))
    page.get_by_label("Player 1", exact=True).fill("North")
    page.get_by_label("Player 2's decklist").fill("4 Dreepy TWM 128")
    tap(page, "Create the game")
    expect(page.locator(".verdict.bad")).to_contain_text("60")

    page.get_by_label("Player 2's decklist").clear()
    tap(page, "Create the game")
    seat = device("phone").open(page.get_by_label("Seat of North").input_value())
    expect(seat.locator(".near .player")).to_contain_text("North")
