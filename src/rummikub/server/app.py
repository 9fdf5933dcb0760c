"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from rummikub.core.errors import RummikubError
from rummikub.server.access.choice import Access
from rummikub.server.http.errors import as_response
from rummikub.server.http.guard import Guard
from rummikub.server.http.web_files import WebFiles
from rummikub.server.routes import pages
from rummikub.server.routes.changes import CHANGES_ROUTE
from rummikub.server.routes.operations import OPERATIONS, operation_routes
from rummikub.server.routes.queue import QUEUE_ROUTE
from rummikub.server.routes.socket import SOCKET_ROUTE
from rummikub.server.services import Services
from rummikub.tables.errors import RefusedError, as_refused


def create_app(services: Services) -> Starlette:
    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        async with services.running():
            yield
            await app.state.access.close()

    sockets = [SOCKET_ROUTE, CHANGES_ROUTE, QUEUE_ROUTE]
    app = Starlette(routes=[*sockets, *operation_routes(), *pages.ROUTES], lifespan=lifespan)
    app.state.services = services
    app.state.web_files = WebFiles.read()
    app.state.access = Access(app, services)
    for kind in (RummikubError, HTTPException, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=pages.LEAST_COMPRESSED)
    app.add_middleware(Guard, services=services, operations=OPERATIONS)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if request.scope["type"] == "websocket":
        raise error  # the socket's route sends its own refusals, so this is a bug, to be logged
    if isinstance(error, HTTPException):
        if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
            return pages.index_page(request, status=404)
        code = {404: "not_found", 413: "too_large"}.get(error.status_code, "malformed")
        return as_response(RefusedError(code, error.detail), error.status_code)
    return as_response(as_refused(error))
