"""Remote calls to a table that another process owns: the client's end, then the server's."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from itertools import count
from typing import Any, NamedTuple

from rummikub.server.cluster.session import GoneError, Session
from rummikub.server.gateway import Arrival, Ask, LocalGateway
from rummikub.server.text_client import Outlet
from rummikub.tables.errors import RefusedError
from rummikub.tables.live_events import ResumePoint
from rummikub.tables.tasks import BackgroundTasks

_log = logging.getLogger(__name__)
_FAILED = ["failed"]


class RelayClient:
    """Each call is made on a numbered connection, and is answered before the next."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._numbers = count()
        self._outlets: dict[int, Outlet | None] = {}
        self._answers: dict[int, asyncio.Queue[list[str] | None]] = {}
        session.handlers |= {
            "text": self._on_text,
            "awaited": self._on_awaited,
            "answer": self._on_answer,
        }

    @asynccontextmanager
    async def visit(
        self, owner: int, arrival: Arrival, outlet: Outlet, resume_point: ResumePoint | None
    ) -> AsyncIterator[Ask]:
        async with self._connection(owner, outlet) as call:
            await call("visit", arrival, resume_point)
            yield partial(call, "ask")

    async def update_people(self, owner: int, code: str, invited: str | None) -> None:
        async with self._connection(owner, None) as call:
            await call("update_people", code, invited)

    @asynccontextmanager
    async def _connection(
        self, owner: int, outlet: Outlet | None
    ) -> AsyncIterator[Callable[..., Awaitable[None]]]:
        number = next(self._numbers)
        self._outlets[number] = outlet
        answers = self._answers[number] = asyncio.Queue()

        async def call(*request: Any) -> None:
            self._session.send(owner, "call", number, request)
            refusal = await answers.get()
            if refusal == _FAILED:
                raise ConnectionError("The server that owns the table failed. Its log says why.")
            if refusal:
                raise RefusedError(refusal[0], refusal[1])

        try:
            async with self._session.while_alive(owner):
                yield call
        finally:
            del self._outlets[number], self._answers[number]
            self._session.send(owner, "hang_up", number)

    def _on_text(self, owner: int, number: int, text: str) -> None:
        if outlet := self._outlets.get(number):
            outlet.put(text)

    def _on_awaited(self, owner: int, number: int, is_awaited: bool) -> None:
        if outlet := self._outlets.get(number):
            outlet.set_awaited(is_awaited)

    def _on_answer(self, owner: int, number: int, refusal: list[str] | None) -> None:
        if answers := self._answers.get(number):
            answers.put_nowait(refusal)


class _RemoteOutlet(NamedTuple):
    session: Session
    caller: int
    number: int

    def put(self, text: str) -> None:
        self.session.send(self.caller, "text", self.number, text)

    def set_awaited(self, is_awaited: bool) -> None:
        self.session.send(self.caller, "awaited", self.number, is_awaited)


class RelayServer:
    """A connection lasts until its caller hangs up, or is gone."""

    def __init__(self, session: Session, here: LocalGateway) -> None:
        self._session = session
        self._here = here
        self._requests: dict[tuple[int, int], asyncio.Queue[list[Any] | None]] = {}
        self._tasks = BackgroundTasks()
        session.handlers |= {"call": self._on_call, "hang_up": self._on_hang_up}

    def _on_call(self, caller: int, number: int, request: list[Any]) -> None:
        if (caller, number) not in self._requests:
            self._requests[caller, number] = asyncio.Queue()
            self._tasks.start(self._serve_connection(caller, number))
        self._requests[caller, number].put_nowait(request)

    def _on_hang_up(self, caller: int, number: int) -> None:
        if requests := self._requests.get((caller, number)):
            requests.put_nowait(None)

    async def _serve_connection(self, caller: int, number: int) -> None:
        answer = partial(self._session.send, caller, "answer", number)
        try:
            with suppress(GoneError):
                async with self._session.while_alive(caller):
                    await self._answer_calls(caller, number, answer)
        except RefusedError as error:
            answer([error.code, error.message])
        except Exception:
            _log.exception("A call from another server failed.")
            answer(_FAILED)
        finally:
            del self._requests[caller, number]

    async def _answer_calls(self, caller: int, number: int, answer: Callable[[None], None]) -> None:
        outlet = _RemoteOutlet(self._session, caller, number)
        async with AsyncExitStack() as stack:
            while request := await self._requests[caller, number].get():
                match request:
                    case ["visit", arrival, resume_point]:
                        resumed = resume_point and ResumePoint(*resume_point)
                        visit = self._here.visit(Arrival(*arrival), outlet, resumed)
                        ask = await stack.enter_async_context(visit)
                    case ["ask", text]:
                        await ask(text)
                    case ["update_people", code, invited]:
                        await self._here.update_people(code, invited)
                answer(None)
