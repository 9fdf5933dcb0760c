"""An address on the internet that leads to this server."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import aclosing, suppress

from rummikub.operations.server_only import TunnelState
from rummikub.server.access import cloudflared
from rummikub.server.access.listener import TunnelListener

START_SECONDS = 60
_log = logging.getLogger(__name__)


class Tunnel:
    """Once it has opened, cloudflared is not restarted unasked, since its address would change."""

    def __init__(
        self, program: str, listener: TunnelListener, on_change: Callable[[], None]
    ) -> None:
        self.listener = listener
        self.state: TunnelState = "starting"
        self.last_error: str | None = None
        """The program's last complaint, which is the likely cause if it has ended."""
        self._local_url = listener.url
        self._on_change = on_change
        self._running = asyncio.create_task(self._run(program))

    @property
    def has_ended(self) -> bool:
        return self.state in ("failed", "dropped")

    async def close(self) -> None:
        if not self.has_ended:
            self._running.cancel()
        await asyncio.wait([self._running])
        await self.listener.close()

    @property
    def _has_address(self) -> bool:
        return self.listener.url != self._local_url

    async def _run(self, program: str) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(START_SECONDS) as deadline:  # or it would try for ever
                await self._run_with(program, "quic", deadline)
                if self.state == "starting" and self._has_address:
                    self.listener.url = self._local_url
                    await self._run_with(program, "http2", deadline)
        self._set_state("failed" if self.state == "starting" else "dropped")
        _log.warning("The tunnel %s. %s", self.state, self.last_error or "No cause was given.")
        await self.listener.close()

    async def _run_with(
        self, program: str, protocol: cloudflared.Protocol, deadline: asyncio.Timeout
    ) -> None:
        """Runs the program until it ends, or QUIC fails at its first try.

        QUIC comes first because it notices a lost connection in seconds. It needs UDP, and where
        that is blocked, cloudflared would take minutes to fall back by itself.
        """
        async with aclosing(cloudflared.run(program, self._local_url, protocol)) as lines:
            async for line in lines:
                self._read(line)
                if self.state != "starting":
                    deadline.reschedule(None)
                elif protocol == "quic" and cloudflared.DISCONNECTED.search(line):
                    return

    def _read(self, line: str) -> None:
        if line and not cloudflared.ROUTINE.search(line):
            self.last_error = line[:300]
        if not self._has_address:
            if address := cloudflared.ADDRESS.search(line):
                self.listener.url = address[1]
        elif cloudflared.CONNECTED.search(line):
            self.last_error = None
            self._set_state("open")
        elif self.state == "open" and cloudflared.DISCONNECTED.search(line):
            self._set_state("reconnecting")
            self.listener.cut_off_guests()

    def _set_state(self, state: TunnelState) -> None:
        self.state = state
        self._on_change()
