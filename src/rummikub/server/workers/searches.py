"""Each kind of search has its own workers, so that none waits behind a slower kind."""

import os
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from rummikub.core.moves import Move
from rummikub.server.limits import ConcurrencyLimit, FairQueue, Quotas, Requester
from rummikub.server.workers.pool import Workers
from rummikub.tables.move_search import MoveSearch

_T = TypeVar("_T")
SearchKind = Literal["hints", "reviews"]

MOST_QUEUED_PER_PLAYER = 8
_MOST_QUEUED_PER_ADDRESS = 200
_LEAST_SHARE = 0.1
_SPARE_WORKER_SECONDS = 300


class Searches:
    def __init__(self, quotas: Quotas) -> None:
        self._rate_limit = quotas.searches
        self._cores = cores = min(max(os.cpu_count() or 1, 2), 8)
        # There is one more worker than an address may take.
        self.workers = {
            "quick_moves": Workers(cores, most_waiting=100_000),
            "slow_moves": Workers(cores, most_waiting=100_000, low_priority=True),
            "hints": Workers(cores + 1, most_waiting=200),
            "reviews": Workers(cores + 1, most_waiting=50, low_priority=True),
        }
        self._queues = {"hints": FairQueue(cores), "reviews": FairQueue(cores)}
        self._queued = ConcurrencyLimit(
            "searches at once", MOST_QUEUED_PER_PLAYER, _MOST_QUEUED_PER_ADDRESS
        )

    async def move(self, search: MoveSearch) -> Move:
        """A computer's move. The more long searches are queued, the less time each gets."""
        if move := await self.workers["quick_moves"].run(search.quickly):
            return move
        workers = self.workers["slow_moves"]
        share = min(max(self._cores / (workers.jobs + 1), _LEAST_SHARE), 1)
        return await workers.run(partial(search, share))

    async def run(self, kind: SearchKind, requester: Requester, job: Callable[[], _T]) -> _T:
        """What a player asks for, counted against their limit."""
        self._rate_limit.spend(requester)
        with self._queued.counting(requester):
            async with self._queues[kind].slot(requester):
                return await self.workers[kind].run(job)

    def stop_spare_workers(self) -> None:
        for workers in self.workers.values():
            workers.stop_spares(_SPARE_WORKER_SECONDS)

    def close(self) -> None:
        for workers in self.workers.values():
            workers.close()
