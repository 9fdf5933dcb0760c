"""Where games are played: in this process, in others, or on a Dask cluster."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from itertools import islice
from multiprocessing.connection import Connection

from rummikub.arena.tournament import Outcome, Tournament
from rummikub.core.errors import RummikubError

Outcomes = Generator[Outcome, None, None]
"""Games as they finish, in any order. Closing it stops those under way."""
PlayGames = Callable[[Tournament, Iterator[int]], Iterable[Outcome]]

_SECONDS_A_BATCH = 0.1
_WAKE_SECONDS = 0.5
_MOST_WORKERS_ON_WINDOWS = 61


def core_count() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


def play_locally(tournament: Tournament, numbers: Iterator[int], workers: int) -> Outcomes:
    with local_workers(workers) as play_games:
        yield from play_games(tournament, numbers)


@contextmanager
def local_workers(workers: int) -> Iterator[PlayGames]:
    """A single worker is this very process, so a debugger can stop in a bot."""
    if workers == 1:
        yield lambda tournament, numbers: map(tournament.play, numbers)
        return
    if sys.platform == "win32":
        workers = min(workers, _MOST_WORKERS_ON_WINDOWS)
    context = multiprocessing.get_context("spawn")
    parent_pipe, our_end = context.Pipe(duplex=False)
    with parent_pipe, ProcessPoolExecutor(workers, context, _start_worker, (parent_pipe,)) as pool:
        try:
            yield partial(play_in_batches, pool=pool, workers=lambda: workers)
        except BrokenProcessPool as error:
            raise RummikubError(
                "A worker process died: a bot crashed it, or memory ran out. "
                "With --workers 1 the bots run in this process."
            ) from error
        finally:
            our_end.close()


def play_in_batches(
    tournament: Tournament, numbers: Iterator[int], pool: Executor, workers: Callable[[], int]
) -> Outcomes:
    """Keep two batches queued for each worker, sized so that sending them costs little."""
    pending: set[Future[tuple[list[Outcome], float]]] = set()
    size = 1
    while True:
        wanted = 2 * max(workers(), 1)
        while len(pending) < wanted and (batch := list(islice(numbers, size))):
            pending.add(pool.submit(_play_batch, tournament, batch))
        if not pending:
            return
        # Windows does not let Ctrl-C break into a wait that has no limit.
        done, pending = wait(pending, _WAKE_SECONDS, FIRST_COMPLETED)
        for future in done:
            outcomes, seconds = future.result()
            size = len(outcomes) + 1 if seconds < _SECONDS_A_BATCH else max(len(outcomes) // 2, 1)
            yield from outcomes


def _play_batch(tournament: Tournament, numbers: list[int]) -> tuple[list[Outcome], float]:
    began = time.perf_counter()
    return [tournament.play(number) for number in numbers], time.perf_counter() - began


def _start_worker(parent_pipe: Connection) -> None:
    """Ctrl-C is the parent's to handle. A worker exits when the parent's end of the pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr

    def end_with_parent() -> None:
        try:
            parent_pipe.poll(None)
        finally:
            os._exit(0)

    threading.Thread(target=end_with_parent, daemon=True).start()
