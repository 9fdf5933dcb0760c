"""What one client may ask of a table. A server can be given other limits."""

import time

from rummikub.tables.errors import RefusedError

MESSAGE_BYTES = 8192
MESSAGES_PER_SECOND = 40
SEARCHES_PER_MINUTE = 60
WATCHERS_PER_TABLE = 50
BOT_SECONDS = 5
"""For a move by a user's own bot."""


class TokenBucket:
    """Up to `count` at once, refilled evenly over `seconds`."""

    __slots__ = ("_counted_at", "_left", "_most", "_per_second")

    def __init__(self, count: int, seconds: float) -> None:
        self._most = count
        self._per_second = count / seconds
        self._left = float(count)
        self._counted_at = time.monotonic()

    @property
    def is_spent(self) -> bool:
        return self._refill() < 1

    @property
    def is_full(self) -> bool:
        return self._refill() == self._most

    def charge(self) -> None:
        self._left = self._refill() - 1

    def spend(self) -> None:
        if self.is_spent:
            raise RefusedError("too_fast")
        self.charge()

    def _refill(self) -> float:
        now = time.monotonic()
        self._left = min(self._most, self._left + (now - self._counted_at) * self._per_second)
        self._counted_at = now
        return self._left


def message_bucket(per_second: int = MESSAGES_PER_SECOND) -> TokenBucket:
    """The rate is averaged over five seconds."""
    return TokenBucket(5 * per_second, 5)
