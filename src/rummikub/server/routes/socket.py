"""A table's WebSocket."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState

from rummikub.server.client import Outbox
from rummikub.server.devices import device_of
from rummikub.server.errors import status_of
from rummikub.server.gateway import Visitor
from rummikub.server.people import PlayerChangedError
from rummikub.server.routes.context import Context
from rummikub.server.services import Services
from rummikub.tables.errors import RefusedError, refused_message
from rummikub.tables.limits import TokenBucket, message_bucket

_CONNECT_AGAIN = 1012


async def _table_socket(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            await _visit(socket)
        except PlayerChangedError:
            await socket.close(_CONNECT_AGAIN)
        except RefusedError as error:
            if socket.application_state is WebSocketState.CONNECTED:
                await socket.send_json(refused_message(None, error))
                await socket.close(4000 + status_of(error))


async def _visit(socket: WebSocket) -> None:
    context = Context(socket)
    services, requester = context.services, context.requester
    services.quotas.requests.spend(requester)
    with services.quotas.sockets.counting(requester):
        async with services.people.while_unchanged(device_of(socket)):
            code = await context.known_code(socket.path_params["code"])
            await _relay(socket, Visitor(code, requester.address, requester.device), services)


async def _relay(socket: WebSocket, visitor: Visitor, services: Services) -> None:
    bucket = message_bucket(services.config.limits.messages_per_second)
    outbox = Outbox()
    writer = asyncio.create_task(_write(socket, outbox))
    try:
        await services.gateway.serve(visitor, _read(socket, bucket), outbox)
    finally:
        writer.cancel()


async def _read(socket: WebSocket, bucket: TokenBucket) -> AsyncIterator[str]:
    while (event := await socket.receive())["type"] == "websocket.receive":
        bucket.spend()
        yield event.get("text") or (event.get("bytes") or b"").decode(errors="surrogateescape")


async def _write(socket: WebSocket, outbox: Outbox) -> None:
    # The reader learns of a closed socket for itself.
    with suppress(WebSocketDisconnect, RuntimeError):
        await outbox.deliver(socket.send_text)


SOCKET_ROUTE = WebSocketRoute("/api/v1/tables/{code}/socket", _table_socket)
