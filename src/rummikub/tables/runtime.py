"""All that a table needs from outside itself."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from rummikub.bots.custom import is_custom
from rummikub.coach.rating import FIRST_LEVEL
from rummikub.core.game import Game, View
from rummikub.core.moves import Move
from rummikub.core.rules import Rules
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import TableEvent
from rummikub.tables.move_search import MoveSearch
from rummikub.tables.settings import Pace
from rummikub.tables.state import Dealer, TableState

_T = TypeVar("_T")


class Store(Protocol):
    """Where tables are kept. Each method raises `RefusedError` if it fails."""

    async def load(self, code: str) -> TableState | None: ...

    async def save(self, state: TableState, follows: TableState | None) -> None:
        """Put `state` in the place of `follows`, or with None add it as a new table.

        All that follows from `state.events` is written with it, or nothing is.
        Raises `ConflictError` if what is stored has another revision than `follows`.
        """


class RunSearch(Protocol):
    """Runs a job that may take seconds, without holding up the tables. The job can be pickled."""

    def __call__(self, job: Callable[[], _T], /) -> Awaitable[_T]: ...


class BotSeat(NamedTuple):
    """One seat in one game, for which a user's bot has one instance."""

    level: str
    code: str
    game: int
    seat: int
    seed: int | None


class CustomBots(Protocol):
    """The users' bots that the host was started with. No other name is ever loaded."""

    @property
    def levels(self) -> Sequence[str]: ...

    async def move(self, seat: BotSeat, view: View) -> Move: ...


class Timer(Protocol):
    def cancel(self) -> None: ...


class Time:
    """The event loop's time. A test hands in a subclass that it moves itself."""

    def now(self) -> float:
        return asyncio.get_running_loop().time()

    def date(self) -> float:
        """Seconds on a clock that outlasts the process, for what is stored."""
        return time.time()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)

    async def sleep(self, seconds: float) -> None:
        is_over = asyncio.Event()
        timer = self.call_later(seconds, is_over.set)
        try:
            await is_over.wait()
        finally:
            timer.cancel()


@dataclass(frozen=True, slots=True)
class Waits:
    """How long a table waits for things, in seconds."""

    late_move: float = 1.5
    """A move sent as the clock shows zero still counts, over a slow connection."""
    late_ping: float = 2
    """Past the time promised for a ping, before the connection counts as lost."""
    absent_host: float = 10
    """Long enough that a reload does not hand the table to someone else."""
    stable_connection: float = 10
    """Before someone who has reconnected counts as back for good."""
    idle_player: float = 120
    """With no clock, before a computer may be put in for the mover."""
    idle_for_days: float = 3 * 24 * 3600
    """The same, in a game over days with no limit."""
    between_games: float = 20
    """At a managed table, unless all who are present ask for the next game."""
    between_reactions: float = 2
    between_nudges: float = 20
    deserted_table: float = 30
    """Before a table leaves memory, so that a reload finds the clock where it was."""
    after_takeover: float = 5
    """The least that a clock shows after a lost connection, or a move to another process."""
    failed_save: float = 2
    """Before a computer offers its move again."""
    computer: Mapping[Pace, float] = field(
        default_factory=lambda: {"slow": 3.5, "normal": 1.5, "fast": 0.25}
    )
    """The least that a computer's turn takes, so that people can follow."""


def deal_at_random(players: int, rules: Rules, number: int) -> Game:
    return Game.new(players, rules=rules)


async def first_level(player: str) -> str:
    return FIRST_LEVEL


def ignore(event: TableEvent, state: TableState) -> None:
    pass


@dataclass(frozen=True, slots=True)
class Runtime:
    store: Store
    search: Callable[[MoveSearch], Awaitable[Move]]
    time: Time = field(default_factory=Time)
    deal: Dealer = deal_at_random
    waits: Waits = field(default_factory=Waits)
    on_event: Callable[[TableEvent, TableState], None] = ignore
    """Told of each event once it is stored."""
    level_for: Callable[[str], Awaitable[str]] = first_level
    """The level that suits a player."""
    bot_seed: int | None = None
    stores_drafts: bool = False
    """Whether each draft is stored before it is shown. A lone server spares itself that."""
    custom_bots: CustomBots | None = None

    @property
    def custom_levels(self) -> Sequence[str]:
        return self.custom_bots.levels if self.custom_bots else ()

    def check_offered(self, levels: Iterable[str]) -> None:
        for level in levels:
            if is_custom(level) and level not in self.custom_levels:
                raise RefusedError("malformed", f"{level} is not a level here.")
