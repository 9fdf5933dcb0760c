"""Real processes that are stopped, killed and frozen."""

import shutil
import signal
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import pytest

from benchmarks.server.witness import next_move
from tests.support import command
from tests.support.process import free_port, serving
from tests.support.wire import Device

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
on_postgresql = pytest.mark.parametrize("database", ["postgresql"], indirect=True)


@pytest.fixture
def start(database):
    with ExitStack() as stack:

        def serve(*arguments, db=database):
            limits = {"RUMMIKUB_MESSAGES_PER_SECOND": "1000"}
            arguments = ("serve", "--port", 0, "--db", db, *arguments)
            return stack.enter_context(serving(*arguments, env=limits))

        yield serve


@pytest.fixture
def start_together(start):
    def serve(count):
        with ThreadPoolExecutor() as threads:
            return list(threads.map(lambda _: start(), range(count)))

    return serve


def begin_game(first, second):
    """The first process owns the table."""
    ann, ben = Device(first.url), Device(second.url)
    code = ann.make_table(settings={"rounds": 1})
    ann.enter(code), ben.enter(code).send("join", name="Ben")
    ann.wait_until(lambda state: len(state["seats"]) == 2), ann.act("start")
    return code, ann, ben


def play(people, turns=None):
    """For so many turns, or to the end. Returns the game as it then is."""
    game = people[0].after_turn(0)
    last = turns and game["turns"] + turns
    while not game["end"] and game["turns"] != last:
        mover = people[game["turn"]]
        mover.after_turn(game["turns"])
        move = next_move(mover.state)
        mover.act(move.pop("type"), **move)
        game, _ = (person.after_turn(game["turns"] + 1) for person in people)
    return game


@contextmanager
def unfinished_request(process):
    """A stop will wait for it."""
    address = urlsplit(process.url)
    with socket.create_connection((address.hostname, address.port)) as connection:
        head = "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n"
        connection.sendall(f"{head}Expect: 100-continue\r\n\r\n".encode())
        assert b"100 Continue" in connection.recv(100)
        yield


@on_postgresql
def test_two_players_on_two_processes_finish_a_game_though_one_is_killed(start_together):
    first, second = start_together(2)
    code, ann, ben = begin_game(first, second)
    before = play([ann, ben], turns=6)
    first.kill()
    ann = Device(second.url, ann.token).enter(code)
    assert ann.state["game"]["log"] == before["log"]
    assert sum(play([ann, ben])["end"]["scores"]) == 0


@on_postgresql
def test_a_frozen_process_loses_its_table_and_follows_the_game_when_it_wakes(start_together):
    first, second = start_together(2)
    code, ann, ben = begin_game(first, second)
    play([ann, ben], turns=2)
    first.send_signal(signal.SIGSTOP)
    meanwhile = Device(second.url, ann.token).enter(code)
    played = play([meanwhile, ben], turns=2)
    first.send_signal(signal.SIGCONT)
    assert Device(first.url, ann.token).enter(code).state["game"]["log"] == played["log"]


@on_postgresql
def test_restarting_one_at_a_time_interrupts_no_game(start, start_together):
    processes = start_together(2)
    code, *people = begin_game(*processes)
    for number in (0, 1):
        play(people, turns=2)
        processes[number].terminate()
        assert (people[number].close_code(), processes[number].wait()) == (1012, 0)
        processes[number] = start()
        people[number] = Device(processes[number].url, people[number].token).enter(code)
    assert play(people, turns=2)["turns"] == 6


@on_postgresql
def test_processes_that_start_together_migrate_once(start_together):
    processes = start_together(3)
    assert [Device(each.url).get("/healthz").status_code for each in processes] == [200] * 3


@pytest.mark.parametrize("name", ["SIGTERM", "SIGINT", "SIGHUP"])
def test_an_orderly_stop_leaves_one_whole_file(start, database, tmp_path, name):
    process = start()
    code, ann, ben = begin_game(process, process)
    played = play([ann, ben], turns=3)
    process.send_signal(getattr(signal, name))
    assert process.wait() == 0
    copy = start(db=shutil.copy(database, tmp_path / "copy.db"))
    assert Device(copy.url, ann.token).enter(code).state["game"]["log"] == played["log"]


def test_a_stop_that_cuts_a_request_short_prints_no_traceback(start, capfd):
    process = start()
    with unfinished_request(process):
        process.send_signal(signal.SIGINT)
        assert process.wait() == 0
    log = capfd.readouterr().err
    assert ("Cancel 1 running task" in log, "Traceback" in log) == (True, False)


def test_a_second_ctrl_c_does_not_skip_the_orderly_stop(start):
    """The download for macOS gets each one twice."""
    process = start()
    code, *people = begin_game(process, process)
    mover = people[people[0].after_turn(0)["turn"]]
    draft = mover.catch_up()["you"]["rack"].split()[:1]
    mover.act("draft", table=draft), mover.wait_for("verdict")
    with unfinished_request(process):
        process.send_signal(signal.SIGINT)
        mover.close_code()
        process.send_signal(signal.SIGINT)
    assert process.wait() == 0
    assert Device(start().url, mover.token).enter(code).state["game"]["draft"] == draft


@pytest.mark.skipif(sys.platform != "linux", reason="limits the files of another process")
def test_a_full_disk_refuses_moves_until_there_is_room(start):
    import resource

    process = start()
    _, ann, ben = begin_game(process, process)
    mover = (ann, ben)[play([ann, ben], turns=1)["turn"]]
    room = resource.prlimit(process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, room[1]))
    mover.act("draw")
    assert (mover.refusal(), ann.get("/healthz").status_code) == ("not_saved", 503)
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, room)
    assert ann.get("/healthz").status_code == 200
    assert play([ann, ben], turns=1)["turns"] == 2


def test_a_second_process_is_refused_an_sqlite_file(start, database):
    start()
    second = command.rummikub("serve", "--port", 0, "--db", database)
    assert (second.returncode, "Another rummikub server" in second.stderr) == (2, True)


def test_metrics_are_on_a_port_of_their_own(start):
    port = free_port()
    process = start("--metrics-port", port)
    _, ann, ben = begin_game(process, process)
    play([ann, ben], turns=1), ann.catch_up(), ben.catch_up()
    lines = Device(f"http://127.0.0.1:{port}").get("/metrics").text.splitlines()
    assert {
        "rummikub_tables 1.0",
        "rummikub_sockets 2.0",
        "rummikub_move_seconds_count 1.0",
        "rummikub_failed_saves_total 0.0",
        'rummikub_queue_depth{queue="hints"} 0.0',
    } <= set(lines)
    assert ann.get("/metrics").status_code == 404
