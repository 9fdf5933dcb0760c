"""A date that stands still while the server is down or out of reach, as do its deadlines."""

import time
from collections.abc import Callable

from rummikub.tables.runtime import Time

TICK_SECONDS = 30
_LONGEST_GAP = 4 * TICK_SECONDS


class ServedTime(Time):
    """`reading` is what `tick` last gave, in this run or an earlier."""

    def __init__(self, reading: float | None, wall: Callable[[], float] = time.time) -> None:
        self._wall = wall
        self._ticked_at = wall()
        self._date = self._ticked_at if reading is None else reading
        self._is_stopped = False

    def date(self) -> float:
        # A longer gap means that the machine has slept, or that its clock has been set.
        gap = self._wall() - self._ticked_at
        return self._date + (gap if 0 <= gap <= _LONGEST_GAP and not self._is_stopped else 0)

    def tick(self) -> float:
        """Call every `TICK_SECONDS`, and store the reading."""
        self._date, self._ticked_at = self.date(), self._wall()
        return self._date

    def set_stopped(self, is_stopped: bool) -> None:
        self.tick()
        self._is_stopped = is_stopped

    def catch_up(self, reading: float) -> None:
        """Moves on to another process's reading, if that ran while this one did not."""
        self._date = max(self._date, reading)
