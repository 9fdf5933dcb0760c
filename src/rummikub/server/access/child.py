"""Running another program, so that it ends when the server does, even if that is killed."""

import asyncio
import ctypes
import multiprocessing
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncGenerator
from contextlib import suppress
from multiprocessing.connection import Connection

from rummikub.server.access.windows_job import end_children_with_this_process

_PR_SET_PDEATHSIG = 1


async def output_of(command: list[str], environment: dict[str, str]) -> AsyncGenerator[str]:
    """The program's lines, until it ends. Closing the generator ends it.

    A killed server can stop nothing, so a watchdog process runs the program, and kills it when
    the server's end of their pipe closes.
    """
    context = multiprocessing.get_context("spawn")
    pipe, far_end = context.Pipe()
    with far_end:
        watchdog = context.Process(target=_watch, args=(command, environment, far_end), daemon=True)
        watchdog.start()
    try:
        with suppress(EOFError, OSError):
            while True:
                yield await asyncio.to_thread(pipe.recv)
    finally:
        with suppress(OSError):
            pipe.send("stop")
        await asyncio.to_thread(watchdog.join)


def _watch(command: list[str], environment: dict[str, str], server: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        end_children_with_this_process()  # on Windows, closing the console kills the watchdog too
        program = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            preexec_fn=_die_with_parent if sys.platform == "linux" else None,
        )
    except OSError as error:
        server.send(f"Cannot run {command[0]}: {error.strerror}")
        return

    def relay() -> None:
        with suppress(OSError):  # the server has gone
            for line in program.stdout or ():
                server.send(line.rstrip())

    def kill_when_told_or_alone() -> None:
        with suppress(OSError):
            server.poll(None)
        program.kill()

    relaying = threading.Thread(target=relay, daemon=True)
    try:
        relaying.start()
        threading.Thread(target=kill_when_told_or_alone, daemon=True).start()
        program.wait()
        relaying.join(1)  # for its last words, unless a child of its own holds the output open
    finally:
        program.kill()


def _die_with_parent() -> None:
    """Linux can cover the case that the watchdog is killed too."""
    ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
