"""Searches run in other processes, so that a hard position delays no table."""

import asyncio
import gc
import itertools
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from rummikub.tables.errors import RefusedError

_T = TypeVar("_T")
_NICENESS = 5
_JOBS_BETWEEN_COLLECTIONS = 200


class Workers:
    """Processes that start when first needed. One that overruns or dies is replaced.

    `ProcessPoolExecutor` will not do: it cannot stop one job, and its processes outlive a
    server that is killed. Pebble 5.2 starts a whole pool for its first job, so one hint on eight
    cores leaves nine processes and 120 MB, against one and 16 MB here.
    """

    def __init__(
        self, count: int, *, most_waiting: int, seconds: float = 20, low_priority: bool = False
    ) -> None:
        """With `low_priority`, the processes are niced."""
        self.jobs = 0
        self._most_jobs = count + most_waiting
        self._seconds = seconds
        self._threads = ThreadPoolExecutor(count, "worker")
        self._workers = [_Worker(low_priority) for _ in range(count)]
        self._idle = [*self._workers]
        """The last is the next to be used, so the others start only when jobs overlap."""
        self._lock = threading.Lock()

    async def run(self, job: Callable[[], _T], seconds: float | None = None) -> _T:
        """The result of `job`, which must pickle: a `partial` of a module's function does."""
        if self.jobs >= self._most_jobs:
            raise RefusedError("busy")
        self.jobs += 1
        try:
            run = partial(self._run, job, seconds or self._seconds)
            return await asyncio.get_running_loop().run_in_executor(self._threads, run)
        finally:
            self.jobs -= 1

    def stop_spares(self, idle_seconds: float) -> None:
        """End the processes that only an earlier rush needed."""
        with self._lock:
            for worker in self._idle[:-1]:
                if time.monotonic() - worker.last_used >= idle_seconds:
                    worker.stop()

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.stop()

    def _run(self, job: Callable[[], _T], seconds: float) -> _T:
        with self._lock:
            worker = self._idle.pop()
        try:
            return worker.run(job, seconds)
        finally:
            with self._lock:
                self._idle.append(worker)


class _Worker:
    _START_SECONDS = 60

    def __init__(self, low_priority: bool) -> None:
        self.last_used = 0.0
        self._low_priority = low_priority
        self._process: multiprocessing.process.BaseProcess | None = None

    def run(self, job: Callable[[], _T], seconds: float) -> _T:
        self.last_used = time.monotonic()
        try:
            if not (self._process and self._process.is_alive()):
                self._start()
            self._pipe.send(job)
            result: _T | Exception = self._receive(seconds)
        except (EOFError, OSError) as error:
            self.stop()
            raise RefusedError("too_hard" if isinstance(error, TimeoutError) else "busy") from error
        if isinstance(result, Exception):
            raise result
        return result

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        with far_end:
            process = context.Process(
                target=_serve, args=(far_end, self._low_priority), daemon=True
            )
            process.start()
        self._process = process
        self._receive(self._START_SECONDS)

    def _receive(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            raise TimeoutError
        return self._pipe.recv()


def _serve(pipe: Connection, low_priority: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if low_priority and sys.platform != "win32":
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):  # the server has gone
        pipe.send("ready")
        for done in itertools.count(1):
            job = pipe.recv()
            try:
                result = job()
            except Exception as error:
                result = error
            pipe.send(result)
            if done % _JOBS_BETWEEN_COLLECTIONS == 0:
                gc.collect()  # only a full one empties Python's free lists, which grow for hours
