"""What Prometheus is shown, on a port of its own. docs/server.md lists it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from rummikub.core.errors import RummikubError

_SECONDS = (0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2, 5)

MOVE_SECONDS = Histogram(
    "rummikub_move_seconds", "From reading a move to announcing it.", buckets=_SECONDS
)
FAILED_SAVES = Counter("rummikub_failed_saves", "Changes to tables that the database refused.")
_TABLES = Gauge("rummikub_tables", "Tables in this process's memory.")
_SOCKETS = Gauge("rummikub_sockets", "Open sockets.")
_QUEUE_DEPTH = Gauge("rummikub_queue_depth", "Jobs that wait or run.", ["queue"])


class Load(NamedTuple):
    """What the process holds at one moment."""

    tables: int
    sockets: int
    jobs: Mapping[str, int]
    """By queue."""


@contextmanager
def serving_metrics(load: Callable[[], Load], host: str, port: int) -> Iterator[None]:
    _TABLES.set_function(lambda: load().tables)
    _SOCKETS.set_function(lambda: load().sockets)
    for name in load().jobs:
        _QUEUE_DEPTH.labels(name).set_function(lambda name=name: load().jobs[name])  # type: ignore[misc]
    try:
        server, _ = start_http_server(port, host)
    except OSError as error:
        raise RummikubError(f"Cannot serve metrics on {host}, port {port}: {error}") from error
    with server:
        try:
            yield
        finally:
            server.shutdown()
