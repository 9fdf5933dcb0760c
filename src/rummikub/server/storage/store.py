"""The database as the event loop sees it: one thread does its work, a transaction at a time."""

import asyncio
import logging
import random
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from rummikub.server.process.metrics import FAILED_SAVES
from rummikub.server.storage import server_metadata, sqlite
from rummikub.server.storage.database import is_shared
from rummikub.server.storage.faults import cause_of
from rummikub.server.storage.games import tables
from rummikub.server.storage.group_commit import GroupCommit, Save
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.state import TableState

_P = ParamSpec("_P")
_T = TypeVar("_T")
_log = logging.getLogger(__name__)

_COLLISIONS = ("40001", "40P01")
"""PostgreSQL's codes for a transaction that lost to another, and should be tried again."""
_TRIES = 10
_PROOF_LASTS_SECONDS = 1
_SECONDS_TO_PROVE = 3


class InDoubtError(RefusedError):
    """The connection broke, so a commit may have landed."""

    def __init__(self) -> None:
        super().__init__("not_saved")


class SqlStore:
    """Each method raises `RefusedError` if the database fails, and may be tried again."""

    def __init__(self, engine: Engine, on_change: Callable[[str], None] | None = None) -> None:
        """With SQLite, `on_change` is given each topic of `changes.py`, on its own thread."""
        self.jobs = 0
        engine = engine.execution_options(on_change=on_change, is_serving=True)
        self._engine = self._writing = self._serializable = engine
        if is_shared(engine.url):
            self._serializable = engine.execution_options(isolation_level="SERIALIZABLE")
        else:
            self._writing = engine.execution_options(begin="BEGIN IMMEDIATE")
        self._thread = ThreadPoolExecutor(1, "database")
        self._saves = GroupCommit(self._commit)
        self._written_at = -inf
        self._fault: str | None = None
        self._proving = asyncio.Lock()

    async def save(self, state: TableState, follows: TableState | None) -> None:
        if error := await self._outcome(self._saves.add(Save(state, follows))):
            raise error

    async def load(self, code: str) -> TableState | None:
        try:
            if not (found := await self.run(tables.load, code)):
                return None
            return await asyncio.to_thread(found.replayed)
        except RefusedError:
            raise
        except (ValueError, KeyError, TypeError) as error:
            # The cause may name hidden tiles, so players are not told it.
            _log.error("Table %s is damaged in the database: %s", code, error)
            raise RefusedError("no_table", "That table is damaged in the database.") from error

    async def run(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """Runs one of this package's functions in a transaction, serializable on PostgreSQL."""
        job = partial(self.run_now, query, *args, **kwargs)
        return await self._outcome(self._thread.submit(job))

    def run_now(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """The same, for before there is an event loop."""
        return self._transact(self._serializable, lambda opened: query(opened, *args, **kwargs))

    async def write(
        self, query: Callable[Concatenate[Connection, _P], _T], *args: _P.args, **kwargs: _P.kwargs
    ) -> _T:
        """The same at the default isolation level, for a write that needs no more, like a save."""
        job = partial(self._transact, self._writing, lambda opened: query(opened, *args, **kwargs))
        return await self._outcome(self._thread.submit(job))

    async def prove_writable(self) -> None:
        """Makes a test write, unless a write has just succeeded."""
        try:
            async with asyncio.timeout(_SECONDS_TO_PROVE), self._proving:
                if time.monotonic() - self._written_at > _PROOF_LASTS_SECONDS:
                    await self.write(server_metadata.probe_write)
                    self._note_written()
        except TimeoutError as error:
            raise RefusedError("not_saved") from error

    async def erase_old_rows(self) -> None:
        """Erases deleted rows from SQLite's files. PostgreSQL does so as it vacuums."""
        if not is_shared(self._engine.url):
            await self._outcome(self._thread.submit(sqlite.empty_log, self._engine))

    def close(self) -> None:
        self._thread.shutdown()

    async def _outcome(self, future: Future[_T] | asyncio.Future[_T]) -> _T:
        self.jobs += 1
        try:
            return await asyncio.wrap_future(future)
        finally:
            self.jobs -= 1

    async def _commit(self, saves: Sequence[Save]) -> list[Exception | None]:
        return await asyncio.wrap_future(self._thread.submit(self._save_together, saves))

    def _save_together(self, saves: Sequence[Save]) -> list[Exception | None]:
        """What went wrong with each. If one fails, each half of them is tried by itself."""
        is_one_to_blame = False

        def save_all(connection: Connection) -> None:
            nonlocal is_one_to_blame
            is_one_to_blame = True
            tables.save_all(connection, saves)
            is_one_to_blame = False

        try:
            self._transact(self._writing, save_all)
        except Exception as error:
            if is_one_to_blame and (half := len(saves) // 2):
                return self._save_together(saves[:half]) + self._save_together(saves[half:])
            if not isinstance(error, ConflictError):
                FAILED_SAVES.inc(len(saves))
            return [error] * len(saves)
        self._note_written()
        return [None] * len(saves)

    def _transact(self, engine: Engine, query: Callable[[Connection], _T]) -> _T:
        with self._failures_refused():
            for tried in range(1, _TRIES + 1):
                try:
                    with engine.begin() as connection:
                        return query(connection)
                except DBAPIError as error:
                    if getattr(error.orig, "sqlstate", None) not in _COLLISIONS or tried == _TRIES:
                        raise
                time.sleep(random.uniform(0, 0.005 * tried))
        raise AssertionError

    def _note_written(self) -> None:
        if self._fault:
            _log.info("The database is being written again.")
        self._written_at, self._fault = time.monotonic(), None

    @contextmanager
    def _failures_refused(self) -> Iterator[None]:
        try:
            yield
        except SQLAlchemyError as error:
            if (fault := cause_of(error)) != self._fault:
                _log.error("The database failed: %s", fault)
            self._written_at, self._fault = -inf, fault
            self._engine.dispose()  # a connection that was opened read-only would stay so
            if isinstance(error, DBAPIError) and error.connection_invalidated:
                raise InDoubtError from error
            raise RefusedError("not_saved") from error
