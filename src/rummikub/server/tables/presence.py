"""Who is at a table, and so who is its host."""

import asyncio
from collections.abc import Callable

from rummikub.server.tables.client import Client
from rummikub.server.tables.state import TableState

HOST_GRACE_SECONDS = 10.0
"""Long enough that a reload does not hand the table to someone else."""


class Presence:
    """The first person seated is host. While they are away, the next who is here stands in."""

    def __init__(self, on_host_away: Callable[[], None]) -> None:
        self.clients: list[Client] = []
        self._on_host_away = on_host_away
        self._grace: asyncio.TimerHandle | None = None
        self._host_is_away = False

    @property
    def devices(self) -> set[str]:
        return {client.device for client in self.clients}

    def people(self, state: TableState) -> list[int]:
        """The seats whose people are here."""
        devices = self.devices
        return [number for number, seat in enumerate(state.seats) if seat.device in devices]

    def watchers(self, state: TableState) -> int:
        """How many sockets have no seat."""
        return sum(not state.seats_of(client.device) for client in self.clients)

    def host(self, state: TableState) -> int | None:
        stand_ins = self.people(state) if self._host_is_away else []
        return next(iter(stand_ins or state.people), None)

    def update(self, state: TableState) -> None:
        """Start or stop waiting for the host, after clients or seats have changed."""
        if not self.clients or self.people(state)[:1] == state.people[:1]:
            if self._grace:
                self._grace.cancel()
            self._grace, self._host_is_away = None, False
        elif not self._grace:
            loop = asyncio.get_running_loop()
            self._grace = loop.call_later(HOST_GRACE_SECONDS, self._give_up_on_host)

    def _give_up_on_host(self) -> None:
        self._host_is_away = True
        self._on_host_away()
