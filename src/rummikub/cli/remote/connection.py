"""A table's socket, which is opened again whenever it is lost."""

import asyncio
import json
import sys
from contextlib import suppress
from functools import partial

from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import ClientConnection, connect

from rummikub.cli.common.console import printable
from rummikub.cli.remote.link import Link
from rummikub.cli.remote.player import Player, Request
from rummikub.core.errors import RummikubError
from rummikub.tables.limits import MESSAGES_PER_SECOND

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5
_PING_SECONDS = 4


async def stay_connected(link: Link, cookie: str, player: Player) -> None:
    """Plays until the player is done. Only a first attempt to connect that fails is an error."""
    open_socket = partial(
        connect,
        link.socket_url,
        additional_headers={"Cookie": f"rummikub_device={cookie}"},
        ping_interval=_PING_SECONDS,
        ping_timeout=_PING_SECONDS,
        close_timeout=1,
        max_queue=None,  # a full queue would stop the pings while the bot thinks
    )
    has_connected, wait = False, _FIRST_WAIT
    while True:
        try:
            async with open_socket() as socket:
                if has_connected:
                    print("Connected again.", file=sys.stderr)
                has_connected, wait = True, _FIRST_WAIT
                return await _play(socket, player)
        except ConnectionClosed:
            print("The connection was lost. Trying again until it is back.", file=sys.stderr)
            wait = 1  # a server that has shut it out for haste needs a pause
        except (OSError, EOFError, WebSocketException) as error:
            if not has_connected:
                cause = printable(str(error) or type(error).__name__)
                raise RummikubError(f"Cannot reach a table at {link.server}: {cause}") from error
        await asyncio.sleep(wait)
        wait = min(2 * wait, _LONGEST_WAIT)


async def _play(socket: ClientConnection, player: Player) -> None:
    player.on_connected()
    try:
        while not player.is_done:
            await _send(socket, await _answer(player, await socket.recv()))
    except asyncio.CancelledError:  # Ctrl-C
        with suppress(ConnectionClosed):
            await _send(socket, player.leave_request())
        raise
    with suppress(ConnectionClosed):
        await _send(socket, player.leave_request())


async def _answer(player: Player, text: str | bytes) -> Request | None:
    try:
        return await player.answer(json.loads(text))
    except RummikubError:
        raise
    except (ValueError, LookupError, TypeError) as error:
        raise RummikubError("That server does not speak Rummikub's protocol.") from error


async def _send(socket: ClientConnection, request: Request | None) -> None:
    if request:
        await socket.send(json.dumps(request))
        await asyncio.sleep(1 / MESSAGES_PER_SECOND)
