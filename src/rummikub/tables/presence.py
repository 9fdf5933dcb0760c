"""Who is at a table, and so who is its host."""

from collections.abc import Callable
from math import inf
from typing import Any, Protocol

from rummikub.tables.runtime import Runtime, Timer
from rummikub.tables.scene import Scene
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.state import TableState


class Client(Protocol):
    """One connection to a table. A player may have several. Neither method may wait or fail."""

    player: str

    def show(self, snapshot: Snapshot) -> None:
        """Pass on this player's part of the table's new state."""

    def send(self, message: dict[str, Any]) -> None:
        """Pass on any other message."""


class Presence:
    """The first person seated is host. While they are away, the next who is here stands in."""

    def __init__(self, runtime: Runtime, on_host_away: Callable[[], None]) -> None:
        self.clients: list[Client] = []
        self._runtime = runtime
        self._on_host_away = on_host_away
        self._waiting_for_host: Timer | None = None
        self._is_host_away = False
        self._pings_due: dict[Client, float] = {}
        self.lingering: set[Client] = set()
        """Those that still show an ended game."""

    def remove(self, client: Client) -> None:
        self.clients.remove(client)
        self._pings_due.pop(client, None)
        self.lingering.discard(client)

    def is_lingering(self, player: str) -> bool:
        return all(client in self.lingering for client in self.clients if client.player == player)

    def expect_ping(self, client: Client, seconds: int | None) -> None:
        self._pings_due[client] = inf if seconds is None else self._runtime.time.now() + seconds

    def is_reachable(self, player: str | None) -> bool:
        """A line can die unseen, which shows only when a promised ping does not come."""
        now = self._runtime.time.now() - self._runtime.waits.late_ping
        lines = [client for client in self.clients if client.player == player]
        return any(now <= self._pings_due.get(client, inf) for client in lines)

    def scene(self, state: TableState) -> Scene:
        present = {client.player for client in self.clients}
        in_line = _in_line_to_host(state, present)
        here = (
            [n for n in in_line if state.seats[n].player in present] if self._is_host_away else []
        )
        return Scene(state, present, next(iter(here or in_line), None), self._runtime.time.date())

    def watchers(self, state: TableState) -> int:
        """How many clients have no seat."""
        return sum(not state.seats_of(client.player) for client in self.clients)

    def follow(self, state: TableState) -> None:
        """Start or stop waiting for the host, after clients or seats have changed."""
        present = {client.player for client in self.clients}
        in_line = _in_line_to_host(state, present)
        if not (present and in_line) or state.seats[in_line[0]].player in present:
            self.stop()
        elif not self._waiting_for_host:
            time, seconds = self._runtime.time, self._runtime.waits.absent_host
            self._waiting_for_host = time.call_later(seconds, self._give_up_on_host)

    def stop(self) -> None:
        if self._waiting_for_host:
            self._waiting_for_host.cancel()
        self._waiting_for_host, self._is_host_away = None, False

    def _give_up_on_host(self) -> None:
        self._is_host_away = True
        self._on_host_away()


def _in_line_to_host(state: TableState, present: set[str]) -> list[int]:
    """Someone for whom a computer is playing cannot be counted on to keep the game going."""
    people = state.people
    return [number for number in people if not state.seats[number].is_covered(present)] or people
