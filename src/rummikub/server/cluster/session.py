"""This process's session with PostgreSQL: an advisory lock that shows it is alive, and a channel.

Both go by one random number, its name, and last as long as the connections. A process that loses
them takes a new name. So a name is either gone for good, or has missed no notification.
"""

import asyncio
import logging
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import Any

import psycopg
from sqlalchemy import Engine

from rummikub.server.cancel_scopes import CancelScopes
from rummikub.server.cluster.notifications import Notification, Unpacker, pack
from rummikub.server.storage import changes, postgresql
from rummikub.server.storage.faults import cause_of
from rummikub.tables.errors import RefusedError

_log = logging.getLogger(__name__)
_Connection = psycopg.AsyncConnection[Any]

_EVERYONE = "rummikub"
_BEAT_SECONDS = 0.5
_GATHER_SECONDS = 0.001
_NOTIFY = "SELECT pg_notify(c, p) FROM unnest(%s::text[], %s::text[]) AS parts (c, p)"
_GONE = "SELECT n FROM unnest(%s::bigint[]) AS n WHERE pg_try_advisory_xact_lock_shared(n)"


class GoneError(RefusedError):
    def __init__(self) -> None:
        super().__init__("busy")


class Session:
    """Each handler takes the sender's name, and what its notification holds."""

    def __init__(self, engine: Engine) -> None:
        self.name: int | None = None
        self.handlers: dict[str, Callable[..., None]] = {}
        self.on_end: Callable[[], None] = lambda: None
        self.on_change: Callable[[str], None] = lambda topic: None
        self._options = {**engine.dialect.create_connect_args(engine.url)[1], **postgresql.OPTIONS}
        self._deaths: CancelScopes[int] = CancelScopes(GoneError)
        self._notifications: defaultdict[str, list[Notification]] = defaultdict(list)
        self._has_notifications = asyncio.Event()
        self._is_open = asyncio.Event()
        self._must_end = asyncio.Event()
        self._fault: str | None = None

    async def keep_open(self) -> None:
        while True:
            try:
                await self._hold()
            except* Exception as failed:
                if (fault := cause_of(failed.exceptions[0])) != self._fault:
                    _log.error("Cut off from the other servers: %s", fault)
                if self._fault:
                    await asyncio.sleep(_BEAT_SECONDS)
                self._fault = fault

    async def opened(self, seconds: float = 1) -> int:
        """This process's name, if it has one soon."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._is_open.wait()
        if self.name is None:
            raise RefusedError("not_saved")
        return self.name

    def renew(self) -> None:
        """Give up this name, and every table with it."""
        self._must_end.set()

    @asynccontextmanager
    async def while_alive(self, name: int) -> AsyncIterator[None]:
        """Raises `GoneError` as soon as that name has gone, or this process's own."""
        if self.name is None:
            raise GoneError
        async with self._deaths.scope(name):
            yield

    def send(self, name: int, *notification: Any) -> None:
        if self.name is not None:
            self._notifications[_channel(name)].append(list(notification))
            self._has_notifications.set()

    async def send_to_others(self, *notification: Any) -> None:
        """Returns once it is on its way, or at once if this process is cut off."""
        if self.name is not None:
            with suppress(psycopg.Error):
                await self._notify(self.name, {_EVERYONE: [list(notification)]})

    async def _hold(self) -> None:
        name = secrets.randbits(62)
        async with AsyncExitStack() as stack:
            # Listening comes first, so that whoever is seen to be alive can be reached.
            channels = (_EVERYONE, _channel(name), changes.CHANNEL)
            listening = await self._connect(stack, "; ".join(f"LISTEN {c}" for c in channels))
            self._sending = await self._connect(stack, postgresql.liveness_lock(name))
            tasks = await stack.enter_async_context(asyncio.TaskGroup())
            stack.callback(self._end)
            self._begin(name)
            tasks.create_task(self._receive(name, listening))
            tasks.create_task(self._send_notifications(name))
            tasks.create_task(self._watch_for_deaths(name))
            await self._must_end.wait()
            raise ConnectionError("a change may or may not have been stored")

    async def _connect(self, stack: AsyncExitStack, statements: str) -> _Connection:
        connection: _Connection = await _Connection.connect(autocommit=True, **self._options)
        stack.push_async_callback(connection.close)
        await connection.execute(f"{postgresql.SETTINGS}; {statements}".encode())
        return connection

    def _begin(self, name: int) -> None:
        if self._fault:
            _log.info("In touch with the other servers again.")
        self.name, self._fault = name, None
        self._must_end.clear()
        self._is_open.set()

    def _end(self) -> None:
        self.name = None
        self._is_open.clear()
        self._notifications.clear()
        self.on_end()
        self._deaths.cancel(self._deaths.keys)

    async def _receive(self, name: int, listening: _Connection) -> None:
        unpacker = Unpacker()
        async for part in listening.notifies():
            if part.channel == changes.CHANNEL:
                self.on_change(part.payload)
                continue
            sender, notifications = unpacker.add(part.payload) or (name, [])
            for kind, *contents in notifications if sender != name else ():
                self.handlers[kind](sender, *contents)

    async def _send_notifications(self, name: int) -> None:
        while True:
            await self._has_notifications.wait()
            await asyncio.sleep(_GATHER_SECONDS)  # so that all that one move causes goes together
            self._has_notifications.clear()
            notifications, self._notifications = self._notifications, defaultdict(list)
            await self._notify(name, notifications)

    async def _notify(self, name: int, notifications: dict[str, list[Notification]]) -> None:
        parts = [(to, part) for to, some in notifications.items() for part in pack(name, some)]
        await self._sending.execute(_NOTIFY, [[to for to, _ in parts], [p for _, p in parts]])

    async def _watch_for_deaths(self, name: int) -> None:
        """This query is also the heartbeat, without which PostgreSQL ends the session as idle."""
        while True:
            others = [other for other in self._deaths.keys if other != name]
            gone = await self._sending.execute(_GONE, [others])
            names = [other for (other,) in await gone.fetchall()]
            if names:
                _log.info("Another server has gone. Those that are left take over its tables.")
            self._deaths.cancel(names)
            await asyncio.sleep(_BEAT_SECONDS)


def _channel(name: int) -> str:
    return f"{_EVERYONE}_{name}"
