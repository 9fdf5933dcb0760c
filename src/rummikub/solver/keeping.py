"""The sweep again, for given tiles, with a loss of one for each former set that it breaks.

A former set is kept by laying a *keeper* of it: a group that holds it, or a shortest stretch of
run that does. Before each number, the sweep chooses among the keepers that begin there and sets
their tiles aside. A stretch may take over a short open run, and leaves a long one open at its end.
Jokers are free here, so the loss is a lower bound, and the layout needs checking.
"""

from rummikub.solver import bits, effort, sweep
from rummikub.solver.effort import Budget
from rummikub.solver.heap import Heap
from rummikub.solver.keepers import Keeper, keepers_of
from rummikub.solver.sweep import Sweep


class KeepingSweep(Sweep):
    def __init__(self, formers: list[int], budget: Budget) -> None:
        Sweep.__init__(self, budget)
        self.formers = formers + [0] * (64 - len(formers))
        self.count = len(formers)
        self.undecided = [0] * 14

    def fewest_broken(self, tiles: Heap, limit: int) -> int:
        """Lay `tiles` in `self.sets`. Returns the sets broken, or IMPOSSIBLE if over `limit`."""
        self.unplaced = tiles.copy()
        self.kept = 0
        self.ending = [0] * 14
        self.chosen: list[Keeper] = []
        self.beginning: list[list[Keeper]] = [[] for _ in range(13)]
        for place in range(self.count):
            for keeper in keepers_of(self.formers[place], tiles):
                keeper.former = bits.ONE << place
                self.beginning[keeper.number].append(keeper)
        for number in range(12, -1, -1):
            self.undecided[number] = self.undecided[number + 1]
            for keeper in reversed(self.beginning[number]):
                keeper.is_last_chance = not keeper.former & self.undecided[number]
                self.undecided[number] |= keeper.former
        self.tiles = tiles
        hopeless = self.count - bits.count(self.undecided[0])
        return hopeless + self.run(tiles, tiles, 0, limit - hopeless)

    def lay_out_best_so_far(self) -> bool:
        """For a search that was cut short. Returns whether it had found a layout."""
        if self.best_loss == sweep.IMPOSSIBLE:
            return False
        self._lay_out()
        return self._tuck_in(self.tiles.jokers)

    def _column(self, number: int, runs: int, jokers: int, owing: int, loss: int) -> int:
        if number == 13:
            return self._finish(jokers, owing, loss)
        runs += self.ending[number]
        key = self._key(number, runs, jokers)
        bound = self.memo.get(key)
        if loss + bound <= self.limit:
            jokers += self._promised(number, runs)
            bound = max(bound, self._choose(0, number, runs, jokers, loss))
            self.memo.put(key, bound)
        return bound

    def _key(self, number: int, runs: int, jokers: int) -> int:
        ahead = bits.COLUMN * (bits.ROW >> number << number)
        key = effort.mixed((runs << 3 | jokers) << 4 | number, 0)
        key = effort.mixed(key, self.unplaced.once & ahead)
        key = effort.mixed(key, self.unplaced.twice & ahead)
        key = effort.mixed(key, self.unplaced.thrice & ahead)
        for later in range(number + 1, 13):
            if self.ending[later]:
                key = effort.mixed(key, self.ending[later] << 4 | later)
        return effort.mixed(key, self.kept & self.undecided[number]) | 1

    def _choose(self, first: int, number: int, runs: int, jokers: int, loss: int) -> int:
        """Lay, or pass over, each of this number's keepers from the `first` on."""
        keepers = self.beginning[number]
        bound, lost = sweep.IMPOSSIBLE, 0
        for index in range(first, len(keepers)):
            keeper = keepers[index]
            if self.kept & keeper.former:
                continue
            if keeper.jokers <= jokers and not keeper.cells & ~self.unplaced.once:
                rest = self._keep(keeper, index, runs, jokers - keeper.jokers, loss + lost)
                bound = min(bound, lost + rest)
                if self.limit < self.floor:
                    return 0
            lost += keeper.is_last_chance
            if loss + lost > self.limit:
                return min(bound, lost)
        self.budget.spend(2)
        free = jokers - self._promised(number, runs)
        rest = self._doomed(number + 1, jokers) if free >= 0 else sweep.IMPOSSIBLE
        if loss + lost + rest <= self.limit:
            rest = self._cells(number, runs, free, 0, loss + lost)
        return min(bound, lost + rest)

    def _keep(self, keeper: Keeper, index: int, runs: int, jokers: int, loss: int) -> int:
        """Lay a keeper, by itself and after each kind of short run that could lead into it."""
        self._set_aside(keeper, 1)
        self.unplaced.remove(keeper.cells)
        self.chosen.append(keeper)
        bound = sweep.IMPOSSIBLE
        for lead in range(3 if keeper.length else 1):
            led_by = _open_run(keeper.cell, lead) if lead else 0
            if not lead or runs & 7 * led_by:
                keeper.lead = lead
                rest = self._choose(index + 1, keeper.number, runs - led_by, jokers, loss)
                bound = min(bound, rest)
        self.chosen.pop()
        self.unplaced.add(keeper.cells)
        self._set_aside(keeper, -1)
        return bound

    def _set_aside(self, keeper: Keeper, times: int) -> None:
        self.kept ^= keeper.former
        if keeper.length:
            self.ending[keeper.number + keeper.length] += times * _open_run(keeper.cell, 3)
        cells = keeper.cells
        while cells:
            cell = bits.first_cell(cells)
            self.least[cell] -= times
            self.most[cell] -= times
            cells &= cells - 1

    def _doomed(self, number: int, jokers: int) -> int:
        """How many of the sets undecided from this number on must break, for want of tiles."""
        doomed = 0
        places = self.undecided[number] & ~self.kept
        while places:
            former = self.formers[bits.first_cell(places)]
            places &= places - 1
            if former & bits.NUMBERED & ~self.unplaced.once or bits.jokers_in(former) > jokers:
                doomed += 1
        return doomed

    def _remember(self) -> None:
        Sweep._remember(self)
        self.best_chosen = self.chosen.copy()
        self.junctions = 0
        for keeper in self.chosen:
            keeper.best_lead = keeper.lead
            if keeper.length:
                self.junctions |= bits.ONE << keeper.cell | bits.ONE << keeper.cell + keeper.length

    def _lay_groups(self, number: int) -> None:
        Sweep._lay_groups(self, number)
        for keeper in self.best_chosen:
            if keeper.cell == number and not keeper.length:
                self.sets.append(keeper.packed)

    def _pass_keepers(self, cell: int, runs: list[int]) -> None:
        if not self.junctions >> cell & 1:
            return
        for keeper in self.best_chosen:
            if keeper.length and keeper.cell + keeper.length == cell:
                runs.insert(0, keeper.packed + keeper.leading)
        for keeper in self.best_chosen:
            if keeper.best_lead and keeper.cell == cell:
                keeper.leading = runs.pop([bits.size(run) for run in runs].index(keeper.best_lead))


def _open_run(cell: int, length: int) -> int:
    """One open run of this cell's colour, as the sweep counts them."""
    return bits.ONE << (cell >> 4) * 9 + 3 * (length - 1)
