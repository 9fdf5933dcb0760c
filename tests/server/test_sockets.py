"""What lies under the WebSockets, tried on real ones. A beat stands for a second."""

import asyncio
import json
import socket
from contextlib import ExitStack
from functools import partial
from itertools import count
from unittest.mock import Mock

import pytest
import wsproto
from sqlalchemy import event
from wsproto.events import TextMessage

from rummikub.server.sockets import heartbeat
from rummikub.server.sockets.batches import Batches
from rummikub.server.sockets.frames import TEXT, write_frame
from rummikub.server.sockets.protocol import SocketProtocol
from tests.support.server import RunningServer
from tests.support.wire import PATIENCE

PROMISED_BEATS = 10 / heartbeat.BEAT_SECONDS - 1
"""One is spare, for a busy server's delays."""


@pytest.fixture(autouse=True)
def beats_by_hand(monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 3600)


class MuteClient:
    """A connection to a table that answers nothing by itself."""

    def __init__(self, server, code, person):
        self.socket = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
        self.socket.sendall(
            f"GET /api/v1/tables/{code}/socket HTTP/1.1\r\nHost: localhost\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
            f"Cookie: {person.headers['Cookie']}\r\n\r\n".encode()
        )
        self.read_until(b'"you"')

    def read_until(self, wanted):
        """Or until it is closed."""
        received = b""
        while wanted not in received and (data := self.socket.recv(2**16)):
            received += data
        return received

    def send(self, **message):
        text = json.dumps(message)
        self.socket.sendall(bytes([0x81, 0x80 + len(text), 0, 0, 0, 0]) + text.encode())


@pytest.fixture
def go_silent():
    """Moves a person to a `MuteClient`."""
    with ExitStack() as stack:

        def move(server, code, person):
            mute = MuteClient(server, code, person)
            stack.enter_context(mute.socket)
            person.leave()
            return mute

        yield move


def pass_beats(server, beats, *alive):
    async def beat():
        server.services.heartbeats.beat()

    for _ in range(int(beats)):
        server.call(beat())
        for person in alive:
            person.catch_up()


def is_present(state, seat):
    return state["seats"][seat]["present"]


def test_a_dead_mover_is_noticed_within_ten_seconds(server, game, go_silent):
    code, ann, ben = game()
    go_silent(server, code, ann)
    pass_beats(server, PROMISED_BEATS, ben)
    assert ben.wait_until(lambda state: not is_present(state, 0))


@pytest.mark.parametrize("beats_before", [0, 3, 20])
def test_so_is_one_that_died_before_its_turn(server, game, go_silent, beats_before):
    code, ann, ben = game()
    go_silent(server, code, ben)
    pass_beats(server, beats_before, ann)
    assert is_present(ann.catch_up(), 1)
    ann.act("draw"), ann.after_turn(1)
    pass_beats(server, max(PROMISED_BEATS - beats_before, 1 + heartbeat.BEATS_TO_ANSWER), ann)
    assert ann.wait_until(lambda state: not is_present(state, 1))


def test_so_is_anyone_in_a_waiting_room(server, room, go_silent):
    code, ann, ben = room("Ann", "Ben")
    go_silent(server, code, ben)
    pass_beats(server, PROMISED_BEATS, ann)
    assert ann.wait_until(lambda state: not is_present(state, 1))


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_so_is_a_mover_at_another_process(server, game, go_silent):
    code, ann, ben = game()
    other = RunningServer(server.database)
    other.start()
    try:
        mute = go_silent(other, code, ben)
        ann.act("draw"), mute.read_until(b'"turns":1')
        pass_beats(other, PROMISED_BEATS)
        assert ann.wait_until(lambda state: not is_present(state, 1))
    finally:
        other.stop()


def test_anyone_else_is_left_in_peace_for_longer(server, game, go_silent):
    code, ann, ben = game()
    mute = go_silent(server, code, ben)
    pass_beats(server, heartbeat.BEATS_TO_PING - 1, ann)
    ann.send("react", reaction="wow")
    assert b"\x89\x00" not in mute.read_until(b"reaction")
    pass_beats(server, 1 + heartbeat.BEATS_TO_ANSWER, ann)
    assert ann.wait_until(lambda state: not is_present(state, 1))


