from concurrent.futures import ThreadPoolExecutor

from arbitro.kernel.intents import Concede
from tests.support.served_games import refused


def events_of(updates):
    return [envelope for update in updates for envelope in update.events]


def test_watchers_get_every_event_once_and_finish_with_the_game(game):
    with ThreadPoolExecutor() as pool:
        live = []
        for viewer in ("p1", "p2", "spectator", "judge"):
            live.append((viewer, pool.submit(list, game.client(viewer).watch(game.id))))
            game.play(3)
        last = game.submit("p1", Concede()).receipt
    for viewer, updates in live:
        assert [e.sequence for e in events_of(updates.result())] == [*range(1, last.sequence + 1)]
        assert updates.result() == list(game.client(viewer).watch(game.id))
        assert updates.result()[-1].receipt == last


def test_a_stream_resumes_after_any_event(game):
    game.play(3)
    game.submit("p1", Concede())
    seat = game.client("p2")
    events = events_of(seat.watch(game.id))
    for after in range(len(events) + 1):
        assert events_of(seat.watch(game.id, after)) == events[after:]
    with refused("OUT_OF_RANGE", "unknown-event"):
        next(seat.watch(game.id, len(events) + 1))


def test_the_view_comes_each_time_the_stream_has_caught_up(game):
    game.play(2)
    stream = game.client("p2").watch(game.id, include_view=True)
    assert [next(stream).view for _ in range(3)] == [None, None, game.view("p2")]
    game.move()
    assert next(stream).view == game.view("p2")


def test_a_watcher_who_has_every_event_is_answered_at_once(game):
    update = next(game.client("p1").watch(game.id, game.created.receipt.sequence))
    assert (update.events, update.receipt) == ((), game.created.receipt)


def test_a_watcher_who_stops_reading_holds_nobody_up_and_misses_nothing(game):
    stalled, keen = (game.client("judge").watch(game.id, include_view=True) for _ in range(2))
    seen = [next(keen)]
    first = next(stalled)
    for _ in range(20):
        receipt = game.move().receipt
        seen.append(next(keen))
        assert seen[-1].receipt == receipt
    game.submit("p1", Concede())
    assert events_of([first, *stalled]) == events_of([*seen, *keen])
