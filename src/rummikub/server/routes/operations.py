"""An HTTP route for each operation."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from dataclasses import fields
from functools import partial
from typing import Any

from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from rummikub.operations import events as event_operations
from rummikub.operations import server_only, shared
from rummikub.operations.operation import MAX_BODY_BYTES, AnyOperation, File, operations_in
from rummikub.server.routes import (  # noqa: F401
    circles,
    events,
    history,
    hosting,
    keys,
    ledger,
    me,
    strangers,
    tables,
)
from rummikub.server.routes.context import Context, handles
from rummikub.server.validation import validate
from rummikub.server.workers.searches import SearchKind
from rummikub.tables.errors import RefusedError

OPERATIONS = operations_in(shared, event_operations, server_only).values()

_WORKERS: dict[str, SearchKind] = {"search": "hints", "review": "reviews"}


def operation_routes() -> list[Route]:
    return [Route(one.path, _endpoint(one), methods=[one.method]) for one in OPERATIONS]


def _endpoint(operation: AnyOperation) -> Callable[[Request], Awaitable[Response]]:
    handler = partial(_run, operation) if operation.run else handles[operation]

    async def endpoint(http: Request) -> Response:
        body = await http.body()
        read = partial(_read_request, operation, http, body)
        request = await asyncio.to_thread(read) if len(body) > MAX_BODY_BYTES else read()
        return _as_response(await handler(Context(http), request))

    return endpoint


def _read_request(operation: AnyOperation, http: Request, body: bytes) -> Any:
    types = {field.name: field.type for field in fields(operation.request_type)}
    try:
        if "file" in types or operation.method == "GET":
            given = {**http.query_params, **http.path_params, "file": body}
            data = {
                name: int(value) if types[name] is int else value
                for name, value in given.items()
                if name in types
            }
        else:
            data = {**json.loads(body or b"{}"), **http.path_params}
    except (ValueError, TypeError, RecursionError) as error:
        raise RefusedError("malformed", f"The request cannot be read: {error}"[:300]) from error
    return validate(operation.request_type, data)


async def _run(operation: AnyOperation, context: Context, request: object) -> bytes:
    """The reply is encoded where it is made, since a long game's review is slow to encode."""
    job = partial(operation.reply_as_json, request)
    if operation.cost in _WORKERS:
        return await context.search(_WORKERS[operation.cost], job)
    return await asyncio.to_thread(job) if operation.cost == "slow" else job()


def _as_response(reply: object) -> Response:
    if not isinstance(reply, File):
        encoded = reply if isinstance(reply, bytes) else to_json(reply)
        return Response(encoded, media_type="application/json")
    headers = {"content-disposition": f'attachment; filename="{reply.name}"'}
    if isinstance(reply.content, str | bytes):
        return Response(reply.content, headers=headers, media_type=reply.media_type)
    return StreamingResponse(reply.content, headers=headers, media_type=reply.media_type)
