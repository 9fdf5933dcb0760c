"""Starting and stopping a thousand servers in one process, without the same work each time.

A server in a process of its own takes none of these shortcuts.
"""

import asyncio
import multiprocessing
import sys
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import uvicorn.server

from rummikub.server import app
from rummikub.server.http import web_files
from rummikub.server.workers import pool


@contextmanager
def taken():
    with pytest.MonkeyPatch.context() as patch:
        _poll_quickly(patch)
        _read_web_files_once(patch)
        if sys.platform == "linux":
            _fork_workers(patch)
        yield


def _poll_quickly(patch):
    """Uvicorn sleeps a tenth of a second between polls, and so takes two tenths to stop."""
    hurried = vars(asyncio) | {"sleep": lambda delay: asyncio.sleep(delay / 10)}
    patch.setattr(uvicorn.server, "asyncio", SimpleNamespace(**hurried))


def _read_web_files_once(patch):
    """A test that changes them does so in a copy, which is read afresh."""
    folder, built = web_files.WEB, web_files.WebFiles.read()

    def read():
        return built if folder == web_files.WEB else web_files.WebFiles.read()

    patch.setattr(app, "WebFiles", SimpleNamespace(read=read))


def _fork_workers(patch):
    """From a process that has imported the game already."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload([pool.__name__, "rummikub.operations.shared"])
    patch.setattr(pool, "multiprocessing", SimpleNamespace(get_context=lambda _: context))
