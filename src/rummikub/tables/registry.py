"""Many tables, by their codes. One is in memory while someone is at it, and a little longer.

A managed table stays until it has played all its games.
"""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from weakref import WeakValueDictionary

from rummikub.tables.days import with_turn_dated
from rummikub.tables.errors import ConflictError, RefusedError
from rummikub.tables.messages import NewTable
from rummikub.tables.runtime import Runtime
from rummikub.tables.state import TableState
from rummikub.tables.suited_levels import with_suited_levels
from rummikub.tables.table import LiveTable
from rummikub.tables.waiting_room import new_table

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that a code spells nothing and has no I or O to mistake for a digit."""
CODE_LENGTH = 6


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


class Registry:
    def __init__(self, runtime: Runtime) -> None:
        self.live: dict[str, LiveTable] = {}
        self.runtime = runtime
        self._visitors: Counter[LiveTable] = Counter()
        self._unloading: dict[LiveTable, asyncio.Task[None]] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def codes_in_use(self) -> set[str]:
        """The codes of the tables in memory, or on their way there."""
        return {*self.live, *self._loading}

    async def create(self, player: str, wanted: NewTable, circle: str | None = None) -> str:
        """Returns the new table's code."""
        while True:
            state = replace(await self.prepare(player, wanted), circle=circle)
            with suppress(ConflictError):  # the code is taken
                await self.runtime.store.save(state, None)
                return state.code

    async def prepare(self, player: str, wanted: NewTable) -> TableState:
        """A new table, not yet stored. Its code may turn out to be taken."""
        self.runtime.check_offered(wanted.computers)
        state = new_table(new_code(), player, wanted, self.runtime.deal)
        state = await with_suited_levels(state, self.runtime)
        return with_turn_dated(state, self.runtime.time.date())

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[LiveTable]:
        table = await self._load(code)
        self._visitors[table] += 1
        if unloading := self._unloading.pop(table, None):
            unloading.cancel()
        try:
            yield table
        finally:
            self._visitors[table] -= 1
            if not self._visitors[table]:
                del self._visitors[table]
                if self.live.get(code) is table:
                    self._unloading[table] = asyncio.create_task(self._unload_later(table))

    async def catch_up(self, code: str) -> None:
        """Another writer has changed this table. If that fails, its own next write finds out."""
        async with self._loading.setdefault(code, asyncio.Lock()):
            table = self.live.get(code)
        if table:
            with suppress(RefusedError):
                await table.catch_up()

    async def close(self) -> None:
        for table in list(self.live.values()):
            with suppress(RefusedError):
                await table.save_draft()
        self.stop_all()

    def stop_all(self) -> None:
        """Stop every table and store nothing, since another process may own them now."""
        while self._unloading:
            self._unloading.popitem()[1].cancel()
        while self.live:
            self.live.popitem()[1].stop()

    async def _load(self, code: str) -> LiveTable:
        async with self._loading.setdefault(code, asyncio.Lock()):
            if code not in self.live:
                state = await self.runtime.store.load(code)
                if not state:
                    raise RefusedError("no_table")
                self.live[code] = LiveTable(state, self.runtime)
            return self.live[code]

    async def _unload_later(self, table: LiveTable) -> None:
        while True:
            await self.runtime.time.sleep(self.runtime.waits.deserted_table)
            if table.plays_unattended:
                continue
            with suppress(RefusedError):
                await table.save_draft()
                break
        self.live.pop(table.state.code).stop()
        del self._unloading[table]
