"""Sharing the workers. Each kind of search has its own, so that none waits behind a dearer kind."""

import os
from collections.abc import Callable
from functools import partial
from typing import Literal, TypeVar

from rummikub.core.moves import Move
from rummikub.server.limits import Asker, AtOnce, Quotas, Turns
from rummikub.server.workers import Workers
from rummikub.tables.move_search import MoveSearch

_T = TypeVar("_T")
Asked = Literal["hints", "reviews"]

SEARCHES_IN_LINE = 8
_IN_LINE_PER_ADDRESS = 200
_LEAST_SHARE = 0.1


class Searches:
    def __init__(self, quotas: Quotas) -> None:
        self._allowances = quotas.searches
        self._cores = cores = min(max(os.cpu_count() or 1, 2), 8)
        # There is one more worker than an address may take.
        self.workers = {
            "quick_moves": Workers(cores, most_waiting=100_000),
            "slow_moves": Workers(cores, most_waiting=100_000, gives_way=True),
            "hints": Workers(cores + 1, most_waiting=200),
            "reviews": Workers(cores + 1, most_waiting=50, gives_way=True),
        }
        self._turns = {"hints": Turns(cores), "reviews": Turns(cores)}
        self._in_line = AtOnce("searches at once", SEARCHES_IN_LINE, _IN_LINE_PER_ADDRESS)

    async def move(self, search: MoveSearch) -> Move:
        """A computer's. The more that wait to think at length, the less each does."""
        if move := await self.workers["quick_moves"].run(search.quickly):
            return move
        workers = self.workers["slow_moves"]
        share = min(max(self._cores / (workers.jobs + 1), _LEAST_SHARE), 1)
        return await workers.run(partial(search, share))

    async def run(self, kind: Asked, asker: Asker, job: Callable[[], _T]) -> _T:
        """What a player asks for, counted against their limit."""
        self._allowances.spend(asker)
        with self._in_line.counting(asker):
            async with self._turns[kind].taking(asker):
                return await self.workers[kind].run(job)

    def close(self) -> None:
        for workers in self.workers.values():
            workers.close()
