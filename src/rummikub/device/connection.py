"""A page's connection to a table: what a socket is to the server."""

import asyncio
from collections.abc import Callable, Mapping
from math import inf

from rummikub.device.validation import read_message
from rummikub.operations.app_only import DEVICE
from rummikub.tables import messages as m
from rummikub.tables.dispatch import dispatch
from rummikub.tables.errors import refused_message, require
from rummikub.tables.limits import WATCHERS_PER_TABLE
from rummikub.tables.registry import Registry
from rummikub.tables.replies import Reply
from rummikub.tables.runtime import RunSearch, Timer
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.table import LiveTable


class PageConnection:
    """If it promises a ping that does not come, it leaves the table until its next message.

    A phone can freeze without warning, and its table must not count that time against anyone.
    """

    player = DEVICE

    def __init__(self, tables: Registry, to_page: Callable[[Mapping[str, object]], None]) -> None:
        self._tables = tables
        self._to_page = to_page
        self._inbox: asyncio.Queue[Mapping[str, object] | None] = asyncio.Queue()
        self._is_at_table = False
        self._last_ping = inf
        self._ping_timeout: Timer | None = None

    def show(self, snapshot: Snapshot) -> None:
        self._to_page(snapshot.for_player(self.player))

    def send(self, message: Reply) -> None:
        self._to_page(message)

    def on_message(self, message: Mapping[str, object]) -> None:
        self._inbox.put_nowait(message)

    def close(self) -> None:
        """Queued messages are still carried out, so a move made just before leaving counts."""
        self._inbox.put_nowait(None)

    async def serve(self, code: str, search: RunSearch) -> None:
        """Stay at the table until closed."""
        async with self._tables.visit(code) as table:
            await table.catch_up()
            await self.stay_at(table, search)

    async def stay_at(self, table: LiveTable, search: RunSearch) -> None:
        try:
            await self._enter(table)
            while (message := await self._inbox.get()) is not None:
                await self._enter(table)
                await self._carry_out(table, message, search)
        finally:
            self._expect_ping(table, None)
            self._leave(table)

    async def _enter(self, table: LiveTable) -> None:
        if not self._is_at_table:
            await table.enter(self, WATCHERS_PER_TABLE)
            self._is_at_table = True

    def _leave(self, table: LiveTable) -> None:
        if self._is_at_table:
            self._is_at_table = False
            table.lose(self, min(self._last_ping, self._tables.runtime.time.now()))

    def _expect_ping(self, table: LiveTable, seconds: int | None) -> None:
        runtime = self._tables.runtime
        if self._ping_timeout:
            self._ping_timeout.cancel()
        if seconds is not None:
            seconds_allowed = seconds + runtime.waits.late_ping
            self._ping_timeout = runtime.time.call_later(
                seconds_allowed, lambda: self._leave(table)
            )

    async def _carry_out(
        self, table: LiveTable, data: Mapping[str, object], search: RunSearch
    ) -> None:
        try:
            message = read_message(data)
            is_over_days = isinstance(message, m.Configure) and message.settings.days_per_turn
            require(not is_over_days, "not_now")
        except ValueError as error:
            self.send(refused_message(None, error))
            return
        if isinstance(message, m.Ping):
            self._last_ping = self._tables.runtime.time.now()
            self._expect_ping(table, message.next_in)
        await dispatch(table, self, message, search)
