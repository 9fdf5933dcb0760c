"""The worker's entry point: it answers the page's operations, and connects it to tables."""

import asyncio
import json
import logging
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from rummikub.device.connection import PageConnection
from rummikub.device.guest import Guest, GuestConnection
from rummikub.device.handlers import Context, handles
from rummikub.device.memory_storage import MemoryStorage
from rummikub.device.store import DeviceStore, Storage
from rummikub.device.validation import read
from rummikub.operations import app_only, shared
from rummikub.operations.operation import AnyOperation, File, operations_in
from rummikub.tables.errors import as_refused
from rummikub.tables.registry import Registry
from rummikub.tables.runtime import Runtime

_OPERATIONS = operations_in(shared, app_only)
_T = TypeVar("_T")
_log = logging.getLogger(__name__)


async def search_here(job: Callable[[], _T]) -> _T:
    """There is one thread. It is not the page's, so the page still answers meanwhile."""
    return job()


@cache
def _event_operations() -> dict[str, AnyOperation]:
    """Imported when first wanted, so that the app starts no slower for them."""
    import rummikub.device.events  # noqa: F401
    from rummikub.operations import events

    return operations_in(events)


class Engine:
    """`post` is given JSON text: `{id, answer}`, `{id, refused}` or `{connection, message}`."""

    def __init__(self, storage: Storage | None, post: Callable[[str], None]) -> None:
        self._post = post
        self._store = store = DeviceStore(storage or MemoryStorage())
        self._tables = Registry(self.runtime(store))
        self._connections: dict[int, PageConnection] = {}
        self._in_order = asyncio.Lock()

    def runtime(self, store: DeviceStore) -> Runtime:
        # A browser ends a page with no warning.
        return Runtime(store, search_here, level_for=self._level_for, stores_drafts=True)

    async def answer(self, text: str, file: memoryview | None = None) -> None:
        """`text` is `{id, name, request}`. JSON cannot hold a `file` field, so that comes apart."""
        call = json.loads(text)
        request = call["request"] if file is None else call["request"] | {"file": bytes(file)}
        try:
            reply = {"answer": await self._call(call["name"], request)}
        except ValueError as error:
            reply = {"refused": as_refused(error).as_json()}
        except Exception:
            _log.exception("The call %s failed.", call["name"])
            reply = {"refused": {"code": "unknown"}}
        self._post(json.dumps({"id": call["id"]} | reply))

    async def catch_up(self, code: str) -> None:
        """Another tab has written to this table."""
        await self._tables.catch_up(code)

    async def _call(self, name: str, data: Any) -> object:
        match name:
            case "connect":
                await self._connect(**data)
            case "send":
                self._send(**data)
            case "disconnect":
                self._disconnect(**data)
            case _:
                return await self._run_operation(name, data)
        return None

    async def _run_operation(self, name: str, data: object) -> object:
        operation = _OPERATIONS.get(name) or _event_operations()[name]
        request = read(operation.request_type, data)
        if operation.run:
            return operation.run(request)
        async with self._in_order:  # so that each sees what the one before has stored
            reply = await handles[operation](Context(self._store, self._tables), request)
        return reply._asdict() if isinstance(reply, File) else reply

    async def _level_for(self, player: str) -> str:
        return (await self._store.career()).ratings.rating.level

    async def _connect(self, number: int, code: str, guest: object = None) -> None:
        """It is answered once the connection has closed. With no `guest`, it is the page's own."""

        def to_page(message: Mapping[str, object]) -> None:
            self._post(json.dumps({"connection": number, "message": message}))

        self._connections[number] = connection = (
            PageConnection(self._tables, to_page)
            if guest is None
            else GuestConnection(self._tables, to_page, self._store, read(Guest, guest))
        )
        try:
            await connection.serve(code.upper(), search_here)
        finally:
            del self._connections[number]

    def _send(self, number: int, message: Mapping[str, object]) -> None:
        if connection := self._connections.get(number):
            connection.on_message(message)

    def _disconnect(self, number: int) -> None:
        if connection := self._connections.get(number):
            connection.close()
