"""Tasks that nobody awaits. The event loop holds a task only weakly, so something else must."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class BackgroundTasks(set[asyncio.Task[None]]):
    """Those that are still running."""

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        self.add(task := asyncio.create_task(work))
        task.add_done_callback(self.discard)

    def cancel(self) -> None:
        for task in self:
            task.cancel()
