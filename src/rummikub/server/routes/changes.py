"""The WebSocket that tells a page of changes. It carries no data, so anyone may follow a topic."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from rummikub.server.routes.context import Context
from rummikub.server.routes.socket import socket_route
from rummikub.server.sockets.outbox import Outbox


async def _serve(context: Context, messages: AsyncIterator[str], outbox: Outbox) -> None:
    """Any message is taken for a ping."""
    services, topic = context.services, context.connection.path_params["topic"]
    on_change = partial(outbox.put, '{"type":"changed"}')
    async with services.gateway.while_in_touch():
        following = asyncio.create_task(services.subscribers.follow(topic, on_change))
        try:
            async for _ in messages:
                outbox.put('{"type":"pong"}')
        finally:
            following.cancel()


CHANGES_ROUTE = socket_route("/api/v1/changes/{topic}", _serve)
