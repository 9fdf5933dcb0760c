"""A turn's clock."""

from collections.abc import Callable
from typing import NamedTuple

from rummikub.tables.runtime import Runtime, Timer
from rummikub.tables.scene import Scene
from rummikub.tables.state import TableState


class LeftOff(NamedTuple):
    """Where play stood, when the process that kept the table was lost."""

    version: int
    seconds_left: float | None


class Clock:
    """Counts down while it runs, and calls `on_expiry` a little after zero."""

    def __init__(self, runtime: Runtime, state: TableState, on_expiry: Callable[[], None]) -> None:
        self._runtime = runtime
        self._on_expiry = on_expiry
        self._timer: Timer | None = None
        self._started_at = 0.0
        self.reset(state)

    @property
    def seconds_left(self) -> float | None:
        """None if this turn has no clock."""
        if self._seconds is None or not self._timer:
            return self._seconds
        return max(0.0, self._seconds - (self._runtime.time.now() - self._started_at))

    def reset(self, state: TableState) -> None:
        """Stop, and show a whole turn's time."""
        self.stop()
        seconds, mover = state.settings.rules_in_force.turn_seconds, state.mover
        self._seconds: float | None = seconds if mover and mover.player else None

    def wind_down(self, seconds: float) -> None:
        """Stop, and show no more than this."""
        self.stop()
        if self._seconds is not None:
            self._seconds = min(self._seconds, seconds)

    def follow(self, scene: Scene) -> None:
        if not scene.is_clock_running:
            self.stop()
        elif self._seconds is not None and not self._timer:
            time, grace = self._runtime.time, self._runtime.waits.late_move
            self._started_at = time.now()
            self._timer = time.call_later(self._seconds + grace, self._expire)

    def stop(self) -> None:
        if self._timer:
            self._seconds = self.seconds_left
            self._timer.cancel()
            self._timer = None

    def _expire(self) -> None:
        self._seconds = 0  # a timer may go off a moment early
        self._on_expiry()
