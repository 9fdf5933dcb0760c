"""Listening sockets, and their addresses."""

import errno
import socket
from ipaddress import ip_address

from rummikub.core.errors import RummikubError

DEFAULT_PORT = 8613
LOOPBACK = "127.0.0.1"


def listen(host: str, port: int | None, *, or_any: bool = False) -> socket.socket:
    """With no port given: the usual one, or else the next that is free."""
    ports = [*range(DEFAULT_PORT, DEFAULT_PORT + 10), 0] if port is None else [port]
    if or_any and port:
        ports.append(0)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    # "::" must take IPv4 too, which is the address that the home network is given.
    both = family == socket.AF_INET6 and socket.has_dualstack_ipv6()
    for candidate in ports:
        try:
            listener = socket.create_server(
                (host, candidate), family=family, backlog=2048, dualstack_ipv6=both
            )
        except TypeError as error:
            raise RummikubError(f"Cannot listen on {host!r}, which is no address.") from error
        except OSError as error:
            if candidate != ports[-1] and error.errno in (errno.EADDRINUSE, errno.EACCES):
                continue
            raise RummikubError(f"Cannot listen on {host}, port {candidate}: {error}") from error
        break
    # asyncio sets this only on sockets that it made. Without it, small messages wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def url_for(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified
