"""The choice of who can come, and the listeners that follow from it."""

import asyncio
import socket
from typing import TypeVar

from starlette.types import ASGIApp

from rummikub.core.errors import RummikubError
from rummikub.operations.server_only import AccessJson, ReachChoice, WayInJson
from rummikub.server.access import cloudflared, network, ways_in
from rummikub.server.access.listener import GuestListener, TunnelListener
from rummikub.server.access.tunnel import Tunnel
from rummikub.server.access.wifi import Wifi, usable_addresses
from rummikub.server.services import Services
from rummikub.tables.errors import RefusedError
from rummikub.tables.live_events import GuestsCutOff

_Listener = TypeVar("_Listener", bound=GuestListener)


class Access:
    """A server always starts closed."""

    def __init__(self, app: ASGIApp, services: Services) -> None:
        self._app = app
        self._services = services
        self._wifi: Wifi | None = None
        self._tunnel: Tunnel | None = None
        self._changing = asyncio.Lock()
        self._last_ways_in = ways_in.load(services.store) if services.config.starts_closed else []
        self._update_served_time()

    @property
    def url(self) -> str | None:
        """The address to give out, if guests can come."""
        widest = self._tunnel or self._wifi
        return widest.listener.url if widest and widest.state == "open" else None

    def as_json(self) -> AccessJson:
        wifi, tunnel = self._wifi, self._tunnel
        widest = tunnel or wifi
        addresses = wifi.addresses if wifi else []
        return {
            "reach": "anyone" if tunnel else "wifi" if wifi else "computer",
            "state": widest.state if widest else "open",
            "url": self.url,
            "cause": tunnel.last_error if tunnel and tunnel.has_ended else None,
            "guests": {
                "wifi": wifi.listener.sockets_open if wifi else 0,
                "anyone": tunnel.listener.sockets_open if tunnel else 0,
            },
            "to_install": None if cloudflared.find() else cloudflared.HOW_TO_INSTALL,
            "address": wifi.listener.host if wifi else None,
            "addresses": [{"address": one.host, "adapter": one.adapter} for one in addresses],
            "to_reopen": [] if widest else list(map(_offer, self._last_ways_in)),
        }

    async def choose(self, choice: ReachChoice, port: int) -> None:
        """`port` is the one to use on the wifi, if it is free. A refusal changes nothing."""
        async with self._changing:
            if choice.reach == "anyone":
                await self._open_tunnel()  # guests who came by the wifi may stay
            elif choice.reach == "wifi":
                await self._open_wifi(choice.address, port)
                await self._close_tunnel()
            else:
                await asyncio.gather(self._close_tunnel(), self._close_wifi())
            self._update_served_time()

    async def close(self) -> None:
        await self.choose(ReachChoice("computer"), 0)

    async def _open_wifi(self, host: str | None, port: int) -> None:
        """With no `host`, it stays at its address if it can, and otherwise takes the likeliest."""
        addresses = usable_addresses()
        hosts = [one.host for one in addresses if host in (None, one.host)]
        if not hosts:
            raise RefusedError("no_wifi", "This computer is not on a wifi or other home network.")
        if self._wifi and self._wifi.listener.host in hosts:
            self._wifi.update(addresses)
            return
        try:
            bound = network.listen(hosts[0], port, or_any=True)
        except RummikubError as error:
            raise RefusedError("no_wifi", str(error)) from error
        await self._close_wifi()
        self._wifi = Wifi(self._listener(GuestListener, bound), self._update_served_time)

    async def _open_tunnel(self) -> None:
        if self._tunnel and self._tunnel.state in ("starting", "open"):
            return
        if not (program := cloudflared.find()):
            raise RefusedError("no_cloudflared", "The program cloudflared is not installed.")
        await self._close_tunnel()
        listener = self._listener(TunnelListener, network.listen(network.LOOPBACK, 0))
        self._tunnel = Tunnel(program, listener, self._update_served_time)

    async def _close_wifi(self) -> None:
        if self._wifi:
            await self._wifi.close()
            self._wifi = None

    async def _close_tunnel(self) -> None:
        if self._tunnel:
            await self._tunnel.close()
            self._tunnel = None

    def _listener(self, kind: type[_Listener], bound: socket.socket) -> _Listener:
        limits = self._services.config.limits
        return kind(self._app, limits, bound, self._on_first_guest, self._on_cut_off)

    async def _on_first_guest(self) -> None:
        """Stores the ways in use, and any that was reopened for guests who have yet to return."""
        self._last_ways_in = [
            one.listener.way_in
            for one in (self._wifi, self._tunnel)
            if one and (one.listener.has_had_guest or one.listener.way_in in self._last_ways_in)
        ]
        await ways_in.save(self._services.store, self._last_ways_in)

    def _on_cut_off(self) -> None:
        for table in list(self._services.tables.live.values()):
            table.post(GuestsCutOff())

    def _update_served_time(self) -> None:
        """No deadline over days draws nearer while there are guests who cannot come."""
        self._services.time.set_stopped(bool(self._last_ways_in) and not self.url)


def _offer(way: ReachChoice) -> WayInJson:
    """If this computer no longer has the address, the likeliest will be taken instead."""
    is_there = way.address and any(one.host == way.address for one in usable_addresses())
    return {"reach": way.reach, "address": way.address if is_there else None}
