"""A listener on the home network, which notices when this computer has left that network."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from ipaddress import ip_address
from typing import Literal

from rummikub.server.access import lan
from rummikub.server.access.listener import GuestListener

_CHECK_SECONDS = 1


def usable_addresses() -> list[lan.Address]:
    """The likeliest first. A computer with only virtual adapters is on no network."""
    found = lan.lan_addresses()
    if all(one.is_virtual for one in found):
        return []
    return [one for one in found if not ip_address(one.host).is_global]


class Wifi:
    """It does not follow the computer to another network, since that may be a café's."""

    def __init__(self, listener: GuestListener, on_change: Callable[[], None]) -> None:
        self.listener = listener
        self.state: Literal["open", "moved"] = "open"
        self.addresses = usable_addresses()
        self._on_change = on_change
        self._checking = asyncio.create_task(self._check_forever())

    def update(self, addresses: list[lan.Address]) -> None:
        self.addresses = addresses
        is_there = any(one.host == self.listener.host for one in self.addresses)
        before, self.state = self.state, "open" if is_there else "moved"
        if self.state != before:
            self._on_change()
            if not is_there:
                self.listener.cut_off_guests()

    async def close(self) -> None:
        self._checking.cancel()
        await self.listener.close()

    async def _check_forever(self) -> None:
        while True:
            await asyncio.sleep(_CHECK_SECONDS)
            with suppress(OSError):  # one failure must not end the checks
                self.update(await asyncio.to_thread(usable_addresses))
