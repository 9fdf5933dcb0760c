"""When to collect garbage, since every table waits while it is done."""

import gc
import sys

_GROWTH = 1.5
_NEVER = 2**31 - 1


def keep_collections_short() -> None:
    """Young collections become frequent, and so brief. Full ones are left to `Collector`."""
    gc.freeze()  # the libraries are here to stay
    gc.set_threshold(100, 1, _NEVER)


class Collector:
    """Runs a full collection only once the heap has grown by half since the last.

    Python's own rule counts the objects that grow old, and every move makes some. It would stop a
    busy server every few minutes, to find nothing.
    """

    def __init__(self) -> None:
        self._blocks_kept = sys.getallocatedblocks()

    def collect_if_grown(self) -> None:
        if sys.getallocatedblocks() > _GROWTH * self._blocks_kept:
            gc.collect()
            self._blocks_kept = sys.getallocatedblocks()
