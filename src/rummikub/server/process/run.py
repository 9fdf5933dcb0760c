"""Running the application under uvicorn."""

import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from types import FrameType
from typing import Any, cast

import uvicorn
from starlette.types import ASGIApp

from rummikub.server.config import Limits
from rummikub.server.process.event_loop import loop_name
from rummikub.server.process.garbage import Collector, leave_collections_to_the_server
from rummikub.server.sockets.batches import Batches
from rummikub.server.sockets.protocol import SocketProtocol

_TICKS_BETWEEN_CHECKS = 30


def uvicorn_config(app: ASGIApp, limits: Limits, **options: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws=cast(type[SocketProtocol], partial(SocketProtocol, Batches())),
        log_level="warning",
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
        ws_max_size=limits.message_bytes,
        ws_per_message_deflate=False,  # it would cost each socket more memory than all else
        ws_ping_interval=None,
        **options,
    )


class Server(uvicorn.Server):
    """Calls `on_ready` once requests will be answered, and stops as for Ctrl-C on `should_quit`."""

    def __init__(
        self,
        app: ASGIApp,
        limits: Limits,
        on_ready: Callable[[], None],
        should_quit: Callable[[], bool] = lambda: False,
    ) -> None:
        super().__init__(uvicorn_config(app, limits, loop=loop_name()))
        self._should_quit = should_quit
        self._on_ready = on_ready
        self._collector = Collector()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def on_tick(self, counter: int) -> bool:
        self._collector.collect_young()
        if counter % _TICKS_BETWEEN_CHECKS == 0:
            self._collector.collect_if_grown(len(self.server_state.connections))
        return await super().on_tick(counter) or self._should_quit()

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """A second Ctrl-C would make uvicorn skip the orderly stop.

        PyInstaller's one-file bootloader always sends one: it gets the terminal's signal too, and
        passes it on.
        """
        if not self.should_exit:
            super().handle_exit(sig, frame)


def stop_in_order_on_signals() -> None:
    """Treats them as Ctrl-C. Once uvicorn has stopped it raises the signal again."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def tune_process() -> None:
    """Prepare this process to hold thousands of sockets."""
    leave_collections_to_the_server()
    try:
        import resource
    except ImportError:  # Windows has no such limit
        return
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
