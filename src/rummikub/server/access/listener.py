"""A listener for guests, which opens and closes while the server runs."""

import asyncio
import socket
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext

import uvicorn
from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from rummikub.operations.server_only import ReachChoice
from rummikub.server.access.network import url_for
from rummikub.server.config import Limits
from rummikub.server.process.run import uvicorn_config

_SCOPE_KEY = "rummikub.listener"


class GuestListener:
    """Serves the application on a socket of its own, and marks each request as a guest's.

    No header can undo the mark, since it follows from where the connection arrived.
    """

    def __init__(
        self,
        app: ASGIApp,
        limits: Limits,
        bound: socket.socket,
        on_first_guest: Callable[[], Awaitable[None]],
        on_cut_off: Callable[[], None],
    ) -> None:
        self.host, port = bound.getsockname()[:2]
        self.url = url_for(self.host, port)
        """Where guests reach it."""
        self.sockets_open = 0
        self.has_had_guest = False
        self._app = app
        self._on_first_guest = on_first_guest
        self._on_cut_off = on_cut_off
        self._server = _SecondServer(
            uvicorn_config(
                self._serve,
                limits,
                interface="asgi3",
                lifespan="off",
                proxy_headers=False,
            )
        )
        self._serving = asyncio.create_task(self._server.serve([bound]))

    @property
    def way_in(self) -> ReachChoice:
        """The choice that opens it."""
        return ReachChoice("wifi", self.host)

    def cut_off_guests(self) -> None:
        """End the connections of a link that is down, which would look alive for seconds yet."""
        self._report_cut_off()
        self._abort_connections()

    async def close(self) -> None:
        """Stop listening, and end every connection that came this way."""
        self._report_cut_off()
        self._server.should_exit = True
        await self._serving
        for listening in self._server.servers:  # an older uvicorn leaves it, if it had just begun
            listening.close()
        self._abort_connections()

    def _report_cut_off(self) -> None:
        """Now, for guests who were away already, and again once each of the others has left."""
        if self.has_had_guest:
            self._on_cut_off()
        for task in self._server.server_state.tasks:
            task.add_done_callback(lambda _: self._on_cut_off())

    def _abort_connections(self) -> None:
        for connection in list(self._server.server_state.connections):
            connection.transport.abort()

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        scope[_SCOPE_KEY] = self
        if not self.has_had_guest:
            self.has_had_guest = True
            await self._on_first_guest()
        is_socket = scope["type"] == "websocket"
        self.sockets_open += is_socket
        try:
            await self._app(scope, receive, send)
        finally:
            self.sockets_open -= is_socket


class TunnelListener(GuestListener):
    """All of its connections are from cloudflared, which says whom each request is for."""

    @property
    def way_in(self) -> ReachChoice:
        return ReachChoice("anyone")

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        # Cloudflare writes this header itself. It only adds to a visitor's X-Forwarded-For.
        scope["client"] = Headers(scope=scope).get("cf-connecting-ip", "tunnel"), 0
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await super()._serve(scope, receive, send)


def guest_listener_of(connection: HTTPConnection) -> GuestListener | None:
    """None if the request came to the server's main address."""
    return connection.scope.get(_SCOPE_KEY)


class _SecondServer(uvicorn.Server):
    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        return nullcontext()  # Ctrl-C is for the main server
