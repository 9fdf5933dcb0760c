"""The ASGI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from rummikub.core.errors import RummikubError
from rummikub.server.access.choice import Access
from rummikub.server.errors import as_response
from rummikub.server.guard import Guard
from rummikub.server.routes import (
    circles,
    coach,
    history,
    hosting,
    keys,
    ledger,
    me,
    pages,
    practice,
    socket,
    tables,
)
from rummikub.server.services import Services
from rummikub.server.validation import malformed
from rummikub.server.web_files import WebFiles
from rummikub.tables.errors import RefusedError, as_refused

_ROUTES = (tables, socket, history, me, keys, circles, ledger, hosting, practice, coach, pages)
_REFUSED = (RummikubError, RequestValidationError, HTTPException, ClientDisconnect)


def create_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with services.running():
            yield
            await app.state.access.close()

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.state.services = services
    app.state.web_files = WebFiles.read()
    app.state.access = Access(app, services.config.limits)
    for routes in _ROUTES:
        app.include_router(routes.router)
    for kind in _REFUSED:
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=300)
    app.add_middleware(Guard, services=services)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if request.scope["type"] == "websocket":
        raise error  # a socket refuses for itself, so this is a fault, for the log
    if isinstance(error, HTTPException):
        if error.status_code == 404 and not request.url.path.startswith(("/api/", "/static/")):
            return pages.shell(request, status=404)
        code = {404: "not_found", 413: "too_large"}.get(error.status_code, "malformed")
        return as_response(RefusedError(code, error.detail), error.status_code)
    refused = (
        malformed(error.errors())
        if isinstance(error, RequestValidationError)
        else as_refused(error)
    )
    return as_response(refused)
