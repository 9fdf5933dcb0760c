"""Doing without full garbage collections, since every table waits while one is done.

Sockets and tables are in no cycle of references, so each is freed as it ends.
"""

import gc
import logging
import sys

_log = logging.getLogger(__name__)

_GROWTH = 2


def leave_collections_to_the_server() -> None:
    gc.freeze()  # the libraries are here to stay
    gc.disable()


class Collector:
    """Frees the cycles that errors or libraries leave, if the heap doubles without more sockets.

    Python's own trigger counts objects that reach the oldest generation, and every move adds some.
    """

    def __init__(self) -> None:
        self._most_connections = 0
        self._blocks_explained = sys.getallocatedblocks()

    def collect_young(self) -> None:
        """It is brief if it is done often, and looks at each object that survives just once."""
        gc.collect(1)

    def collect_if_grown(self, connections: int) -> None:
        blocks = sys.getallocatedblocks()
        if connections > self._most_connections:
            self._most_connections = connections
            self._blocks_explained = max(blocks, self._blocks_explained)
        elif blocks > _GROWTH * self._blocks_explained:
            _log.info("A full garbage collection freed %d objects.", gc.collect())
            self._most_connections = connections
            self._blocks_explained = sys.getallocatedblocks()
