"""The plays of a position, best first. Input is trusted: `api` is where it is checked.

The sweep proposes the best tiles as if jokers were free. If the joker rule refuses its layout, the
rebuild looks for another of the same tiles, and only if there is none are the next best tried.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from heapq import heappop, heappush

from rummikub.core.rules import Rules
from rummikub.core.tiles import Table, Tiles
from rummikub.solver import bits, placing
from rummikub.solver.effort import Budget, TooHardError
from rummikub.solver.heap import Heap
from rummikub.solver.joker_rule import JokerRule
from rummikub.solver.seating import Seating
from rummikub.solver.solution import Solution
from rummikub.solver.sweep import Sweep
from rummikub.solver.tidying import Tidying

TIDYING_STEPS = 100_000
_UNLIMITED = 1 << 62


class Play:
    """Tiles from the rack, the worth of those left there, and some table for them."""

    def __init__(self, played: Heap, loss: int, sets: list[int]) -> None:
        self.played = played
        self.loss = loss
        self.sets = sets


class Search:
    """One question about one position: ask it once. Searches share nothing, so threads are safe.

    `worth` gives each of the 53 tiles a positive worth; without it, tiles are counted. Past
    `budget` steps, TooHardError is raised, though not by tidying, which has steps of its own.
    """

    def __init__(
        self,
        rack: Tiles,
        table: Table,
        opened: bool,
        rules: Rules,
        worth: Sequence[int] | None = None,
        must_play: Tiles = (),
        must_keep: Tiles = (),
        budget: int | None = None,
    ) -> None:
        self.before = table
        self.opened = opened
        self.opening = 0 if opened else rules.opening_points
        self.budget = Budget(_UNLIMITED if budget is None else budget)
        self.sweep = Sweep(self.budget)
        if worth is not None:
            for tile in range(53):
                self.sweep.worth[bits.cell_of(tile)] = worth[tile]
        self._read_table(table if opened else (), rules.joker_reuse)
        most = self.table.plus(_heap_of(rack)).minus(_heap_of(must_keep))
        self.most = most
        # Each part of the plays not yet proposed: a bound on its loss, a serial number, the tiles
        # that it must and may lay, and its best play once that is known.
        self.parts: list[tuple[int, int, Heap, Heap, Play | None]] = []
        self.serial = 0
        self._add_part(0, self.table.plus(_heap_of(must_play)), most, None)
        self.last: tuple[Heap, Heap, Play] | None = None

    def best_tiles(self) -> Tiles:
        play = self._next_legal()
        return () if play is None else play.played.tiles()

    def plays(self) -> Iterator[Tiles]:
        """Every choice of tiles that can be played, best first."""
        return iter(self.best_tiles, ())

    def any_table(self) -> Table | None:
        """The table after a best play, with no thought for tidiness."""
        play = self._next_legal()
        if play is None:
            return None
        sets = tuple([bits.unpack(packed) for packed in play.sets])
        return sets if self.opened else self.before + sets

    def tidiest(self) -> Solution | None:
        """Of the best plays, one that breaks the fewest sets."""
        best = self._next_legal()
        if best is None:
            return None
        if not self.opened:
            after = self.before + tuple([bits.unpack(packed) for packed in best.sets])
            return Solution(best.played.tiles(), after, self.before, True)
        tidying = Tidying(self.rule, self.table, self.budget)
        tidying.offer(best.played, best.sets)
        steps = self.budget.steps
        is_tidiest = self._tidy(tidying, best)
        if not is_tidiest:
            self.budget.steps = TIDYING_STEPS // 2
            with suppress(TooHardError):
                tidying.settle()
        self.budget.steps = steps
        after = placing.in_place(self.before, tidying.sets)
        return Solution(tidying.played.tiles(), after, self.before, is_tidiest)

    def _tidy(self, tidying: Tidying, best: Play) -> bool:
        """Returns whether every play as good as `best` was seen to."""
        self.budget.steps = TIDYING_STEPS
        play: Play | None = best
        try:
            while play is not None and tidying.broken:
                tidying.consider(play.played)
                play = self._next(best.loss) if tidying.broken else None
            tidying.mend()
        except TooHardError:
            return False
        return True

    def _read_table(self, table: Table, reuse: str) -> None:
        self.table = Heap()
        formers = []
        for tiles in table:
            packed = bits.pack(tiles)
            self.table.add(packed)
            formers.append(packed)
        self.rule = JokerRule(formers, reuse)

    def _next_legal(self) -> Play | None:
        # A play lays something, so it loses less than the whole rack.
        limit = self.sweep.worth_of(self.most.minus(self.table)) - 1
        while (play := self._next(limit)) is not None:
            if self.rule.allows(play.sets, play.played, Heap()):
                return play
            sets = Seating(self.rule, self.table, play.played, self.budget).find()
            if sets is not None:
                play.sets = sets
                return play
        return None

    def _next(self, limit: int) -> Play | None:
        """The best tiles not yet proposed, if they lose `limit` at most, the joker rule aside."""
        if self.last is not None:
            self._split(self.last[0], self.last[1], self.last[2])
            self.last = None
        while self.parts and self.parts[0][0] <= limit:
            _, _, least, most, play = heappop(self.parts)
            if play is not None:
                self.last = least, most, play
                return play
            barred = self.sweep.worth_of(self.most.minus(most))
            loss = barred + self.sweep.run(least, most, self.opening, limit - barred)
            if loss <= limit:
                played = self.sweep.laid.minus(self.table)
                self._add_part(loss, least, most, Play(played, loss, self.sweep.sets))
        return None

    def _split(self, least: Heap, most: Heap, play: Play) -> None:
        """Part the other plays by the first tile of which they lay fewer (Lawler, 1972)."""
        laid = self.table.plus(play.played)
        if most.minus(laid).size() < laid.minus(least).size():
            self._split_off_larger(least, most, laid, play.loss)
            most = laid
        for cell in range(bits.JOKER_CELL + 1):
            if laid.count(cell) > least.count(cell):
                self._add_part(play.loss, least, most.with_count(cell, laid.count(cell) - 1), None)
                least = least.with_count(cell, laid.count(cell))

    def _split_off_larger(self, least: Heap, most: Heap, laid: Heap, loss: int) -> None:
        """Part off those that lay more of some tile: all the equals of a play, in few parts."""
        for cell in range(bits.JOKER_CELL + 1):
            if most.count(cell) > laid.count(cell):
                self._add_part(loss, least.with_count(cell, laid.count(cell) + 1), most, None)
                most = most.with_count(cell, laid.count(cell))

    def _add_part(self, loss: int, least: Heap, most: Heap, play: Play | None) -> None:
        self.serial -= 1
        heappush(self.parts, (loss, self.serial, least, most, play))


def misfits(rack: Tiles, table: Table) -> Tiles:
    """The rack's tiles that make no set with any two other tiles of the rack and the table."""
    heap = _heap_of(rack)
    for tiles in table:
        heap.add_tiles(tiles)
    fitting = bits.fitting(heap.once, heap.jokers) | bits.JOKER
    return tuple([tile for tile in rack if not fitting >> bits.cell_of(tile) & 1])


def _heap_of(tiles: Tiles) -> Heap:
    heap = Heap()
    heap.add_tiles(tiles)
    return heap
