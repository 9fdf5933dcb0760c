"""A real server on loopback, in a thread so that a test can rig its deals and its clocks."""

import asyncio
import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace

from rummikub.server.access.network import listen
from rummikub.server.app import create_app
from rummikub.server.config import Config
from rummikub.server.process.run import Server
from rummikub.server.services import Services
from rummikub.server.storage.database import database_url, open_database
from rummikub.tables.deadlines import with_deadlines_updated
from rummikub.tables.live_events import DeadlinePassed
from rummikub.tables.live_state import HOST_AWAY
from rummikub.tables.runtime import Waits
from rummikub.tables.settings import DAY
from rummikub.tables.table import LiveTable
from rummikub.tables.tokens import hashed, new_secret
from tests.support.deals import Dealer, rigged_game
from tests.support.tables import table_at

SHORT_WAITS = Waits(
    late_move=0.05,
    late_ping=3600,
    deserted_table=3600,
    failed_save=0.05,
    computer=dict.fromkeys(Waits().computer, 0.05),
)


class RiggedServices(Services):
    def __init__(self, engine, config, deal):
        self._deal = deal
        super().__init__(engine, config)

    def runtime(self, store):
        rigged = {"deal": self._deal, "waits": SHORT_WAITS, "search": self._search_for_move}
        return replace(super().runtime(store), **rigged)

    async def _search_for_move(self, job):
        """Looked up each time, so that a test can patch `searches.move`."""
        return await self.searches.move(job)


@dataclass
class SeatedTable:
    code: str
    url: str
    devices: list
    """Each person's cookie."""


class RunningServer:
    def __init__(self, database):
        self.database = database
        self.config = Config(listens_on_loopback=True)
        self.port = 0
        self.deal = Dealer()
        self.rig = self.deal.rig

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def connections(self):
        return self._server.server_state.connections

    def start(self):
        self._resources = ExitStack()
        self.engine = self._resources.enter_context(open_database(database_url(self.database)))
        listener = self._resources.enter_context(listen("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.services = RiggedServices(self.engine, self.config, self.deal)
        ready = threading.Event()

        def on_ready():
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._server = Server(create_app(self.services), self.config.limits, on_ready)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()
        assert ready.wait(60)

    def stop(self):
        self._server.should_exit = True
        self._thread.join()
        self._resources.close()

    def kill(self):
        """Stop, storing nothing that is only in memory."""

        async def forget():
            self.services.tables.stop_all()

        self.call(forget())
        self.stop()

    def restart(self, **limits):
        self.stop()
        self.config = replace(self.config, limits=replace(self.config.limits, **limits))
        self.start()

    def call(self, coroutine):
        """Run a coroutine on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def table(self, racks, table="", computers=(), rules=None, settings=None, **position):
        """A table in any position (see `table_at`), which does not survive a restart."""
        devices = [new_secret() for _ in range(len(racks) - len(computers))]
        state = table_at(racks, map(hashed, devices), table, computers, rules, settings, **position)

        async def lay():
            runtime = self.services.tables.runtime
            await runtime.store.save(replace(state, game=rigged_game([""] * len(racks))), None)
            stored = await runtime.store.load(state.code)
            live = LiveTable(replace(state, revision=stored.revision), runtime)
            self.services.tables.live[state.code] = live

        self.call(lay())
        return SeatedTable(state.code, f"{self.url}/t/{state.code}", devices)

    def pass_days(self, days):
        """Move the date on, as if the server had run for that long."""

        async def pass_time():
            self.services.time.catch_up(self.services.time.tick() + days * DAY)
            await self.services.wake_due_tables()

        self.call(pass_time())

    def run_out_clock(self, code, seconds=0):
        """Put the running clock at zero, or at so many seconds; the server does the rest."""

        async def wind_down():
            table = self.services.tables.live[code]
            assert table.live_state.is_clock_running
            live = table.live_state._replace(now=self.services.time.now())
            table.live_state = with_deadlines_updated(live.with_clock_at(seconds))
            await table.wake()  # any step sets the timer again

        self.call(wind_down())

    def give_up_on_host(self, code):
        """End the wait for a host who is away."""

        async def expire():
            table = self.services.tables.live[code]
            assert HOST_AWAY in table.live_state.deadlines
            table.post(DeadlinePassed(HOST_AWAY))

        self.call(expire())
