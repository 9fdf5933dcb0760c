"""How the routes reach a table. With SQLite it is in this process; see `cluster/` for the rest."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, NamedTuple

from rummikub.server.config import Limits
from rummikub.server.limits import Requester
from rummikub.server.process.metrics import MOVE_SECONDS
from rummikub.server.sockets.outbox import Outbox
from rummikub.server.storage.games import duplicate_deals, tables
from rummikub.server.storage.people import devices
from rummikub.server.storage.store import SqlStore
from rummikub.server.text_client import Outlet, TextClient
from rummikub.server.validation import parse_message
from rummikub.server.workers.searches import Searches
from rummikub.tables import messages as m
from rummikub.tables.dispatch import dispatch
from rummikub.tables.errors import RefusedError, refused_message, require
from rummikub.tables.identities import ids_in
from rummikub.tables.live_events import ResumePoint
from rummikub.tables.registry import Registry
from rummikub.tables.runtime import RunSearch
from rummikub.tables.seating import with_invitation_announced
from rummikub.tables.state import TableState
from rummikub.tables.table import LiveTable

Ask = Callable[[str], Awaitable[None]]
"""Takes a client's message, and returns once the table has dealt with it."""


class Arrival(NamedTuple):
    """A socket that asks for the table with this `code`."""

    code: str
    address: str
    device: str


class Gateway(ABC):
    def __init__(self) -> None:
        self._listeners: dict[str, Callable[[Any], None]] = {}

    async def name(self) -> int | None:
        """This process's, if it is one of many. Raises `RefusedError` while it is cut off."""
        return None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """The server is within this context for as long as it answers."""
        yield

    @asynccontextmanager
    async def while_in_touch(self) -> AsyncIterator[None]:
        """Raises `RefusedError` as soon as this process may miss a change that another makes."""
        yield

    @abstractmethod
    async def serve(self, arrival: Arrival, messages: AsyncIterator[str], outbox: Outbox) -> None:
        """Keep a socket at its table until its messages end."""

    @abstractmethod
    async def update_people(self, code: str, invited: str | None) -> None:
        """Have a table look its people up again, and announce any whom the host has `invited`."""

    def listen(self, topic: str, listener: Callable[[Any], None]) -> None:
        self._listeners[topic] = listener

    async def broadcast(self, topic: str, payload: Any) -> None:
        """Tell the topic's listener in every process: in this one at once, in others as JSON."""
        self._listeners[topic](payload)


class LocalGateway(Gateway):
    """Reaches the tables in this process."""

    def __init__(
        self, registry: Registry, store: SqlStore, searches: Searches, limits: Limits
    ) -> None:
        super().__init__()
        self._tables = registry
        self._store = store
        self._searches = searches
        self._limits = limits

    async def serve(self, arrival: Arrival, messages: AsyncIterator[str], outbox: Outbox) -> None:
        async with self.visit(arrival, outbox) as ask:
            async for text in messages:
                await ask(text)

    @asynccontextmanager
    async def visit(
        self, arrival: Arrival, outlet: Outlet, resume_point: ResumePoint | None = None
    ) -> AsyncIterator[Ask]:
        person = await self._store.run(devices.person_at, arrival.device)
        client = TextClient(person.id, outlet)
        search = partial(self._searches.run, "hints", Requester(arrival.address, arrival.device))
        async with self._tables.visit(arrival.code) as table:
            if not ids_in(table.state).isdisjoint(person.ids[1:]):  # it has an outdated id
                await self.update_people(arrival.code, None)
            await self._check_watcher(table.state, person.id)
            await table.enter(client, self._limits.watchers_per_table, resume_point)
            try:
                yield partial(_ask, table, client, search)
            finally:
                client.outlet = None
                table.leave(client)

    async def update_people(self, code: str, invited: str | None) -> None:
        async def update(state: TableState) -> TableState:
            state = await self._store.run(tables.with_people_looked_up, state)
            return with_invitation_announced(state, invited) if invited else state

        async with self._tables.visit(code) as table:
            await asyncio.shield(table.update(update))

    async def _check_watcher(self, state: TableState, player: str) -> None:
        if state.management and state.management.seed and player not in state.players:
            is_allowed = await self._store.run(duplicate_deals.can_be_watched, state.code)
            require(is_allowed, "deal_in_use")


async def _ask(table: LiveTable, client: TextClient, search: RunSearch, text: str) -> None:
    began = time.perf_counter()
    try:
        message = parse_message(text)
    except RefusedError as error:
        client.send(refused_message(None, error))
        return
    answering = dispatch(table, client, message, search)
    # A change that is being stored must be finished, even if the socket is not.
    await (answering if isinstance(message, m.Ping) else asyncio.shield(answering))
    if isinstance(message, m.PlayTable | m.DrawTile):
        MOVE_SECONDS.observe(time.perf_counter() - began)
