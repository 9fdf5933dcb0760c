"""A table's link, and the cookie by which its server knows a bot."""

import hashlib
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from rummikub.core.errors import RummikubError
from rummikub.tables.tokens import new_secret


class Link(NamedTuple):
    server: str
    code: str

    @classmethod
    def parse(cls, text: str) -> Self:
        with suppress(ValueError):
            parts = urlsplit(text.strip())
            path = re.fullmatch("/t/([A-Za-z0-9]+)/?", parts.path)
            if path and parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
                return cls(f"{parts.scheme}://{parts.netloc}", path[1].upper())
        raise RummikubError(
            f"Give the link of a table on a server, such as http://127.0.0.1:8613/t/KTRMBX, "
            f"not {text[:80]!r}. A table in the app takes no programs."
        )

    @property
    def socket_url(self) -> str:
        return f"ws{self.server.removeprefix('http')}/api/v1/tables/{self.code}/socket"


@contextmanager
def stored_cookie(link: Link, bot: str) -> Iterator[str]:
    """The same for the same command, so that it finds its seat again.

    One that a running command holds is passed over, so that a bot can take several seats.
    """
    folder = user_data_path("rummikub", appauthor=False) / "join"
    stem = hashlib.sha256(f"{link.socket_url} {bot}".encode()).hexdigest()[:24]
    with ExitStack() as stack:
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            paths = (folder / f"{stem}-{copy}" for copy in count(1))
            path = next(path for path in paths if _lock(path, stack))
            if not (path.exists() and path.stat().st_size):
                path.write_text(new_secret(), encoding="ascii")
            cookie = path.read_text(encoding="ascii")
        except OSError as error:
            raise RummikubError(f"Cannot keep a cookie in {folder}: {error.strerror}.") from error
        yield cookie


def _lock(path: Path, stack: ExitStack) -> bool:
    try:
        stack.enter_context(FileLock(path.with_suffix(".lock"), timeout=0))
    except Timeout:
        return False
    return True
