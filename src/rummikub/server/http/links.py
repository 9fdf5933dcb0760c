"""Addresses to give to other devices."""

import segno
from starlette.requests import HTTPConnection

from rummikub.operations.server_only import Link
from rummikub.server.access.choice import Access
from rummikub.server.access.listener import guest_listener_of
from rummikub.server.access.network import is_loopback
from rummikub.server.config import Config


def link_to(path: str, request: HTTPConnection, config: Config, access: Access | None) -> Link:
    """If the caller came by a loopback address, the link uses one that others can reach."""
    own_url = str(request.base_url).rstrip("/")
    if way_in := access or guest_listener_of(request):
        shared_url = way_in.url
    else:
        is_here = is_loopback(request.url.hostname or "")
        shared_url = config.public_url or (config.lan_url if is_here else own_url)
    url = f"{shared_url or own_url}{path}"
    qr = segno.make_qr(url).svg_data_uri(border=2, light="white", omitsize=True)
    return {"url": url, "qr": qr, "loopback_only": not shared_url}
