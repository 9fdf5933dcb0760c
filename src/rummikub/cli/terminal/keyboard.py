"""Lines of input, from a terminal or from a pipe. A wait for one can be cancelled."""

import asyncio
import math
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from threading import Semaphore, Thread
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from rummikub.cli.common.console import printable
from rummikub.cli.common.files import lines_of
from rummikub.core.notation import MAX_TEXT_LENGTH

HURRY_SECONDS = 10
_TICK_SECONDS = 0.25

Countdown = Callable[[], float | None]
"""The seconds left in the turn, or None if it has no clock."""


def _no_clock() -> None:
    return None


class Keyboard(Protocol):
    is_live: bool
    """Whether somebody is watching, and so can be asked to press Enter."""

    async def read(self, countdown: Countdown = _no_clock) -> str:
        """The next line. Raises `EOFError` at the end of the input."""

    def forget(self) -> None:
        """Drop what was typed, so that the next person cannot call it up."""


def open_keyboard() -> Keyboard:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return Terminal() if is_terminal else Pipe(sys.stdin.fileno())


class Terminal:
    """A prompt with line editing and history, which shows the clock."""

    is_live = True

    def __init__(self) -> None:
        self._history = InMemoryHistory()
        self._output = create_output()
        if isinstance(self._output, Vt100_Output):
            # One line needs no cursor position, and not every terminal answers when asked.
            self._output.enable_cpr = False

    async def read(self, countdown: Countdown = _no_clock) -> str:
        session: PromptSession[str] = PromptSession(
            lambda: _prompt(countdown()),
            history=self._history,
            output=self._output,
            refresh_interval=0 if countdown() is None else _TICK_SECONDS,
            interrupt_exception=EOFError,  # Ctrl-C leaves as Ctrl-D does
        )
        return await session.prompt_async()

    def forget(self) -> None:
        self._history = InMemoryHistory()


class Pipe:
    """Lines read by a thread, since Windows cannot wait on a pipe in an event loop."""

    is_live = False

    def __init__(self, descriptor: int) -> None:
        self._must_echo = not os.isatty(descriptor)
        self._lines: asyncio.Queue[str | None] = asyncio.Queue()
        self._room = Semaphore()  # for one line, so that endless input does not fill memory
        loop = asyncio.get_running_loop()
        Thread(target=self._pump, args=[descriptor, loop], daemon=True).start()

    async def read(self, countdown: Countdown = _no_clock) -> str:
        print("".join(text for _, text, *_ in _prompt(countdown())), end="", flush=True)
        try:
            if (line := await self._lines.get()) is None:
                raise EOFError
        except (EOFError, asyncio.CancelledError):
            print()
            raise
        self._room.release()
        if self._must_echo:
            print(printable(line))
        return line

    def forget(self) -> None:
        """A pipe has no history."""

    def _pump(self, descriptor: int, loop: asyncio.AbstractEventLoop) -> None:
        def hand_over(line: str | None) -> None:
            self._room.acquire()
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(self._lines.put_nowait, line)

        # Not through sys.stdin: Python aborts on exit if a thread holds that one's lock.
        with suppress(OSError), open(descriptor, "rb", closefd=False) as file:
            for line in lines_of(file, MAX_TEXT_LENGTH):
                hand_over(line)
        hand_over(None)


def _prompt(seconds_left: float | None) -> StyleAndTextTuples:
    if seconds_left is None:
        return [("bold", "> ")]
    minutes, seconds = divmod(math.ceil(seconds_left), 60)
    style = "reverse" if seconds_left <= HURRY_SECONDS else ""
    return [(style, f"{minutes}:{seconds:02}"), ("bold", " > ")]
