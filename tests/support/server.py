"""A real server on loopback, in a thread so that a test can rig its deals and its clocks."""

import asyncio
import threading
from contextlib import ExitStack
from dataclasses import dataclass, replace

from rummikub import Game, Rules
from rummikub.server.app import create_app
from rummikub.server.config import Config
from rummikub.server.devices import hashed, new_secret
from rummikub.server.fields import Settings
from rummikub.server.network import listen
from rummikub.server.run import Server
from rummikub.server.services import Services
from rummikub.server.storage.database import database_url, open_database
from rummikub.server.tables.state import Seat, TableState
from tests.support.deals import game_at, rigged_game

NAMES = ("Ann", "Ben", "Cy", "Di", "Ed", "Flo")


@dataclass
class SeatedTable:
    code: str
    url: str
    devices: list
    """Each person's cookie."""


class RunningServer:
    def __init__(self, database, monkeypatch):
        self.database = database
        self.config = Config()
        self.port = 0
        self._monkeypatch = monkeypatch

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        self._resources = ExitStack()
        self.engine = self._resources.enter_context(open_database(database_url(self.database)))
        listener = self._resources.enter_context(listen("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self.services = Services(self.engine, self.config)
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

    def restart(self, **limits):
        self.stop()
        self.config = replace(self.config, limits=replace(self.config.limits, **limits))
        self.start()

    def call(self, coroutine):
        """Run a coroutine on the server's event loop."""
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(60)

    def rig(self, racks, pool="", first=0):
        """Choose the tiles of every deal from now on."""

        def new(players, *, rules):
            return rigged_game([*racks, *[""] * (players - len(racks))], pool, first, rules)

        self._monkeypatch.setattr(Game, "new", staticmethod(new))

    def table(self, racks, table="", computers=(), rules=None, settings=None, **position):
        """A table in any position (see `game_at`), with the computers in the last seats.

        There is no clock unless `rules` has one. The position does not survive a restart.
        """
        options = {"turn_seconds": None} | (rules or {})
        devices = [new_secret() for _ in range(len(racks) - len(computers))]
        people = [Seat(NAMES[n], device=hashed(device)) for n, device in enumerate(devices)]
        seats = (*people, *(Seat("", level=level) for level in computers))
        chosen = Settings.model_validate({"rules": options, "pace": "fast"} | (settings or {}))
        game = game_at(racks, table, rules=Rules(**options), **position)

        async def lay_out():
            code = await self.services.hall.unused_code()
            state = TableState(code, (), chosen, game_number=1).with_seating(seats)
            await self.services.store.create(replace(state, game=rigged_game([""] * len(racks))))
            async with self.services.hall.visit(code) as live:
                live.state = live._stored = replace(state, game=game)
                live._reset_clock()
            return code

        code = self.call(lay_out())
        return SeatedTable(code, f"{self.url}/t/{code}", devices)

    def run_out_clock(self, code):
        """Put the running clock at zero; the server does the rest."""

        async def run_out():
            clock = self.services.hall.live[code].clock
            assert clock._timer, "the clock is not running"
            clock.set(0)
            clock.run()

        self.call(run_out())
