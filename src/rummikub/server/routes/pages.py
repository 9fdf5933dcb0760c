"""Every page is served `index.html`, whose script shows what the address asks for."""

import gzip
import os
from functools import cache

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Route

from rummikub.server.cookies import renew_cookie
from rummikub.server.http.web_files import GZIPPED, WebFiles, media_type
from rummikub.server.services import Services
from rummikub.tables.errors import RefusedError

_PAGES = ("/", "/t/{code}", "/rules", "/position", "/review", "/lesson")
_REAL_TILES_PAGES = ("/real-tiles", "/real-tiles/{view}", "/sheet")
_PEOPLE_PAGES = ("/history", "/me", "/find", "/circles", "/c/{circle}")
_EVENT_PAGES = ("/events", "/e/{id}", "/e/{id}/t/{table:int}", "/e/{id}/wall", "/e/{id}/print")
_PUZZLE_PAGES = ("/puzzles", "/puzzles/{number}")

LEAST_COMPRESSED = 300
"""In bytes. Compression saves nothing on less."""

_FOR_GOOD = "public, max-age=31536000, immutable"
_BOOT = "boot.js"
"""It reloads a page whose version is gone, so it is given whatever version is asked for."""

_decompress = cache(gzip.decompress)
_compress = cache(gzip.compress)


def index_page(request: Request, status: int = 200) -> Response:
    if os.environ.get("RUMMIKUB_RELOAD_CLIENT"):  # set by scripts/watch.py
        request.app.state.web_files = WebFiles.read()
    response = HTMLResponse(_files(request).index_html, status)
    renew_cookie(request, response)
    return response


async def _page(request: Request) -> Response:
    return index_page(request)


async def _static(request: Request) -> Response:
    """`/static/VERSION/NAME` never changes, and `/static/NAME` is that of the current version."""
    files, path = _files(request), request.path_params["path"]
    if path + GZIPPED in files.contents:
        return await _gzipped_file(request, path)
    if path in files.contents:
        return _file(request, path)
    version, _, name = path.partition("/")
    if name not in files.contents:
        raise HTTPException(404)
    if version == files.version:
        response = _file(request, name)
        response.headers["cache-control"] = _FOR_GOOD
        return response
    if name == _BOOT:
        return _file(request, name)
    # Not in JSON, which a page would take for the catalogue that it asked for.
    return PlainTextResponse("This version is no longer served. Reload the page.", 404)


async def _push_worker(request: Request) -> Response:
    """A service worker's address must last, and lie above the pages that it opens."""
    return _file(request, "backend/push-worker.js")


async def _health(request: Request) -> Response:
    services: Services = request.app.state.services
    try:
        await services.gateway.name()
        await services.store.prove_writable()
    except RefusedError:
        return JSONResponse({"app": "rummikub", "fault": "The database cannot be written."}, 503)
    return JSONResponse({"app": "rummikub"})


def _file(request: Request, name: str) -> Response:
    files = _files(request)
    headers = {"etag": f'W/"{files.version}"'}
    if headers["etag"] in request.headers.get("if-none-match", ""):
        return Response(status_code=304, headers=headers)
    content = files.contents[name]
    if len(content) >= LEAST_COMPRESSED and _accepts_gzip(request):
        # The middleware would compress it again for each newcomer.
        content = _compress(content)
        headers |= {"content-encoding": "gzip", "vary": "Accept-Encoding"}
    return Response(content, headers=headers, media_type=media_type(name))


async def _gzipped_file(request: Request, name: str) -> Response:
    """Its folder is named for its contents, so a browser keeps it through an upgrade."""
    content = _files(request).contents[name + GZIPPED]
    headers = {"cache-control": _FOR_GOOD, "vary": "Accept-Encoding"}
    if _accepts_gzip(request):
        headers["content-encoding"] = "gzip"
    else:
        content = await run_in_threadpool(_decompress, content)
    return Response(content, headers=headers, media_type=media_type(name))


def _accepts_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("accept-encoding", "")


def _files(request: Request) -> WebFiles:
    files: WebFiles = request.app.state.web_files
    return files


ROUTES = [
    *(
        Route(path, _page)
        for path in (*_PAGES, *_REAL_TILES_PAGES, *_PEOPLE_PAGES, *_EVENT_PAGES, *_PUZZLE_PAGES)
    ),
    Route("/static/{path:path}", _static),
    Route("/push-worker.js", _push_worker),
    Route("/healthz", _health),
]
