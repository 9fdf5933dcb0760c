"""The code that only Windows runs, against stand-ins for its parts."""

import asyncio
import ctypes
import importlib.util
import multiprocessing
import signal
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from rummikub.server.access import child, windows_job
from rummikub.server.process import event_loop
from tests.support.wire import PATIENCE

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="has the real parts")


class Proactor:
    """Its first accept fails, as when the client has reset the connection."""

    has_failed = False

    def accept(self, listener):
        accepted = asyncio.get_running_loop().create_future()
        if self.has_failed:
            accepted.set_result(listener.accept())
        else:
            self.has_failed = True
            accepted.set_exception(OSError("The specified network name is no longer available"))
        return accepted


def as_on_windows(monkeypatch, module):
    """A second copy of the module."""
    copy = importlib.util.module_from_spec(module.__spec__)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        module.__spec__.loader.exec_module(copy)
    copy.sys = SimpleNamespace(platform="win32")
    return copy


def test_a_failed_accept_does_not_close_the_listening_socket(monkeypatch):
    monkeypatch.setattr(asyncio, "IocpProactor", Proactor, raising=False)
    monkeypatch.setattr(asyncio, "ProactorEventLoop", lambda proactor: proactor, raising=False)
    module = as_on_windows(monkeypatch, event_loop)
    proactor = getattr(module, module.loop_name().partition(":")[2])()

    async def first_outcome(listener):
        """Runs asyncio's own code for serving, which is the same on every system."""
        outcomes = asyncio.Queue()
        loop = Mock(_proactor=proactor, _accept_futures={}, _debug=False)
        loop.is_closed = lambda: not outcomes.empty()
        loop.call_soon = asyncio.get_running_loop().call_soon
        loop.call_exception_handler = lambda context: outcomes.put_nowait(context["message"])
        loop._make_socket_transport = lambda accepted, *_, **__: (
            accepted.close(),
            outcomes.put_nowait("accepted"),
        )
        BaseProactorEventLoop._start_serving(loop, asyncio.Protocol, listener)
        return await asyncio.wait_for(outcomes.get(), PATIENCE)

    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()),
    ):
        assert asyncio.run(first_outcome(listener)) == "accepted"
        assert listener.fileno() != -1


@pytest.fixture
def kernel(monkeypatch):
    kernel = Mock(**{"CreateJobObjectW.return_value": 7, "GetCurrentProcess.return_value": -1})
    monkeypatch.setattr(ctypes, "WinDLL", lambda *_, **__: kernel, raising=False)
    monkeypatch.setattr(ctypes, "get_last_error", lambda: 5, raising=False)
    monkeypatch.setattr(ctypes, "WinError", lambda code: OSError(code, "denied"), raising=False)
    monkeypatch.setattr(windows_job, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(signal, "signal", Mock())
    return kernel


def watch(*command):
    """Runs the watchdog in this process. Returns the first line that it reports."""
    pipe, far_end = multiprocessing.Pipe()
    with pipe:
        child._watch(list(command), {}, far_end)
        return pipe.recv()


def test_the_watchdog_joins_a_job_that_kills_its_program_when_it_ends(kernel):
    assert watch(sys.executable, "-c", "print('ran')") == "ran"
    job, kind, limits, size = kernel.SetInformationJobObject.call_args.args
    # The numbers, the size and the offset are those of winnt.h, for 64 bits.
    flags = int.from_bytes(ctypes.string_at(limits, size)[16:20], sys.byteorder)
    assert (job.value, kind, size, flags) == (7, 9, 144, 0x2000)
    assert kernel.AssignProcessToJobObject.call_args.args[0].value == 7


def test_with_no_such_job_the_program_is_not_started(kernel):
    kernel.AssignProcessToJobObject.return_value = 0
    assert watch(sys.executable, "-c", "print('ran')").startswith("Cannot run")
