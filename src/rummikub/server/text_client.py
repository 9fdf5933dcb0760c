"""One socket's side of a table: what it is shown, as text."""

from functools import lru_cache
from typing import Protocol

from pydantic_core import to_json

from rummikub.tables.replies import Reply
from rummikub.tables.snapshot import Snapshot


class Outlet(Protocol):
    """The way from a table to one socket, which may be at another process."""

    def put(self, text: str) -> None: ...

    def set_awaited(self, is_awaited: bool) -> None:
        """Whether the table is waiting on this socket, and so must soon learn if it dies."""


class TextClient:
    """`outlet` is None once it has left the table."""

    def __init__(self, player: str, outlet: Outlet) -> None:
        self.player = player
        self.outlet: Outlet | None = outlet

    def show(self, snapshot: Snapshot) -> None:
        if self.outlet:
            own = encode(snapshot.private(self.player))
            self.outlet.put(f"{_public_text(snapshot)},{own[1:]}")
            self.outlet.set_awaited(self.player in snapshot.awaited)

    def send(self, message: Reply) -> None:
        if self.outlet:
            self.outlet.put(encode(message))


def encode(message: object) -> str:
    return to_json(message).decode()


@lru_cache(maxsize=1)
def _public_text(snapshot: Snapshot) -> str:
    """Encoded once for all of a table's sockets, and left open for each one's own part."""
    return encode(snapshot.public)[:-1]
