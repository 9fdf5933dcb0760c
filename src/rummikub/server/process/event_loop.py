"""The event loop: uvloop, which does not run on Windows.

The usual one there closes a listening socket for good if one accept fails, as when a client resets
a connection that is still queued (https://github.com/python/cpython/issues/93821). The selector
loop is no way out, since there it crashes at 512 sockets.
"""

import asyncio
import socket
import sys
from typing import Any

_RETRY_SECONDS = 0.01


def loop_name(*, for_postgresql: bool = False) -> str:
    """The value of uvicorn's `loop` option. On Windows, psycopg can use only the selector loop."""
    if sys.platform != "win32":
        return "uvloop"
    return "asyncio:SelectorEventLoop" if for_postgresql else f"{__name__}:new_windows_loop"


if sys.platform == "win32":

    class _RetryingProactor(asyncio.IocpProactor):
        def accept(self, listener: socket.socket) -> asyncio.Future[Any]:
            return asyncio.ensure_future(self._accept_next(listener))

        async def _accept_next(self, listener: socket.socket) -> Any:
            while True:
                try:
                    return await super().accept(listener)
                except OSError:
                    if listener.fileno() == -1:
                        raise
                await asyncio.sleep(_RETRY_SECONDS)  # or a lasting fault would take a whole core

    def new_windows_loop() -> asyncio.AbstractEventLoop:
        return asyncio.ProactorEventLoop(_RetryingProactor())
