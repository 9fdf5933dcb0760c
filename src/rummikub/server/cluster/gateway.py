"""How the routes reach a table that any process may own."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any

from rummikub.server.cluster.claims import OwnedElsewhereError
from rummikub.server.cluster.connection import TableConnection
from rummikub.server.cluster.relay import RelayClient, RelayServer
from rummikub.server.cluster.session import Session
from rummikub.server.gateway import Arrival, Ask, Gateway, LocalGateway
from rummikub.server.sockets.outbox import Outbox
from rummikub.server.text_client import Outlet
from rummikub.tables.errors import RefusedError
from rummikub.tables.live_events import ResumePoint

_SECONDS_TO_START = 10


class ClusterGateway(Gateway):
    """`here` reaches the tables that this process owns."""

    def __init__(self, here: LocalGateway, session: Session) -> None:
        super().__init__()
        self._here = here
        self._session = session
        self._relay_client = RelayClient(session)
        self._relay_server = RelayServer(session, here)
        session.handlers["news"] = lambda _, topic, payload: self._listeners[topic](payload)

    async def name(self) -> int:
        return await self._session.opened()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        session = asyncio.create_task(self._session.keep_open())
        try:
            with suppress(RefusedError):
                await self._session.opened(_SECONDS_TO_START)
            yield
        finally:
            session.cancel()
            await asyncio.wait([session])

    @asynccontextmanager
    async def while_in_touch(self) -> AsyncIterator[None]:
        async with self._session.while_alive(await self.name()):
            yield

    async def serve(self, arrival: Arrival, messages: AsyncIterator[str], outbox: Outbox) -> None:
        await TableConnection(partial(self._connect, arrival, outbox), outbox).serve(messages)

    async def update_people(self, code: str, invited: str | None) -> None:
        try:
            await self._here.update_people(code, invited)
        except OwnedElsewhereError as error:
            await self._relay_client.update_people(error.owner, code, invited)

    async def broadcast(self, topic: str, payload: Any) -> None:
        await super().broadcast(topic, payload)
        await self._session.send_to_others("news", topic, payload)

    @asynccontextmanager
    async def _connect(
        self, arrival: Arrival, outlet: Outlet, resume_point: ResumePoint | None
    ) -> AsyncIterator[Ask]:
        async with self._session.while_alive(await self.name()), AsyncExitStack() as stack:
            try:
                visit = self._here.visit(arrival, outlet, resume_point)
                ask = await stack.enter_async_context(visit)
            except OwnedElsewhereError as error:
                visit = self._relay_client.visit(error.owner, arrival, outlet, resume_point)
                ask = await stack.enter_async_context(visit)
            yield ask
