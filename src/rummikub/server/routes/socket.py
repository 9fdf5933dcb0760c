"""What every WebSocket has in common, and a table's."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import suppress
from functools import partial

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from rummikub.server.cookies import device_of
from rummikub.server.gateway import Arrival
from rummikub.server.http.errors import status_of
from rummikub.server.player_changes import PlayerChangedError
from rummikub.server.routes.context import Context
from rummikub.server.sockets.outbox import Outbox
from rummikub.tables.errors import RefusedError, refused_message
from rummikub.tables.limits import TokenBucket, message_bucket

_CONNECT_AGAIN = 1012

Serve = Callable[[Context, AsyncIterator[str], Outbox], Awaitable[None]]
"""Answers a socket's messages until they end. A `RefusedError` closes it."""


def socket_route(path: str, serve: Serve) -> WebSocketRoute:
    return WebSocketRoute(path, partial(_accept, serve))


async def _accept(serve: Serve, socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _visit(serve, socket)
        except PlayerChangedError:
            await socket.close(_CONNECT_AGAIN)
        except RefusedError as error:
            if socket.application_state is WebSocketState.CONNECTED:
                await socket.send_json(refused_message(None, error))
                await socket.close(4000 + status_of(error))


async def _visit(serve: Serve, socket: WebSocket) -> None:
    context = Context(socket)
    services, requester = context.services, context.requester
    services.quotas.requests.spend(requester)
    bucket = message_bucket(services.config.limits.messages_per_second)
    outbox: Outbox = socket.state.outbox
    with services.quotas.sockets.counting(requester), services.heartbeats.beating(outbox.heartbeat):
        async with services.people.while_unchanged(device_of(socket)):
            # In a task of its own, a message does not resume every middleware's coroutine.
            await asyncio.ensure_future(serve(context, _read(socket, bucket), outbox))


async def _read(socket: WebSocket, bucket: TokenBucket) -> AsyncIterator[str]:
    while (event := await socket.receive())["type"] == "websocket.receive":
        bucket.spend()
        yield event.get("text") or (event.get("bytes") or b"").decode(errors="surrogateescape")


async def _serve_table(context: Context, messages: AsyncIterator[str], outbox: Outbox) -> None:
    requester = context.requester
    code = await context.known_code(context.connection.path_params["code"])
    arrival = Arrival(code, requester.address, requester.device)
    await context.services.gateway.serve(arrival, messages, outbox)


SOCKET_ROUTE = socket_route("/api/v1/tables/{code}/socket", _serve_table)
