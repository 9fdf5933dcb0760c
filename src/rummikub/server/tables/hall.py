"""All of a server's tables. One is in memory while someone is at it, and a little longer."""

import asyncio
import secrets
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from weakref import WeakValueDictionary

from rummikub.server.errors import RefusedError
from rummikub.server.storage.store import Store
from rummikub.server.tables.live import LiveTable
from rummikub.server.workers import Workers

CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""No vowels, so that a code spells nothing and has no I or O to mistake for a digit."""
CODE_LENGTH = 6
LINGER_SECONDS = 30.0
"""So that a reload finds the clock where it was."""


class Hall:
    def __init__(self, store: Store, bots: Workers) -> None:
        self.live: dict[str, LiveTable] = {}
        self._store = store
        self._bots = bots
        self._visitors: Counter[str] = Counter()
        self._leaving: dict[str, asyncio.Task[None]] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    @property
    def codes_in_use(self) -> set[str]:
        """Of the tables in memory, or on their way there."""
        return {*self.live, *self._loading}

    async def unused_code(self) -> str:
        while True:
            code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
            if not await self._store.exists(code):
                return code

    @asynccontextmanager
    async def visit(self, code: str) -> AsyncIterator[LiveTable]:
        table = await self._bring_out(code)
        self._visitors[code] += 1
        if leaving := self._leaving.pop(code, None):
            leaving.cancel()
        try:
            yield table
        finally:
            self._visitors[code] -= 1
            if not self._visitors[code]:
                del self._visitors[code]
                self._leaving[code] = asyncio.create_task(self._put_away_later(code))

    async def close(self) -> None:
        for leaving in self._leaving.values():
            leaving.cancel()
        for table in self.live.values():
            with suppress(RefusedError):
                await table.save_draft()
            table.stop()

    async def _bring_out(self, code: str) -> LiveTable:
        async with self._loading.setdefault(code, asyncio.Lock()):
            if code not in self.live:
                state = await self._store.load(code)
                if not state:
                    raise RefusedError("no_table")
                self.live[code] = LiveTable(state, self._store, self._bots)
            return self.live[code]

    async def _put_away_later(self, code: str) -> None:
        while True:
            await asyncio.sleep(LINGER_SECONDS)
            with suppress(RefusedError):
                await self.live[code].save_draft()
                break
        self.live.pop(code).stop()
        del self._leaving[code]
