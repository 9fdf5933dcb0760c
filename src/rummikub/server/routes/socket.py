"""A table's WebSocket."""

import asyncio
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket
from starlette.websockets import WebSocketDisconnect, WebSocketState

from rummikub.core.errors import RummikubError
from rummikub.server.devices import device_of
from rummikub.server.errors import RefusedError, as_refused
from rummikub.server.limits import Allowance
from rummikub.server.messages import AskHint, Ping, parse_message
from rummikub.server.routes.codes import known_code
from rummikub.server.services import Services, WithServices
from rummikub.server.tables.client import Client, refused_message
from rummikub.server.tables.live import LiveTable

router = APIRouter()


@router.websocket("/api/v1/tables/{code}/socket")
async def table_socket(socket: WebSocket, code: str, services: WithServices) -> None:
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            with services.quotas.socket(socket) as allowance:
                client = Client(device_of(socket))
                async with services.hall.visit(await known_code(services, socket, code)) as table:
                    await _sit(socket, client, table, allowance, services)
        except RefusedError as error:
            if socket.application_state is WebSocketState.CONNECTED:
                await socket.send_json(refused_message(None, error))
                await socket.close(4000 + error.status)


async def _sit(
    socket: WebSocket, client: Client, table: LiveTable, allowance: Allowance, services: Services
) -> None:
    await table.enter(client, services.config.limits.watchers_per_table)
    writer = asyncio.create_task(_write(socket, client))
    try:
        while (event := await socket.receive())["type"] == "websocket.receive":
            allowance.spend()
            await _answer(
                event.get("text") or event.get("bytes") or "", socket, client, table, services
            )
    finally:
        writer.cancel()
        table.leave(client)


async def _answer(
    text: str | bytes, socket: WebSocket, client: Client, table: LiveTable, services: Services
) -> None:
    request = None
    try:
        message = parse_message(text)
        request = message.type
        if isinstance(message, Ping):
            client.send({"type": "pong"})
        elif isinstance(message, AskHint):
            table.seek_hint(client, message, partial(services.search, socket))
        else:
            await table.handle(client, message)
    except (RefusedError, RummikubError) as error:
        client.refuse(request, as_refused(error))


async def _write(socket: WebSocket, client: Client) -> None:
    # The reader learns of a closed socket for itself.
    with suppress(WebSocketDisconnect, RuntimeError):
        await client.deliver(socket.send_text)
