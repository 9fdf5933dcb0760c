"""A socket's connection to its table, reopened whenever the table changes owner."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, suppress

from rummikub.server.gateway import Ask
from rummikub.server.sockets.outbox import Outbox
from rummikub.server.text_client import encode
from rummikub.server.validation import parse_message
from rummikub.tables import messages as m
from rummikub.tables.errors import RefusedError, refused_message
from rummikub.tables.live_events import ResumePoint

Connect = Callable[[ResumePoint | None], AbstractAsyncContextManager[Ask]]

_RETRY_SECONDS = {"busy": 0.05, "not_saved": 0.5}
"""By the code of a temporary refusal: the table is changing owner, or the database is down."""


class TableConnection:
    def __init__(self, connect: Connect, outbox: Outbox) -> None:
        self._connect = connect
        self._outbox = outbox
        self._inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._unanswered: str | None = None
        self._resume_point: ResumePoint | None = None
        self._is_connected = False
        self._has_reported_outage = False

    async def serve(self, messages: AsyncIterator[str]) -> None:
        refusal: list[RefusedError] = []
        reader = asyncio.create_task(self._read(messages, refusal))
        try:
            while not await self._connect_and_forward():
                pass
        finally:
            reader.cancel()
        if refusal:
            raise refusal.pop()

    async def _read(self, messages: AsyncIterator[str], refusal: list[RefusedError]) -> None:
        """Queues messages without waiting for the table, so the socket never seems dead."""
        try:
            async for text in messages:
                self._inbox.put_nowait(text)
        except RefusedError as error:
            refusal.append(error)
        finally:
            self._inbox.put_nowait(None)

    async def _connect_and_forward(self) -> bool:
        """Returns True if the socket has closed, or False to connect to the table again."""
        try:
            async with self._connect(self._resume_point) as ask:
                self._is_connected, self._has_reported_outage = True, False
                await self._forward(ask)
            return True
        except RefusedError as error:
            if error.code not in _RETRY_SECONDS:
                raise
            if error.code == "not_saved" and not self._outbox.latest_state:
                raise
            code = error.code
        if self._is_connected:
            self._is_connected, self._resume_point = False, self._resume_point_from_last_state()
        if code == "not_saved" and self._refuse_queued():
            return True
        await asyncio.sleep(_RETRY_SECONDS[code])
        return False

    async def _forward(self, ask: Ask) -> None:
        if self._unanswered is not None and not self._was_applied(self._unanswered):
            await ask(self._unanswered)
        self._unanswered = None
        while (text := await self._inbox.get()) is not None:
            self._unanswered = text
            await ask(text)
            self._unanswered = None

    def _was_applied(self, text: str) -> bool:
        """Whether the table is past the message's version. One with none is safe to repeat."""
        message, version = _parsed(text), json.loads(self._outbox.latest_state)["version"]
        return isinstance(message, m.Versioned) and message.version < version

    def _resume_point_from_last_state(self) -> ResumePoint | None:
        state = json.loads(self._outbox.latest_state)
        game = state["game"]
        if not game or state["paused"] or game["awaits_return"]:
            return None
        seconds = game["seconds_left"]
        if game["clock_running"]:
            seconds -= time.monotonic() - self._outbox.latest_state_at
        return ResumePoint(state["version"], seconds)

    def _refuse_queued(self) -> bool:
        """Tells the client that the database is down. Returns whether the socket has closed."""
        waiting = [self._inbox.get_nowait() for _ in range(self._inbox.qsize())]
        texts = [text for text in (self._unanswered, *waiting) if text is not None]
        kinds = [message.type if message else None for message in map(_parsed, texts)]
        if not self._has_reported_outage and set(kinds) <= {"ping"}:
            kinds.append(None)  # report the outage once, even with no request to refuse
        for kind in kinds:
            refused = refused_message(kind, RefusedError("not_saved"))
            self._outbox.put(encode({"type": "pong"} if kind == "ping" else refused))
        self._unanswered, self._has_reported_outage = None, True
        return None in waiting


def _parsed(text: str) -> m.Message | None:
    with suppress(RefusedError):
        return parse_message(text)
    return None
