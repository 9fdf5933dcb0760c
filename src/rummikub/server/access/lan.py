"""This machine's addresses on a home network, read from its adapters."""

import re
import socket
from contextlib import suppress
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr

# These match an interface's name or, on Windows, its driver's description.
_VPN = re.compile(
    r"^(u?tun|wg|ipsec|zt)|vpn|tunnel|wintun|wireguard|tap-|tailscale|zerotier|lynx|warp|anyconnect",
    re.IGNORECASE,
)
_VIRTUAL_MACHINES = re.compile(
    r"^(docker|podman|br-|bridge\d{3}|veth|virbr|lx[cd]br|vmnet|vbox|vnic)|virtualbox|vmware|hyper-v",
    re.IGNORECASE,
)
_LOOPBACK_OR_LINK_LOCAL = ("127.", "169.254.")
_OUTSIDE = ("203.0.113.1", 9)
"""Reserved for documentation, so that only the default route leads there."""


class Address(NamedTuple):
    host: str
    adapter: str
    """Its name in the system's settings."""
    is_virtual: bool = False


def lan_addresses() -> list[Address]:
    """The likeliest first: the default route's, unless a VPN has taken that over."""
    default = _default_route_source()
    found = [
        Address(ip.ip, ip.nice_name, _is_virtual(adapter.nice_name, ip.ip == default))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not ip.ip.startswith(_LOOPBACK_OR_LINK_LOCAL)
    ]

    def rank(one: Address) -> tuple[bool, bool, bool, bool, IPv4Address]:
        address, is_usual = IPv4Address(one.host), one.host.startswith("192.168.")
        return one.is_virtual, one.host != default, not address.is_private, not is_usual, address

    return sorted(found, key=rank)


def _is_virtual(adapter: str, has_default_route: bool) -> bool:
    """A virtual switch with the default route, such as Hyper-V's, stands for the real adapter."""
    return bool(
        _VPN.search(adapter) or (_VIRTUAL_MACHINES.search(adapter) and not has_default_route)
    )


def _default_route_source() -> str | None:
    """Connecting a UDP socket looks its route up, and sends nothing."""
    with suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as unused:
        unused.connect(_OUTSIDE)
        return str(unused.getsockname()[0])
    return None
