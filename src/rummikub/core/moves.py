"""What a player can do with a turn, and what everyone then knows of it."""

from dataclasses import dataclass
from typing import Literal

from rummikub.core.notation import TableLike, as_table
from rummikub.core.tiles import Table, Tiles


@dataclass(frozen=True, slots=True, init=False)
class _TableMove:
    table: Table

    def __init__(self, table: TableLike) -> None:
        object.__setattr__(self, "table", as_table(table))


class Play(_TableMove):
    """Leave the whole table like this."""

    __slots__ = ()


class Timeout(_TableMove):
    """The clock ran out with the table like this."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Draw:
    """Take a tile from the pool."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Do nothing, which is allowed once the pool is empty."""


Move = Play | Draw | Pass | Timeout


@dataclass(frozen=True, slots=True)
class Turn:
    """A finished turn as the whole table saw it: `drawn` is a count, and `table` what was left."""

    seat: int
    table: Table
    played: Tiles = ()
    drawn: int = 0
    timed_out: bool = False

    @property
    def action(self) -> Literal["play", "draw", "pass"]:
        return "play" if self.played else "draw" if self.drawn else "pass"
