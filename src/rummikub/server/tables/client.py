"""One socket's side of a table."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable
from typing import Any

from rummikub.server.errors import RefusedError
from rummikub.server.tables.snapshot import encode

_MOST_QUEUED = 64


class Client:
    """Sending only queues, so a slow client delays nobody else."""

    def __init__(self, device: str) -> None:
        self.device = device
        self._queue: deque[str] = deque()
        self._queued = asyncio.Event()
        self._latest_state = ""

    def send(self, message: dict[str, Any]) -> None:
        self.send_text(encode(message))

    def send_state(self, text: str) -> None:
        self._latest_state = text
        self.send_text(text)

    def refuse(self, request: str | None, error: RefusedError) -> None:
        self.send(refused_message(request, error))

    def send_text(self, text: str) -> None:
        if len(self._queue) >= _MOST_QUEUED:
            # A state is whole, so the latest one stands for all that came before it.
            self._queue = deque([self._latest_state])
        self._queue.append(text)
        self._queued.set()

    async def deliver(self, write: Callable[[str], Awaitable[None]]) -> None:
        """Write what is queued, for ever."""
        while True:
            await self._queued.wait()
            self._queued.clear()
            while self._queue:
                await write(self._queue.popleft())


def refused_message(request: str | None, error: RefusedError) -> dict[str, Any]:
    return {"type": "refused", "request": request, **error.as_json()}
