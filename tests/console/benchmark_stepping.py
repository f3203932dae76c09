"""Times the console on a long game: `python -m tests.console.benchmark_stepping`."""

import time
from random import Random
from statistics import median, quantiles

from arbitro.kernel.random_play import play_at_random
from arbitro.replay.record import write_record
from arbitro.replay.signing import SigningKey
from tests.support.browser import Device, chromium, opened_venue
from tests.support.recorded_games import new_game

EVENTS = 2000

# From the key to the end of the frame that shows its board, with one step taken each frame.
STEP_THROUGH = """async (key) => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const board = () => document.querySelector(".table");
  const slider = document.querySelector(".track input");
  const end = key === "ArrowRight" ? slider.max : slider.min;
  const times = [];
  while (slider.value !== end) {
    const [before, start] = [board(), performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    do await frame(); while (board() === before);
    times.push(performance.now() - start);
  }
  return times;
}"""


def long_game():
    for seed in range(200):
        game, rng = new_game("pokemon"), Random(seed)
        while not game.state.over and game.sequence < EVENTS:
            play_at_random(game, rng)
        if game.sequence >= EVENTS:
            return game
    raise SystemExit(f"no game reached {EVENTS} events")


def main():
    game = long_game()
    with opened_venue() as venue, chromium() as browser:
        _, sandbox = venue.judge.open_record(write_record(game, SigningKey()))
        start = time.perf_counter()
        page = Device(browser).open(venue.link(venue.judge_token, game=sandbox.game_id))
        page.locator(".table").wait_for()
        print(f"{game.sequence} events, open in {time.perf_counter() - start:.1f} s")
        for key, boards in (("ArrowLeft", "fetched on the way"), ("ArrowRight", "already fetched")):
            times = page.evaluate(STEP_THROUGH, key)
            print(
                f"{len(times)} steps, boards {boards}: median {median(times):.0f} ms,",
                f"95th percentile {quantiles(times, n=20)[-1]:.0f} ms, worst {max(times):.0f} ms",
            )


if __name__ == "__main__":
    main()
