"""What the routes share."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, TypeVar
from urllib.parse import urlsplit

from fastapi import Depends
from sqlalchemy import Connection, Engine
from starlette.requests import HTTPConnection, Request

from rummikub.server.config import Config
from rummikub.server.limits import Quotas
from rummikub.server.players import Players
from rummikub.server.push.notifier import Notifier
from rummikub.server.served_time import TICK_SECONDS, ServedTime
from rummikub.server.storage import facts, history, tables
from rummikub.server.storage.store import SqlStore
from rummikub.server.workers import Workers
from rummikub.tables.days import DAY
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import Event, TurnBegan
from rummikub.tables.history import EndedGame
from rummikub.tables.registry import Registry
from rummikub.tables.runtime import Runtime

_T = TypeVar("_T")
_log = logging.getLogger(__name__)


class Services:
    def __init__(self, engine: Engine, config: Config) -> None:
        self.config = config
        self.is_quitting = False
        self.quotas = Quotas(config.limits)
        self.store = SqlStore(engine)
        # Computers have workers of their own, so that no flood of requests can keep them waiting.
        count = min(max(os.cpu_count() or 1, 2), 8)
        self._bots = Workers(count, seconds=20, most_waiting=10_000)
        self._searches = Workers(count, seconds=20, most_waiting=16)
        with engine.begin() as connection:
            reading = facts.read(connection, "date")
            self.notifier = _notifier(connection, self.store, config)
        self.time = ServedTime(float(reading) if reading else None)
        self.tables = Registry(self.runtime())
        self.players = Players(self.store, self.tables)

    def runtime(self) -> Runtime:
        return Runtime(
            self.store, self._bots.run, self.time, on_event=self._hear, games_of=self._games_of
        )

    async def search(self, asker: HTTPConnection, job: Callable[[], _T]) -> _T:
        """Run `job` in a worker process, counted against the asker's limit."""
        async with self.quotas.search(asker):
            return await self._searches.run(job)

    async def clear_abandoned_tables_daily(self) -> None:
        while True:
            with suppress(RefusedError):
                before = time.time() - self.config.limits.keep_days * DAY
                await self.store.run(tables.clear_abandoned, before, self.tables.codes_in_use)
            await asyncio.sleep(DAY)

    async def keep_time(self) -> None:
        while True:
            await self.wake_due_tables()
            await asyncio.sleep(TICK_SECONDS)
            await self._store_date()

    async def wake_due_tables(self) -> None:
        with suppress(RefusedError):
            for code in await self.store.run(tables.due_by, self.time.date()):
                with suppress(RefusedError):
                    async with self.tables.visit(code) as table:
                        await table.wake()

    async def close(self) -> None:
        await self.tables.close()
        await self._store_date()
        if self.notifier:
            await self.notifier.close()
        self._bots.close()
        self._searches.close()
        self.store.close()

    async def _games_of(self, player: str) -> list[EndedGame]:
        return await self.store.run(history.of_player, player)

    async def _store_date(self) -> None:
        with suppress(RefusedError):
            await self.store.run(facts.write, "date", repr(self.time.tick()))

    def _hear(self, event: Event) -> None:
        if self.notifier and isinstance(event, TurnBegan):
            self.notifier.turn_began(self.tables.live[event.state.code])


def _notifier(connection: Connection, store: SqlStore, config: Config) -> Notifier | None:
    """A subscription belongs to one HTTPS address and one key, so both must last."""
    if not (config.public_url and config.public_url.startswith("https://")):
        return None
    try:
        from rummikub.server.push.sender import Sender, new_key
    except ImportError:
        _log.warning('Notifications are off. They need an extra: pip install ".[push]"')
        return None
    if not (key := facts.read(connection, "vapid_key")):
        facts.write(connection, "vapid_key", key := new_key())
    own_site = f"https://{urlsplit(config.public_url).hostname}"
    return Notifier(store, Sender(key, config.contact or own_site))


async def _services(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


WithServices = Annotated[Services, Depends(_services)]


async def _player(request: Request, services: WithServices) -> str:
    return await services.players.of(request)


AsPlayer = Annotated[str, Depends(_player)]
