"""Lines of input that a clock can interrupt, from a terminal or from a pipe."""

import asyncio
import math
import os
import sys
import time
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import Protocol

from prompt_toolkit import PromptSession
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.output import create_output
from prompt_toolkit.output.vt100 import Vt100_Output

from rummikub.cli.files import lines_of
from rummikub.cli.paint import printable
from rummikub.core.notation import MAX_TEXT_LENGTH

HURRY_SECONDS = 10
_TICK_SECONDS = 0.25


class Clock:
    """The time left in a turn. It starts as it is made, and with no `seconds` never runs out."""

    def __init__(self, seconds: float | None = None) -> None:
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self.is_running = seconds is not None

    @property
    def left(self) -> float:
        return max(0, self._deadline - time.monotonic())

    def __str__(self) -> str:
        minutes, seconds = divmod(math.ceil(self.left), 60)
        return f"{minutes}:{seconds:02}"


class Keyboard(Protocol):
    is_live: bool
    """Whether somebody is watching, and so can be asked to press Enter."""

    def read(self, clock: Clock) -> str:
        """The next line. Raises `TimeoutError` as the clock runs out, and `EOFError` at the end."""

    def forget(self) -> None:
        """Drop what was typed, so that the next person cannot call it up."""


def open_keyboard() -> Keyboard:
    is_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    return Terminal() if is_terminal else Pipe(sys.stdin.fileno())


class Terminal:
    """A prompt with line editing and history, which counts the clock down."""

    is_live = True

    def __init__(self) -> None:
        self._history = InMemoryHistory()
        self._output = create_output()
        if isinstance(self._output, Vt100_Output):
            # One line needs no cursor position, and not every terminal answers when asked.
            self._output.enable_cpr = False

    def read(self, clock: Clock) -> str:
        session: PromptSession[str] = PromptSession(history=self._history, output=self._output)

        async def watch() -> None:
            while clock.left:
                await asyncio.sleep(min(clock.left, _TICK_SECONDS))
                session.app.invalidate()
            if not session.app.is_done:
                session.app.exit(exception=TimeoutError)

        def start() -> None:
            if clock.is_running:
                session.app.create_background_task(watch())

        session.app.pre_run_callables.append(start)
        return session.prompt(lambda: _prompt(clock))

    def forget(self) -> None:
        self._history = InMemoryHistory()


def _prompt(clock: Clock) -> StyleAndTextTuples:
    if not clock.is_running:
        return [("bold", "> ")]
    return [("reverse" if clock.left <= HURRY_SECONDS else "", str(clock)), ("bold", " > ")]


class Pipe:
    """Lines read by a thread, since Windows has no way to wait on a pipe for a limited time."""

    is_live = False

    def __init__(self, descriptor: int) -> None:
        self._must_echo = not os.isatty(descriptor)
        self._lines: Queue[str | None] = Queue(maxsize=1)
        Thread(target=self._pump, args=[descriptor], daemon=True).start()

    def read(self, clock: Clock) -> str:
        print(f"{clock} > " if clock.is_running else "> ", end="", flush=True)
        try:
            line = self._next_line(clock)
        except (EOFError, TimeoutError):
            print()
            raise
        if self._must_echo:
            print(printable(line))
        return line

    def forget(self) -> None:
        """A pipe has no history."""

    def _next_line(self, clock: Clock) -> str:
        while clock.left:
            with suppress(Empty):
                # Short waits, or Windows would not notice Ctrl-C.
                line = self._lines.get(timeout=min(clock.left, _TICK_SECONDS))
                if line is None:
                    raise EOFError
                return line
        raise TimeoutError

    def _pump(self, descriptor: int) -> None:
        # Not through sys.stdin: Python aborts on exit if a thread holds that one's lock.
        with suppress(OSError), open(descriptor, "rb", closefd=False) as file:
            for line in lines_of(file, MAX_TEXT_LENGTH):
                self._lines.put(line)
        self._lines.put(None)
