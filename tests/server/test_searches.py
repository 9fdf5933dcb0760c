"""How the workers are shared."""

import asyncio
import os
import time
from contextlib import closing
from functools import partial

import psutil
import pytest

from rummikub import Draw
from rummikub.server.config import Limits
from rummikub.server.limits import Quotas, Requester
from rummikub.server.workers.pool import Workers
from rummikub.server.workers.searches import MOST_QUEUED_PER_PLAYER, Searches
from rummikub.tables.errors import RefusedError
from rummikub.tables.move_search import MoveSearch
from tests.support.deals import rigged_game

ENDLESS = partial(time.sleep, 600)
SUM = partial(pow, 2, 5)


@pytest.fixture
def searches():
    with closing(Searches(Quotas(Limits()))) as shared:
        yield shared


def result_beside(endless, quick):
    """What `quick` gives while none of the others has ended."""

    async def race():
        tasks = [asyncio.create_task(each) for each in endless]
        await asyncio.sleep(0)
        try:
            return await quick
        finally:
            assert all(task.cancel() for task in tasks), "it waited for one of them"

    return asyncio.run(race())


def test_a_player_has_only_so_many_searches_queued(searches):
    hog = Requester("hall", "hog")
    hard = [searches.run("hints", hog, ENDLESS) for _ in range(MOST_QUEUED_PER_PLAYER)]
    with pytest.raises(RefusedError, match="searches at once from this player"):
        result_beside(hard, searches.run("hints", hog, SUM))


def test_one_player_cannot_hold_up_a_neighbour(searches):
    hard = [
        searches.run("hints", Requester("hall", "hog"), ENDLESS)
        for _ in range(MOST_QUEUED_PER_PLAYER)
    ]
    assert result_beside(hard, searches.run("hints", Requester("hall", "Ann"), SUM)) == 32


def test_one_address_cannot_take_every_worker(searches):
    hard = [searches.run("hints", Requester("hall", f"hog {n}"), ENDLESS) for n in range(20)]
    assert result_beside(hard, searches.run("hints", Requester("home", "Ann"), SUM)) == 32


def test_reviews_do_not_starve_a_hint(searches):
    hard = [searches.run("reviews", Requester(f"home {n}", "Ann"), ENDLESS) for n in range(20)]
    assert result_beside(hard, searches.run("hints", Requester("home 0", "Ann"), SUM)) == 32


class SlowSearch:
    """Needs time to think, and gives back the share of it that it was allowed."""

    def __init__(self, seconds):
        self._seconds = seconds

    def quickly(self):
        return None

    def __call__(self, share):
        time.sleep(self._seconds)
        return share


def test_a_quick_move_does_not_wait_behind_slow_ones(searches):
    cheap = MoveSearch("level2", 0, rigged_game(["r1", "r2"]).view())
    hard = [searches.move(SlowSearch(600)) for _ in range(20)]
    assert isinstance(result_beside(hard, searches.move(cheap)), Draw)


def test_slow_moves_think_less_when_many_wait(searches):
    async def share_among(count):
        searches.workers["slow_moves"].jobs += count
        return await searches.move(SlowSearch(0))

    assert asyncio.run(share_among(0)) == 1
    assert 0 < asyncio.run(share_among(20)) < 0.5


def test_the_workers_that_a_rush_started_end_once_they_have_been_idle():
    async def processes(workers):
        return set(await asyncio.gather(*(workers.run(os.getpid) for _ in range(2))))

    async def rush_twice():
        workers = Workers(2, most_waiting=0)
        first = await processes(workers)
        workers.stop_spares(3600)
        assert all(map(psutil.pid_exists, first))
        workers.stop_spares(0)
        assert sum(map(psutil.pid_exists, first)) == 1
        assert len(await processes(workers) & first) == 1
        workers.close()

    asyncio.run(rush_twice())


def test_a_search_that_overruns_is_stopped_and_its_worker_replaced():
    async def overrun_then_succeed():
        workers = Workers(1, seconds=0.5, most_waiting=0)
        stuck = asyncio.create_task(workers.run(ENDLESS))
        await asyncio.sleep(0)
        with pytest.raises(RefusedError, match="busy"):
            await workers.run(int)
        with pytest.raises(RefusedError, match="too long"):
            await stuck
        assert await workers.run(SUM) == 32
        workers.close()

    asyncio.run(overrun_then_succeed())
