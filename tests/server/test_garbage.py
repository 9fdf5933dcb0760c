import gc
import sys
import threading
import weakref

import pytest

from rummikub.server.garbage import Collector, keep_collections_short


class Knot:
    """Refers to itself, so that only a collection frees it."""

    def __init__(self):
        self.itself = self


def old_garbage(on_freed=None):
    knot = Knot()
    gc.collect()  # what survives this is out of a young collection's sight
    return weakref.ref(knot, on_freed)


def as_much_again():
    return [object() for _ in range(sys.getallocatedblocks())]


@pytest.fixture(autouse=True)
def short_collections():
    thresholds = gc.get_threshold()
    keep_collections_short()
    yield
    gc.set_threshold(*thresholds)
    gc.unfreeze()


def test_a_steady_heap_is_left_alone():
    garbage = old_garbage()
    Collector().collect_if_grown()
    assert garbage() is not None


def test_growth_brings_one_collection():
    collector, before = Collector(), old_garbage()
    ballast = as_much_again()
    collector.collect_if_grown()
    assert before() is None

    after = old_garbage()
    collector.collect_if_grown()
    assert after() is not None
    del ballast


def test_a_running_server_collects_when_it_has_grown(server):
    freed = threading.Event()
    garbage = old_garbage(lambda _: freed.set())
    ballast = as_much_again()
    assert freed.wait(60)
    assert garbage() is None
    del ballast
