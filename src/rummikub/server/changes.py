"""Telling open pages that what they show has changed. They then ask for it again."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

_LEAST_SECONDS_BETWEEN = 0.1
_SECONDS_PER_SUBSCRIBER = 0.01
"""So a topic's pages make at most 100 requests a second, however many they are."""


class Subscribers:
    def __init__(self) -> None:
        self._waiting: defaultdict[str, set[asyncio.Event]] = defaultdict(set)

    def notify(self, topic: str) -> None:
        for has_changed in self._waiting.get(topic, ()):
            has_changed.set()

    async def follow(self, topic: str, on_change: Callable[[], None]) -> None:
        """Calls `on_change` now, and after changes, until it is cancelled."""
        waiting = self._waiting[topic]
        waiting.add(has_changed := asyncio.Event())
        try:
            while True:
                on_change()
                seconds = len(waiting) * _SECONDS_PER_SUBSCRIBER
                await asyncio.sleep(max(seconds, _LEAST_SECONDS_BETWEEN))
                await has_changed.wait()
                has_changed.clear()
        finally:
            waiting.remove(has_changed)
            if not waiting:
                del self._waiting[topic]
