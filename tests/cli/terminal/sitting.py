"""Ways to sit at the terminal game: at one turn, in this process, or at the real program."""

import asyncio
import io
import os
import re
import subprocess
from dataclasses import dataclass

from rich.console import Console

from rummikub import Record, Rules, Turn, format_table, format_tiles
from rummikub.cli.terminal.saves import SavedMatch
from rummikub.cli.terminal.screen import Screen
from rummikub.cli.terminal.seats import KEYBOARD, seats_for
from rummikub.cli.terminal.session import Session
from rummikub.cli.terminal.turn import PersonsTurn
from rummikub.tables.commands import apply_command
from rummikub.tables.live_state import LiveState
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState
from tests.support.command import environment
from tests.support.deals import game_at
from tests.support.process import RUMMIKUB
from tests.tables.evening import ManualTime

YOU_AND_A_COMPUTER = seats_for(["medium"], watch=False)
TIME_UP = object()
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


class Script(ManualTime):
    """A keyboard that types the given lines. Time stands still, but for `TIME_UP` among them."""

    is_live = False

    def __init__(self, *lines):
        super().__init__()
        self.lines = list(lines)

    async def read(self, countdown):
        if not self.lines:
            raise EOFError
        if (line := self.lines.pop(0)) is TIME_UP:
            await self.advance(countdown())
        return line

    async def sleep(self, seconds):
        assert seconds == 0


def plain_screen(seats=YOU_AND_A_COMPUTER, width=200):
    return Screen(Console(file=io.StringIO(), width=width, color_system=None), seats)


@dataclass
class Outcome:
    ended: Turn | None
    """The turn, if the lines ended it."""
    table: str
    rack: str
    shown: str

    @property
    def last_words(self):
        return self.shown.splitlines()[-1]


def typing(*lines, rack, table="", opened=True, pool_size=None, width=200, **options):
    """What comes of typing `lines` in a position."""
    game = game_at([rack, "k13"], table, opened=opened, pool_size=pool_size, rules=Rules(**options))
    screen = plain_screen(width=width)
    state = state_of(game)
    turn = PersonsTurn(game.view(), state, screen, "runs")
    turn.begin()
    for line in lines:
        state = apply_command(LiveState.deserted(state), KEYBOARD, turn.execute(line), None)
    ended = next(iter(state.game.history), None)
    draft = turn.draft
    return Outcome(
        ended, format_table(draft.table), format_tiles(draft.rack), screen.console.file.getvalue()
    )


def state_of(game, seats=YOU_AND_A_COMPUTER, rounds=None):
    return TableState("", seats, Settings(rounds, game.rules), game_number=1, game=game)


def save(folder, game, seats=YOU_AND_A_COMPUTER, rounds=None):
    """A match that `--resume --save folder` will pick up."""
    saved = SavedMatch(folder, seed=1)
    asyncio.run(saved.save(state_of(game, seats, rounds), None))
    return saved


def load(folder):
    return asyncio.run(SavedMatch.found_in(folder).load())


def sit_through(saved, *lines):
    """All that is shown while these lines are typed in a saved match."""
    state, script = load(saved.folder), Script(*lines)
    screen = plain_screen(state.seats)
    asyncio.run(Session(state, saved, screen, script, script).run())
    return screen.console.file.getvalue()


def saved_game(folder, number=1):
    return Record.parse((folder / f"game-{number}.txt").read_bytes()).game


class PseudoTerminal:
    """The real program, on a terminal whose other end is the test."""

    def __init__(self, *arguments, command=RUMMIKUB, **variables):
        self._end, other_end = os.openpty()
        self.process = subprocess.Popen(
            [*command, "play", *map(str, arguments)],
            stdin=other_end,
            stdout=other_end,
            stderr=other_end,
            env=environment(TERM="xterm-256color", COLUMNS="100", **variables),
        )
        os.close(other_end)
        self._bytes = b""
        self._seen = 0

    @property
    def raw(self):
        return self._bytes.decode(errors="ignore")

    def expect(self, pattern):
        """Wait for more text, up to the first that matches, and return it."""
        while not (found := re.search(pattern, text := _ESCAPE.sub("", self.raw)[self._seen :])):
            assert self._read(), f"the program ended without showing {pattern!r}:\n{text}"
        self._seen += found.end()
        return text[: found.end()]

    def press(self, keys):
        """Wait for the next prompt and type at it. Returns what was shown before."""
        shown = self.expect(r"(?<![\w-])>")
        os.write(self._end, keys.encode())
        return shown

    def type(self, line):
        shown = self.press(line + "\r")
        self.expect("\n")
        return shown

    def finish(self):
        while self._read():
            pass
        assert "Traceback" not in self.raw
        return self.process.wait()

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self._end)

    def _read(self):
        try:
            chunk = os.read(self._end, 1 << 16)
        except OSError:  # How Linux says that the other end has closed.
            chunk = b""
        self._bytes += chunk
        return chunk
