"""This process's part of Find a game: its sockets in the queue, and the loop that seats them."""

import asyncio
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from rummikub.operations.queue import FoundMessage, Seek, WaitingMessage
from rummikub.people.strangers.matching import QueueWaits
from rummikub.server.storage.requests import queue
from rummikub.server.storage.requests.queue import Matching, Ticket
from rummikub.server.storage.store import SqlStore
from rummikub.tables.errors import RefusedError
from rummikub.tables.state import Dealer

Send = Callable[[WaitingMessage | FoundMessage], None]


class QueueEntry:
    """One socket's. It is in the queue from its first `seek` until it has been given a table."""

    def __init__(self, player: str, rating: float, send: Send) -> None:
        self.id = secrets.token_hex(16)
        self.heard = time.time()
        self.is_seated = False
        self._player, self._rating, self._send = player, rating, send
        self._since = self.heard
        self._choices: Seek | None = None
        self._last_sent: WaitingMessage | None = None

    @property
    def is_waiting(self) -> bool:
        return self._choices is not None and not self.is_seated

    def choose(self, choices: Seek) -> None:
        if not self._choices:
            self._since = time.time()
        self._choices = choices

    def ticket(self) -> Ticket:
        assert self._choices
        choices = self._choices.shows_name, self._choices.accepts_computers
        return Ticket(self.id, self._player, self._rating, self._since, self.heard, *choices)

    def on_matching(self, matching: Matching, waits: QueueWaits) -> None:
        if code := matching.seated.get(self._player):
            self.is_seated = True
            self._send({"type": "found", "code": code})
            return
        message: WaitingMessage = {
            "type": "waiting",
            "waiting": max(1, matching.waiting),
            "offers_computers": time.time() - self._since >= waits.computers,
        }
        if message != self._last_sent:
            self._last_sent = message
            self._send(message)


class Matchmaker:
    """The queue is in the database, so that people at different processes meet."""

    def __init__(self, store: SqlStore, deal: Dealer) -> None:
        self.waits = QueueWaits()
        self._store = store
        self._deal = deal
        self._entries: set[QueueEntry] = set()
        self._stored: set[str] = set()
        """The ids of the tickets that this process may have in the database."""
        self._changed = asyncio.Event()

    @contextmanager
    def entry(self, player: str, rating: float, send: Send) -> Iterator[QueueEntry]:
        self._entries.add(entry := QueueEntry(player, rating, send))
        try:
            yield entry
        finally:
            self._entries.remove(entry)
            self._changed.set()

    def seek(self, entry: QueueEntry, choices: Seek) -> None:
        entry.choose(choices)
        self._changed.set()

    async def run_forever(self) -> None:
        """It leaves the database alone while nobody here is waiting."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.waits.between_rounds if self._stored else None):
                    await self._changed.wait()
            self._changed.clear()
            with suppress(RefusedError):  # the next round tries again
                await self._match()

    async def _match(self) -> None:
        waiting = [entry for entry in self._entries if entry.is_waiting]
        tickets, ids = [entry.ticket() for entry in waiting], {entry.id for entry in waiting}
        self._stored |= ids
        if not self._stored:
            return
        matching = await self._store.write(
            queue.match, tickets, self._stored - ids, time.time(), self.waits, self._deal
        )
        self._stored = ids
        for entry in waiting:
            entry.on_matching(matching, self.waits)
