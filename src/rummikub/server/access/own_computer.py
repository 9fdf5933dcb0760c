"""Telling the person at the server's own computer from everyone else."""

from starlette.requests import HTTPConnection

from rummikub.server.access.listener import guest_listener_of
from rummikub.server.access.network import is_loopback
from rummikub.server.config import Config

_PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip")


def is_own_computer(connection: HTTPConnection, config: Config) -> bool:
    """A header can stop a request from counting as local, but none can make it count.

    The peer's address is no evidence: proxies, tunnels and some container engines all connect
    from loopback.
    """
    return (
        config.starts_closed
        and not guest_listener_of(connection)
        # The rest catch a proxy that the server was not told of. A bare nginx speaks HTTP/1.0.
        and connection.scope["http_version"] != "1.0"
        and is_loopback(connection.url.hostname or "")
        and not any(name.startswith(_PROXY_HEADERS) for name in connection.headers)
    )
