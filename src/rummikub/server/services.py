"""What the routes share."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from urllib.parse import urlsplit

from sqlalchemy import Engine

from rummikub.server.changes import Subscribers
from rummikub.server.config import Config
from rummikub.server.gateway import Gateway, LocalGateway
from rummikub.server.limits import Quotas, Requester
from rummikub.server.matchmaker import Matchmaker
from rummikub.server.player_changes import PlayerChanges
from rummikub.server.process.metrics import Load
from rummikub.server.push.notifier import Notifier
from rummikub.server.served_time import TICK_SECONDS, ServedTime
from rummikub.server.sockets.heartbeat import Heartbeats
from rummikub.server.storage import changes, server_metadata
from rummikub.server.storage.database import is_shared
from rummikub.server.storage.games import tables
from rummikub.server.storage.people import careers
from rummikub.server.storage.store import SqlStore
from rummikub.server.workers.bot_processes import BotProcesses
from rummikub.server.workers.searches import Searches
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import TableEvent
from rummikub.tables.live_state import LiveState
from rummikub.tables.registry import Registry
from rummikub.tables.runtime import Runtime, Store
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState
from rummikub.tables.tasks import BackgroundTasks

_log = logging.getLogger(__name__)

WRONG_CODE = "wrong_code"


class Services:
    def __init__(self, engine: Engine, config: Config) -> None:
        self.config = config
        self.is_quitting = False
        self._loop: asyncio.AbstractEventLoop | None = None
        self._tasks = BackgroundTasks()
        self.quotas = Quotas(config.limits)
        self.heartbeats = Heartbeats()
        self.subscribers = Subscribers()
        self.store = SqlStore(engine, self._on_change_in_thread)
        self.searches = Searches(self.quotas)
        self.bots = BotProcesses(config.bots, config.bot_seconds)
        self.notifier = _notifier(self.store, config)
        reading = self.store.run_now(server_metadata.read, "date")
        self.time = ServedTime(float(reading) if reading else None)
        self.gateway = self._join_cluster(engine) if is_shared(engine.url) else self._serve_alone()
        self.gateway.listen(WRONG_CODE, lambda by: self.quotas.wrong_codes.charge(Requester(*by)))
        self.people = PlayerChanges(self.store, self.gateway, self.tables)
        self.matchmaker = Matchmaker(self.store, self.tables.runtime.deal)

    def runtime(self, store: Store) -> Runtime:
        return Runtime(
            store,
            self.searches.move,
            self.time,
            on_event=self._on_event,
            level_for=self._level_for,
            custom_bots=self.bots,
        )

    def load(self) -> Load:
        jobs = {str(kind): workers.jobs for kind, workers in self.searches.workers.items()}
        jobs["database"] = self.store.jobs
        return Load(len(self.tables.live), self.quotas.sockets.total, jobs)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._loop = asyncio.get_running_loop()
        async with self.gateway.running():
            self._tasks.start(self._clear_abandoned_tables_daily())
            self._tasks.start(self._tick_forever())
            self._tasks.start(self.matchmaker.run_forever())
            self._tasks.start(self.heartbeats.run_forever())
            yield
            self._tasks.cancel()
            self.people.close()
            await self.tables.close()
        await self._store_date()
        if self.notifier:
            await self.notifier.close()
        self.searches.close()
        self.bots.close()
        self.store.close()

    async def wake_due_tables(self) -> None:
        """A table that another process owns is refused here, and woken by its owner."""
        with suppress(RefusedError):
            for code in await self.store.run(tables.due_by, self.time.date()):
                with suppress(RefusedError):
                    async with self.tables.visit(code) as table:
                        await table.wake()

    async def clear_abandoned_tables(self) -> None:
        with suppress(RefusedError):
            name, seconds = await self.gateway.name(), self.config.limits.keep_days * DAY
            spared = self.tables.codes_in_use
            await self.store.run(tables.clear_abandoned, self.time.date(), seconds, spared, name)

    def _serve_alone(self) -> Gateway:
        return self._local_gateway(self.runtime(self.store))

    def _join_cluster(self, engine: Engine) -> Gateway:
        # These need the extra for PostgreSQL.
        from rummikub.server.cluster.claims import ClaimingStore
        from rummikub.server.cluster.gateway import ClusterGateway
        from rummikub.server.cluster.session import Session

        session = Session(engine)
        # A draft must outlive this process, for the table's next owner.
        runtime = replace(self.runtime(ClaimingStore(self.store, session)), stores_drafts=True)
        here = self._local_gateway(runtime)
        session.on_end, session.on_change = self.tables.stop_all, self._on_change
        return ClusterGateway(here, session)

    def _local_gateway(self, runtime: Runtime) -> LocalGateway:
        self.tables = Registry(runtime)
        return LocalGateway(self.tables, self.store, self.searches, self.config.limits)

    async def _clear_abandoned_tables_daily(self) -> None:
        while True:
            await self.clear_abandoned_tables()
            await asyncio.sleep(DAY)

    async def _tick_forever(self) -> None:
        while True:
            self.searches.stop_spare_workers()
            self.people.start_purge()
            await self.wake_due_tables()
            await asyncio.sleep(TICK_SECONDS)
            await self._store_date()

    async def _level_for(self, player: str) -> str:
        return await self.store.run(careers.level_for, player)

    async def _store_date(self) -> None:
        with suppress(RefusedError):
            self.time.catch_up(await self.store.run(server_metadata.advance_date, self.time.tick()))

    def _on_change_in_thread(self, topic: str) -> None:
        if self._loop:
            self._loop.call_soon_threadsafe(self._on_change, topic)

    def _on_change(self, topic: str) -> None:
        if topic.startswith(changes.TABLE):
            self._tasks.start(self.tables.catch_up(topic.removeprefix(changes.TABLE)))
        else:
            self.subscribers.notify(topic)

    def _on_event(self, event: TableEvent, state: TableState) -> None:
        if self.notifier:
            table = self.tables.live.get(state.code)
            live = table.live_state if table else LiveState.deserted(state)
            self.notifier.on_event(event, state, live)


def _notifier(store: SqlStore, config: Config) -> Notifier | None:
    """A subscription belongs to one HTTPS address and one key, so both must last."""
    if not (config.public_url and config.public_url.startswith("https://")):
        return None
    try:
        from rummikub.server.push.sender import Sender, new_key
    except ImportError:
        _log.warning('Notifications are off. They need an extra: pip install ".[push]"')
        return None
    key = store.run_now(server_metadata.set_default, "vapid_key", new_key())
    own_site = f"https://{urlsplit(config.public_url).hostname}"
    return Notifier(store, Sender(key, config.contact or own_site))
