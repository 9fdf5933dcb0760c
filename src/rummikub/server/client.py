"""One socket's side of a table: what it is shown, as text, and the queue in which that waits."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from functools import lru_cache

from pydantic_core import to_json

from rummikub.tables.replies import Reply
from rummikub.tables.snapshot import Snapshot

Put = Callable[[str], None]

_MOST_QUEUED = 64
_STATE = '{"type":"state"'


class TextClient:
    """`put` is None once it has left the table."""

    def __init__(self, player: str, put: Put) -> None:
        self.player = player
        self.put: Put | None = put

    def show(self, snapshot: Snapshot) -> None:
        if self.put:
            self.put(f"{_public_text(snapshot)},{encode(snapshot.private(self.player))[1:]}")

    def send(self, message: Reply) -> None:
        if self.put:
            self.put(encode(message))


class Outbox:
    """Sending only queues, so a slow client delays nobody else."""

    def __init__(self) -> None:
        self.latest_state = ""
        self.latest_state_at = 0.0
        self._queue: deque[str] = deque()
        self._queued = asyncio.Event()

    def put(self, text: str) -> None:
        if text.startswith(_STATE):
            self.latest_state, self.latest_state_at = text, time.monotonic()
        if len(self._queue) >= _MOST_QUEUED:
            # A `state` is complete, so the latest one can replace all that came before it.
            self._queue = deque(filter(None, [self.latest_state]))
        self._queue.append(text)
        self._queued.set()

    async def deliver(self, write: Callable[[str], Awaitable[None]]) -> None:
        """Write what is queued, for ever."""
        while True:
            await self._queued.wait()
            self._queued.clear()
            while self._queue:
                await write(self._queue.popleft())


def encode(message: object) -> str:
    return to_json(message).decode()


@lru_cache(maxsize=1)
def _public_text(snapshot: Snapshot) -> str:
    """Encoded once for all of a table's sockets, and left open for each one's own part."""
    return encode(snapshot.public)[:-1]
