"""Playing on a Dask cluster, which replays the games of any worker that it loses."""

import logging
import sys
from collections.abc import Iterator
from typing import Any

from rummikub.arena.tournament import Tournament
from rummikub.arena.workers import Outcomes, play_in_batches
from rummikub.bots.custom import describe, is_custom
from rummikub.core.errors import RummikubError

_SECONDS_TO_CONNECT = 10


def play_on_cluster(tournament: Tournament, numbers: Iterator[int], scheduler: str) -> Outcomes:
    try:
        from distributed import Client
        from distributed.comm.addressing import resolve_address
    except ImportError as error:
        raise RummikubError('A cluster needs Dask: pip install ".[cluster]"') from error
    # Dask and Tornado log a traceback for each fault that is also raised.
    logging.disable(logging.ERROR)
    connect: Any = Client  # Dask is only partly annotated.
    try:
        resolve_address(scheduler)  # A client given a malformed address hangs as it closes.
        client = connect(scheduler, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError) as error:
        raise RummikubError(f"No Dask scheduler answers at {scheduler}. {error}") from error
    with client:
        try:
            if not client.nthreads():
                print("The cluster has no workers yet. Waiting for one.", file=sys.stderr)
            for file in _bot_files(tournament):
                client.upload_file(file)
            pool = client.get_executor(pure=False)
            yield from play_in_batches(
                tournament, numbers, pool, lambda: sum(client.nthreads().values())
            )
        except Exception as error:  # Dask's errors have no base of their own.
            raise RummikubError(
                f"The cluster at {scheduler} failed or was lost. {describe(error)}."
            ) from error


def _bot_files(tournament: Tournament) -> set[str]:
    """The users' bots that are one file each. A package must be installed on the workers."""
    names = (name.partition(":")[0] for name in tournament.names if is_custom(name))
    modules = (sys.modules[name] for name in names)
    return {module.__file__ for module in modules if module.__file__ and not module.__package__}
