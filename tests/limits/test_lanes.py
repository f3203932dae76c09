import asyncio
import threading

import pytest

from arbitro.server.lanes import Lane
from arbitro.server.refusals import RefusalError


def test_a_lane_runs_one_job_at_a_time_off_the_loop_and_refuses_a_caller_too_many():
    lane, released, begun = Lane("records", 2), threading.Event(), []

    async def call(number):
        with lane.place():
            return await lane.run(lambda: begun.append(number) or released.wait(60))

    async def crowd():
        waiting = asyncio.gather(call(1), call(2))
        while not begun:
            await asyncio.sleep(0.01)
        with pytest.raises(RefusalError, match="other records are being read"):
            await call(3)
        assert begun == [1]
        released.set()
        return [*await waiting, await call(4)]

    assert asyncio.run(crowd()) == [True] * 3
    assert begun == [1, 2, 4]
