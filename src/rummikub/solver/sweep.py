"""The most that can be laid in sets, if jokers may go anywhere.

The numbers are swept from 1 to 13. All that the past leaves to the future is how many runs of each
colour are open with one tile, two, or more (van Rijn, Takes and Vis, 2015). The sweep goes depth
first and minimises the *loss*, the worth of the tiles left out. Each layout that it finds lowers
the limit on the loss, and a memo keeps, for each state, the least loss that can still follow.

It is *thrifty* at first: it spends a joker only where a set lacks a tile, and tucks the others in
afterwards. Only if they find no room, or an opening falls short, is every use of them tried.
"""

from rummikub.solver import bits
from rummikub.solver.effort import Budget, Memo
from rummikub.solver.heap import Heap

IMPOSSIBLE = 1 << 28
_ALL_OPEN = 0o300_300_300_300
_VISITS_BEFORE_OUTLOOK = 20
_ZEROS = [0] * 65
_ONES = [1] * 65


class Sweep:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.memo = Memo()
        self.worth = _ONES[:]
        # Each by cell, or by number. `path` holds the choices that led to the cell being tried.
        self.least = _ZEROS[:]
        self.most = _ZEROS[:]
        self.for_groups = _ZEROS[:]
        self.points_from = _ZEROS[:]
        self.visits = _ZEROS[:]
        self.outlooks = _ZEROS[:]
        self.path = _ZEROS[:]
        self.best_path = _ZEROS[:]
        self.sets: list[int] = []
        self.laid = Heap()

    def run(self, least: Heap, most: Heap, opening: int, limit: int) -> int:
        """Lay all of `least` and the best of `most` in `self.sets`, worth `opening` or more.

        Returns the loss, or IMPOSSIBLE if that would be over `limit`.
        """
        self.thrifty = True
        loss = self._least_loss(least, most, 0, limit)
        if loss == IMPOSSIBLE:
            return loss
        self._lay_out()
        if self._tuck_in(most.jokers) and self._surely_opens(opening):
            return loss
        self.thrifty = False
        loss = self._least_loss(least, most, opening, limit)
        if loss != IMPOSSIBLE:
            self._lay_out()
        return loss

    def worth_of(self, heap: Heap) -> int:
        total = heap.jokers * self.worth[bits.JOKER_CELL]
        cells = heap.once
        while cells:
            cell = bits.first_cell(cells)
            total += heap.count(cell) * self.worth[cell]
            cells &= cells - 1
        return total

    def _least_loss(self, least: Heap, most: Heap, opening: int, limit: int) -> int:
        self.best_loss = IMPOSSIBLE
        misfits = most.once & ~bits.fitting(most.once, most.jokers)
        if misfits & least.once:
            return IMPOSSIBLE
        loss = self._load(least, most, misfits)
        self.memo.clear()
        self.is_scouting = False
        # Most of a big rack can be played, so a tight limit, eased as needed, saves much work.
        bound, margin = loss, 0
        while bound <= limit and bound < IMPOSSIBLE and self.best_loss == IMPOSSIBLE:
            self.limit = min(bound + margin, limit)
            self.floor = bound
            self.slack = self.limit - loss
            self.visits = _ZEROS[:]
            self.outlooks = _ZEROS[:]
            bound = loss + self._column(0, 0, most.jokers, opening, loss)
            margin = 4 * (bound - loss)
        return self.best_loss

    def _load(self, least: Heap, most: Heap, misfits: int) -> int:
        """Take in the tiles, and return the loss from those that fit no set."""
        self.budget.spend(40)
        self.optional_jokers = most.jokers - least.jokers
        loss = 0
        for number in range(12, -1, -1):
            tiles = 0
            for cell in range(number, 64, 16):
                self.least[cell] = least.count(cell)
                self.most[cell] = most.count(cell)
                if misfits >> cell & 1:
                    loss += self.most[cell] * self.worth[cell]
                    self.most[cell] = 0
                tiles += self.most[cell]
            self.points_from[number] = self.points_from[number + 1] + tiles * (number + 1)
        return loss

    def _column(self, number: int, runs: int, jokers: int, owing: int, loss: int) -> int:
        """A lower bound on the loss from this number on, counting numbers from 0.

        `runs` has three octal digits a colour: its open runs of one tile, two, and more. `jokers`
        are those neither laid nor promised to an open run. An opening is `owing` so many points.
        """
        if number == 13:
            return self._finish(jokers, owing, loss)
        if owing and owing > self._most_points(number, runs, jokers):
            return IMPOSSIBLE
        key = ((runs << 3 | jokers) << 7 | owing) << 4 | number + 1
        bound = self.memo.get(key)
        if loss + bound <= self.limit and self.thrifty:
            bound = max(bound, self._outlook(number, jokers + self._promised(number, runs)))
        if loss + bound <= self.limit:
            bound = max(bound, self._cells(number, runs, jokers, owing, loss))
            self.memo.put(key, bound)
        return bound

    def _most_points(self, number: int, runs: int, jokers: int) -> int:
        return self.points_from[number] + 13 * (jokers + self._promised(number, runs))

    def _outlook(self, number: int, jokers: int) -> int:
        """A bound for every state: the loss from here on if long runs were open in every colour.

        It takes a search of its own, so is worked out only where the sweep keeps coming back.
        """
        slot = 5 * number + jokers
        self.visits[slot] += 1
        if self.visits[slot] == _VISITS_BEFORE_OUTLOOK:
            limit, floor, was_scouting = self.limit, self.floor, self.is_scouting
            self.limit, self.floor, self.is_scouting = self.slack, 0, True
            self.outlooks[slot] = self._column(number, _ALL_OPEN, jokers, 0, 0)
            self.limit, self.floor, self.is_scouting = limit, floor, was_scouting
        return self.outlooks[slot]

    def _cells(self, number: int, runs: int, jokers: int, owing: int, loss: int) -> int:
        """Lay this number's tiles, a colour at a time."""
        self.budget.spend(1)
        # Hex digit n of `spare` is how many tiles the later colours could give to n groups.
        spare = 0
        for cell in range(48 + number, -1, -16):
            self.for_groups[cell] = spare
            shift = (cell >> 4) * 9
            owed = (runs >> shift & 7) + (runs >> shift + 3 & 7)
            copies = self.most[cell] - owed
            spare += (copies > 0) * 0x1110 + (copies > 1) * 0x1100 + (copies > 2) * 0x1000
        return self._cell(number, runs, jokers, owing, loss, 0, 0)

    def _cell(
        self, cell: int, runs: int, jokers: int, owing: int, loss: int, grouped: int, groups: int
    ) -> int:
        """Share one tile's copies among runs, groups and the rack, in every way.

        Earlier colours gave `grouped` tiles to this number's groups, and no colour over `groups`.
        """
        self.budget.steps -= 1
        number, shift = cell & 15, (cell >> 4) * 9
        ones, twos, longer = runs >> shift & 7, runs >> shift + 3 & 7, runs >> shift + 6 & 7
        least, most = self.least[cell], self.most[cell]
        jokers += self._lacking(cell, ones, twos)
        runs ^= (runs >> shift & 0o777) << shift
        bound = IMPOSSIBLE
        for in_runs in range(ones + twos, most + jokers + 1):
            # To lengthen a run is never worse than to end it and start another.
            lengthened = min(in_runs - ones - twos, longer)
            started = in_runs - ones - twos - lengthened
            if started and (number > 10 or (self.thrifty and in_runs > most and number < 10)):
                break  # Too late to finish; or led by a joker, which could as well go last.
            free = jokers - self._lacking(cell + 1, started, ones)
            if free < max(0, in_runs - most):
                break
            onward = started | ones << 3 | (twos + lengthened) << 6
            fewest = min(in_runs, most) if self.thrifty else max(0, in_runs - free)
            for real in range(min(in_runs, most), fewest - 1, -1):
                left = free - (in_runs - real)
                for in_groups in range(most - real, max(0, least - real) - 1, -1):
                    lost = (most - real - in_groups) * self.worth[cell]
                    if lost and lengthened < longer and self.thrifty:
                        break  # The tile left out could have lengthened a run.
                    if loss + lost > self.limit:
                        bound = min(bound, lost)
                        break
                    total, needed = grouped + in_groups, max(groups, in_groups)
                    if total + (self.for_groups[cell] >> 4 * needed & 15) + left < 3 * needed:
                        continue
                    self.path[cell] = in_runs | real << 3 | in_groups << 6
                    state = runs | onward << shift
                    due = max(0, owing - (in_runs + in_groups) * (number + 1))
                    if cell < 48:
                        rest = self._cell(cell + 16, state, left, due, loss + lost, total, needed)
                    else:
                        rest = self._groups(number, state, left, due, loss + lost, total, needed)
                    bound = min(bound, lost + rest)
                    if self.limit < self.floor:
                        return 0
        return bound

    def _groups(
        self, number: int, runs: int, jokers: int, owing: int, loss: int, grouped: int, groups: int
    ) -> int:
        """Make this number's groups up with jokers, and move on."""
        fewest = max(0, 3 * groups - grouped)
        bound = IMPOSSIBLE
        for added in range(fewest, (fewest if self.thrifty else jokers) + 1):
            if grouped + added not in (1, 2, 5):
                self.path[number] = self.path[number] & 0o777 | added << 9
                due = max(0, owing - added * (number + 1))
                bound = min(bound, self._column(number + 1, runs, jokers - added, due, loss))
        return bound

    def _finish(self, jokers: int, owing: int, loss: int) -> int:
        """Past 13: if this layout is the best yet, keep it and look only for better."""
        unplaced = 0 if self.thrifty else jokers
        if owing or unplaced > self.optional_jokers:
            return IMPOSSIBLE
        lost = unplaced * self.worth[bits.JOKER_CELL]
        if loss + lost <= self.limit:
            self.limit = loss + lost - 1
            if not self.is_scouting:
                self.best_loss = loss + lost
                self._remember()
        return lost

    def _remember(self) -> None:
        self.best_path = self.path[:]

    def _lacking(self, cell: int, ones: int, twos: int) -> int:
        """The jokers that short runs will need, from `cell` on, to reach three tiles."""
        return max(0, ones + twos - self.most[cell]) + max(0, ones - self.most[cell + 1])

    def _promised(self, number: int, runs: int) -> int:
        promised = 0
        for cell in range(number, 64, 16):
            promised += self._lacking(cell, runs & 7, runs >> 3 & 7)
            runs >>= 9
        return promised

    def _lay_out(self) -> None:
        self.sets = []
        for number in range(13):
            self._lay_groups(number)
        runs: list[int] = []  # Longest first, since only long runs can end.
        for cell in range(62):
            self._pass_keepers(cell, runs)
            in_runs, real = self.best_path[cell] & 7, self.best_path[cell] >> 3 & 7
            while len(runs) > in_runs:
                self.sets.append(runs.pop(0))
            while len(runs) < in_runs:
                runs.append(0)
            for place in range(in_runs):
                runs[place] += bits.ONE << cell if place >= in_runs - real else bits.JOKER
        self.laid = Heap()
        for packed in self.sets:
            self.laid.add(packed)

    def _pass_keepers(self, cell: int, runs: list[int]) -> None:
        """Let the sets that `KeepingSweep` keeps join, or leave, the open runs."""

    def _lay_groups(self, number: int) -> None:
        jokers = self.best_path[number] >> 9
        total = jokers
        wanted = 0
        for cell in range(number, 64, 16):
            total += self.best_path[cell] >> 6 & 7
            wanted = max(wanted, self.best_path[cell] >> 6 & 7)
        wanted = max(wanted, (total + 3) // 4)
        # Dealt round like cards, no group gets a colour twice or two tiles more than another.
        for group in range(wanted):
            packed, dealt = 0, 0
            for cell in range(number, 64, 16):
                for _ in range(self.best_path[cell] >> 6 & 7):
                    if dealt % wanted == group:
                        packed += bits.ONE << cell
                    dealt += 1
            for turn in range(dealt, dealt + jokers):
                if turn % wanted == group:
                    packed += bits.JOKER
            self.sets.append(packed)

    def _tuck_in(self, jokers: int) -> bool:
        """Lay spare jokers in the smallest sets, where the joker rule is least likely to mind."""
        for size in range(3, 13):
            if self.laid.jokers == jokers:
                break
            for place in range(len(self.sets)):
                packed = self.sets[place]
                has_room = size == 3 or bits.is_one_colour(packed & bits.NUMBERED)
                if has_room and bits.size(packed) == size and self.laid.jokers < jokers:
                    self.sets[place] = packed + bits.JOKER
                    self.laid.jokers += 1
        return self.laid.jokers == jokers

    def _surely_opens(self, opening: int) -> bool:
        """Whether the numbered tiles laid are worth an opening without the jokers' help."""
        if opening:
            for cell in range(bits.JOKER_CELL):
                opening -= self.laid.count(cell) * (cell % 16 + 1)
        return opening <= 0
