"""A turn's clock."""

import asyncio
import time
from collections.abc import Callable

GRACE_SECONDS = 1.5
"""A move sent as the clock shows zero still counts, however slow the line."""


class Clock:
    """Counts down while it runs, and calls `on_expiry` a little after zero."""

    def __init__(self, on_expiry: Callable[[], None]) -> None:
        self._on_expiry = on_expiry
        self._seconds: float | None = None
        self._started_at = 0.0
        self._timer: asyncio.TimerHandle | None = None

    @property
    def seconds_left(self) -> float | None:
        if self._seconds is None or not self._timer:
            return self._seconds
        return max(0.0, self._seconds - (time.monotonic() - self._started_at))

    def set(self, seconds: float | None) -> None:
        """Stop, and show this time. With None there is no clock."""
        self.stop()
        self._seconds = seconds

    def run(self) -> None:
        if self._seconds is not None and not self._timer:
            self._started_at = time.monotonic()
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(self._seconds + GRACE_SECONDS, self._on_expiry)

    def stop(self) -> None:
        if self._timer:
            self._seconds = self.seconds_left
            self._timer.cancel()
            self._timer = None
