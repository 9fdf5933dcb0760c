"""Checks on every request, and the security headers on every answer."""

import socket
from collections.abc import Iterable
from fnmatch import fnmatchcase
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.requests import HTTPConnection
from starlette.routing import compile_path
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from rummikub.operations.operation import MAX_BODY_BYTES, AnyOperation
from rummikub.server.access.listener import guest_listener_of
from rummikub.server.http.errors import as_response
from rummikub.server.services import Services
from rummikub.server.sockets.protocol import restore_host
from rummikub.tables.errors import RefusedError

_POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_CAMERA_POLICY = f"{_POLICY}; script-src 'self' 'wasm-unsafe-eval'"
"""A worker has the policy of its own script, so only the camera's may compile WebAssembly."""
_PAGE_HEADERS = {
    "referrer-policy": "same-origin",
    # It lets the camera's runtime use threads, in Chromium. Other browsers ignore it.
    "document-isolation-policy": "isolate-and-require-corp",
}


class Guard:
    def __init__(
        self, app: ASGIApp, services: Services, operations: Iterable[AnyOperation]
    ) -> None:
        self._app = app
        self._larger_bodies = {
            compile_path(one.path)[0]: one.max_bytes
            for one in operations
            if one.max_bytes > MAX_BODY_BYTES
        }
        self._quotas = services.quotas
        self._public = urlsplit((services.config.public_url or "").lower())
        machine = socket.gethostname().lower()
        self._names = {"localhost", machine, f"{machine}.local", self._public.hostname} - {None}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if scope["type"] == "websocket":
            restore_host(scope)

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message.setdefault("headers", [])
                headers = MutableHeaders(scope=message)
                headers["x-content-type-options"] = "nosniff"
                if headers.get("content-type", "").startswith("text/html"):
                    headers.update(_PAGE_HEADERS)
                headers.setdefault("cache-control", "private, no-cache")
                is_camera = fnmatchcase(scope["path"], "/static/*/camera-worker.js")
                headers["content-security-policy"] = _CAMERA_POLICY if is_camera else _POLICY
            await send(message)

        larger = (
            most for path, most in self._larger_bodies.items() if path.fullmatch(scope["path"])
        )
        most_bytes = next(larger, MAX_BODY_BYTES)
        app: ASGIApp = RequestBodyLimitMiddleware(self._app, most_bytes)
        try:
            self._check(HTTPConnection(scope), most_bytes)
        except RefusedError as error:
            is_http = scope["type"] == "http"
            app = as_response(error) if is_http else WebSocketClose()
        await app(scope, receive, send_with_headers if scope["type"] == "http" else send)

    def _check(self, connection: HTTPConnection, most_bytes: int) -> None:
        host = connection.headers.get("host", "").lower()
        listener = guest_listener_of(connection)
        if not (self._is_our_host(host) or (listener and host == urlsplit(listener.url).netloc)):
            message = "The server does not know this name as its own. Give it as --public-url."
            raise RefusedError("forbidden", message)
        origin = connection.headers.get("origin")
        if origin is not None and origin.lower().partition("://")[2] not in {
            host,
            self._public.netloc or host,
        }:
            raise RefusedError("forbidden")
        length = connection.headers.get("content-length", "")
        if length.isdecimal() and int(length) > most_bytes:
            raise RefusedError("too_large", f"This request is at most {most_bytes:,} bytes.")
        if connection.scope["type"] == "http" and connection.scope["path"].startswith("/api/"):
            self._quotas.requests.spend(self._quotas.requester(connection))

    def _is_our_host(self, host: str) -> bool:
        """A stranger can point a name of theirs at this server, but not a bare address."""
        try:
            name = urlsplit(f"//{host}").hostname or ""
            return name in self._names or bool(ip_address(name))
        except ValueError:
            return False