def test_a_mover_who_only_answers_pings_stays(server, game, go_silent):
    code, ann, ben = game()
    mute = go_silent(server, code, ann)
    for _ in range(5):
        pass_beats(server, heartbeat.BEATS_TO_PING_AWAITED, ben)
        mute.read_until(b"\x89\x00")
        mute.socket.sendall(b"\x8a\x80mask")
        ben.catch_up()
    mute.send(type="draw", version=ben.state["version"])
    assert ben.after_turn(1)


def test_a_socket_is_not_dropped_while_its_answer_may_be_waiting_unread():
    transport = Mock(is_reading=Mock(return_value=False))
    beating = heartbeat.Heartbeat(transport)
    for _ in range(heartbeat.BEATS_TO_PING + heartbeat.BEATS_TO_ANSWER):
        beating.beat()
    assert not transport.abort.called
    transport.is_reading.return_value = True
    beating.beat()
    assert transport.abort.called


def test_the_server_beats_by_itself(server, device, go_silent, monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.1)
    server.restart()
    ann = device()
    assert go_silent(server, ann.make_table(), ann).read_until(b"never").endswith(b"\x89\x00")


def test_a_client_that_never_reads_delays_nobody_and_catches_up_later(server, game, device):
    code, ann, ben = game()
    before = set(server.connections)
    slow = socket.socket()
    slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    slow.connect(("127.0.0.1", server.port))
    watcher = device().connect(code, sock=slow, max_queue=1)
    (connection,) = set(server.connections) - before
    watcher.wait_for("state")
    connection.transport.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_SNDBUF, 1024
    )
    connection.transport.set_write_buffer_limits(1024)
    for turn in range(78):
        mover = (ann, ben)[turn % 2]
        mover.after_turn(turn), mover.act("draw")
    ann.after_turn(78), watcher.after_turn(78)
    assert len(watcher.received) < 78, "old states are dropped, not kept without bound"


def test_a_stop_is_orderly_though_a_socket_has_just_closed(server, game):
    game()

    async def close_and_stop():
        for connection in [one for one in server.connections if isinstance(one, SocketProtocol)]:
            connection.data_received(b"\x88\x80mask"), connection.shutdown()

    server.call(close_and_stop())


@pytest.fixture
def under_load(monkeypatch):
    """From this call on, messages wait for a batch, which goes when so many are in it."""

    def begin(size):
        add = Batches.add

        def add_and_count(batches, *arguments):
            add(batches, *arguments)
            if next(added) == size:
                monkeypatch.setattr("rummikub.server.sockets.batches.GATHER_SECONDS", 0)
                batches.release()

        added = count(1)
        monkeypatch.setattr("rummikub.server.sockets.batches.GATHER_SECONDS", 3600)
        monkeypatch.setattr(Batches, "add", add_and_count)

    return begin


@pytest.mark.on_both_databases
def test_under_load_the_moves_of_many_tables_share_a_commit(server, game, under_load):
    movers, commits = [game()[1] for _ in range(3)], []
    event.listen(server.engine, "commit", commits.append)
    under_load(3)
    for mover in movers:
        mover.act("draw")
    assert [mover.after_turn(1)["turns"] for mover in movers] == [1, 1, 1]
    assert len(commits) == 1


def test_a_waiting_message_outlasts_its_sender(server, game, go_silent, under_load):
    code, ann, ben = game()
    mute = go_silent(server, code, ann)
    under_load(None)
    mute.send(type="draw", version=ben.state["version"])
    mute.socket.shutdown(socket.SHUT_WR)
    assert ben.after_turn(1)


async def handled_at_once(senders):
    batches, handled = Batches(), []
    for sender in senders:
        batches.add(sender, partial(handled.append, sender))
    return len(handled)


def test_a_few_fast_senders_never_wait_but_many_do():
    assert asyncio.run(handled_at_once([1, 2, 3] * 100)) == 300
    assert asyncio.run(handled_at_once(range(300))) < 300


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_a_frame_is_what_the_library_would_write(length):
    transport = Mock(is_closing=lambda: False)
    write_frame(transport, TEXT, b"x" * length)
    expected = wsproto.Connection(wsproto.ConnectionType.SERVER).send(TextMessage("x" * length))
    transport.write.assert_called_once_with(expected)
