import gc
import socket
import sys
import threading
import weakref
from collections import Counter

import pytest
from wsproto.frame_protocol import FrameProtocol

from rummikub.server.process.garbage import Collector, leave_collections_to_the_server


class Knot:
    """Refers to itself, so that only a collection frees it."""

    def __init__(self):
        self.itself = self


def old_garbage(on_freed=None):
    knot = Knot()
    gc.collect()  # what survives this is out of a young collection's sight
    return weakref.ref(knot, on_freed)


async def young_garbage(on_freed):
    return weakref.ref(Knot(), on_freed)


def as_much_again():
    return [object() for _ in range(sys.getallocatedblocks() + 100_000)]


@pytest.fixture(autouse=True)
def short_collections():
    leave_collections_to_the_server()
    yield
    gc.enable()
    gc.unfreeze()


def test_a_steady_heap_is_left_alone():
    garbage = old_garbage()
    Collector().collect_if_grown(0)
    assert garbage() is not None


def test_growth_brings_one_collection():
    collector, before = Collector(), old_garbage()
    ballast = as_much_again()
    collector.collect_if_grown(0)
    assert before() is None

    after = old_garbage()
    collector.collect_if_grown(0)
    assert after() is not None
    del ballast


def test_growth_that_new_connections_explain_brings_none():
    collector, garbage = Collector(), old_garbage()
    ballast = as_much_again()
    collector.collect_if_grown(100), collector.collect_if_grown(100)
    assert garbage() is not None
    del ballast


@pytest.mark.on_both_databases
def test_a_table_and_its_sockets_leave_nothing_for_a_collection(server, game):
    def held():
        kinds = {
            "LiveTable",
            "Game",
            "Outbox",
            "WebSocket",
            "SocketProtocol",
            "TCPTransport",
        }
        return Counter(
            name for thing in gc.get_objects() if (name := type(thing).__name__) in kinds
        )

    gc.collect()
    _, ann, ben = game("k10 b10 r10")
    ben.act("draw"), ben.refusal(), ann.act("draft", table=["k10"]), ann.act("draw")
    ben.after_turn(1), ann.leave(), ben.socket.socket.shutdown(socket.SHUT_RDWR)
    server.kill(), server.start()
    before = held()
    gc.collect()
    assert held() == before


def test_a_socket_that_is_closed_in_order_leaves_not_even_its_parser(server, game):
    def parsers():
        return sum(isinstance(thing, FrameProtocol) for thing in gc.get_objects())

    _, ann, ben = game()
    gc.collect()
    ann.leave(), ben.leave(), server.restart()
    before = parsers()
    gc.collect()
    assert parsers() == before


def test_a_running_server_frees_young_cycles(server):
    freed = threading.Event()
    garbage = server.call(young_garbage(lambda _: freed.set()))
    assert freed.wait(60)
    assert garbage() is None


def test_a_running_server_collects_when_it_has_grown(server):
    freed = threading.Event()
    garbage = old_garbage(lambda _: freed.set())
    ballast = as_much_again()
    assert freed.wait(60)
    assert garbage() is None
    del ballast
