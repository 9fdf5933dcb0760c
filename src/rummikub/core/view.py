"""What one seat may know. Bots, hints and sockets are given no more than this."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from typing import TYPE_CHECKING

from rummikub.core.deal import FROM_SCRATCH, Start, shuffler
from rummikub.core.moves import Draw, Pass, Turn
from rummikub.core.picture import Rack, picture
from rummikub.core.position import Position
from rummikub.core.rules import Rules, box
from rummikub.core.tiles import Table, Tiles, count_in_words, tiles_on, without

if TYPE_CHECKING:
    from rummikub.core.game import Game


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    rack: Tiles
    rules: Rules
    table: Table
    turn: int
    """The seat to move."""
    rack_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    pool_size: int
    passes: int
    """How many players have just passed, one after another."""
    history: tuple[Turn, ...]
    start: Start = field(default=FROM_SCRATCH, repr=False)

    @property
    def players(self) -> int:
        return len(self.rack_sizes)

    @property
    def has_opened(self) -> bool:
        return self.opened[self.seat]

    @property
    def unseen(self) -> Tiles:
        """The tiles in the pool and on the other racks, sorted."""
        return without(sorted(box(self.rules)), self.rack + tiles_on(self.table))

    @property
    def position(self) -> Position:
        """The seat's own, whether or not it is to move."""
        return Position(self.rack, self.table, opened=self.has_opened, rules=self.rules)

    def sample(self, seed: int | None = None) -> Game:
        """A game that would give this view, with every deal of the unseen tiles equally likely."""
        from rummikub.core.sampling import sample  # a game makes views, so it is imported later

        return sample(self, shuffler(seed))

    def draw_or_pass(self) -> Draw | Pass:
        """The move that plays nothing."""
        return Draw() if self.pool_size else Pass()

    def _repr_svg_(self) -> str:
        sizes = " ".join(map(str, self.rack_sizes))
        pool = count_in_words(self.pool_size)
        caption = f"Pool: {pool}. Racks: {sizes}. Seat {self.turn} to move."
        rack = Rack(f"Seat {self.seat}" + ", yet to open" * (not self.has_opened), self.rack)
        return picture(caption, table_a_turn_ago(self), self.table, [rack])


def table_a_turn_ago(view: View) -> Table:
    return view.history[-2].table if len(view.history) > 1 else view.start.table


def closing_turns(rules: Rules, passes: int, history: tuple[Turn, ...]) -> int:
    """On an empty pool, how many turns count toward the end. One for each player ends the game."""
    if rules.empty_pool == "last_round":
        return len(list(takewhile(lambda turn: not turn.drawn, reversed(history))))
    return passes
