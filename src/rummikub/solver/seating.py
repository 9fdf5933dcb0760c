"""Any legal table for given tiles, or proof that the joker rule allows none.

Each joker of the table is tried in every set where the rule lets it sit. The sweep says whether
the other tiles can still be laid, and once the jokers are seated, lays them.
"""

from rummikub.solver import bits
from rummikub.solver.effort import Budget
from rummikub.solver.heap import Heap
from rummikub.solver.joker_rule import JokerRule
from rummikub.solver.sweep import Sweep

# Short sets nearly always do, and are far fewer.
_LONGEST_BY_ROUND = (3, 4, 5, 13)


class Seating:
    def __init__(self, rule: JokerRule, table: Heap, played: Heap, budget: Budget) -> None:
        self.rule = rule
        self.played = played
        self.budget = budget
        self.sweep = Sweep(budget)
        self.everything = self.played.plus(table)
        self.unplaced = self.everything.copy()
        self.sets: list[int] = []
        self.fits: dict[int, bool] = {}
        self.sitters: dict[int, int] = {}
        self.seats: list[list[int]] = [[], [], [], []]
        self.failures = [0] * 4

    def find(self) -> list[int] | None:
        self._list_groups()
        for longest in _LONGEST_BY_ROUND:
            for cell in range(64):
                if cell & 15 <= 10:
                    self._list_runs(cell, [0], longest)
            for seats in self.seats:
                seats.sort(key=self.plainness)
            if self._seat((1 << self.rule.jokers) - 1, self.played.jokers):
                return self.sets
        return None

    def plainness(self, packed: int) -> int:
        """Former sets come first, and then those with few tiles and few jokers."""
        return 0 if packed in self.rule.formers else bits.size(packed) + 4 * bits.jokers_in(packed)

    def _list_groups(self) -> None:
        for number in range(13):
            column = self.everything.once & bits.COLUMN << number
            real = column
            while True:
                for size in range(max(3, bits.count(real) + 1), 5):
                    self._list(real + bits.JOKER * (size - bits.count(real)))
                if not real:
                    break
                real = real - 1 & column

    def _list_runs(self, cell: int, stages: list[int], longest: int) -> None:
        """List the runs that grow on into `cell`. `stages` holds the run so far at each length."""
        size = len(stages) - 1
        packed = stages[size]
        if size >= 3 and bits.jokers_in(packed):
            self._list(packed)
        # If a long run can be laid, then so can the two runs that it splits into.
        if size < longest and cell & 15 < 13 and (size < 5 or self._fits(stages[size - 2])):
            self.budget.spend(1)
            for tile in (bits.ONE << cell, bits.JOKER):
                if self.everything.holds(packed + tile):
                    self._list_runs(cell + 1, [*stages, packed + tile], longest)

    def _list(self, packed: int) -> None:
        if packed in self.sitters or not self.everything.holds(packed):
            return
        self.unplaced.remove(packed)
        sitters = self.rule.sitters(packed, [packed], self.played, self.unplaced)
        self.unplaced.add(packed)
        self.sitters[packed] = sitters
        may_be_escorted = self.played.jokers and bits.jokers_in(packed) > 1
        for joker in range(self.rule.jokers):
            if sitters >> (joker if may_be_escorted else joker + 4) & 1:
                self.seats[joker].append(packed)

    def _fits(self, packed: int) -> bool:
        """Whether any layout at all has this set."""
        if packed not in self.fits:
            rest = self.everything.copy()
            rest.remove(packed)
            self.fits[packed] = self.sweep.run(rest, rest, 0, 0) == 0
        return self.fits[packed]

    def _seat(self, waiting: int, from_rack: int) -> bool:
        """Seat the `waiting` jokers of the table, one bit each, beside so many from the rack."""
        if self.sweep.run(self.unplaced, self.unplaced, 0, 0):
            return False
        if self.rule.allows(self.sets + self.sweep.sets, self.played, Heap()):
            self.sets += self.sweep.sets
            return True
        if not waiting:
            return self._keep_a_twin()
        joker = self._hardest(waiting)
        for packed in self.seats[joker]:
            if self.unplaced.holds(packed) and self._fits(packed):
                self._lay(packed)
                if self._share(packed, joker, waiting, from_rack):
                    return True
                self._take_back(packed)
        self.failures[joker] += 1
        return False

    def _share(self, packed: int, joker: int, waiting: int, from_rack: int) -> bool:
        """Go on with each party of jokers, this one among them, that could sit in this set."""
        sitters = self.rule.sitters(packed, self.sets, self.played, self.unplaced)
        for party in range(1, 16):
            escorts = bits.jokers_in(packed) - bits.count(party)
            willing = waiting & (sitters if escorts else sitters >> 4)
            is_party = party >> joker & 1 and not party & ~willing and 0 <= escorts <= from_rack
            if is_party and self._seat(waiting ^ party, from_rack - escorts):
                return True
        return False

    def _keep_a_twin(self) -> bool:
        """A joker may hang on a former set if another like it still stands, so make one stand."""
        for former in self.rule.formers:
            is_lacking = self.sets.count(former) < self.rule.formers.count(former)
            if is_lacking and self.unplaced.holds(former) and self._is_hung_on(former):
                self._lay(former)
                if self._seat(0, 0):
                    return True
                self._take_back(former)
        return False

    def _is_hung_on(self, former: int) -> bool:
        return True in [bits.holds(packed, former + bits.JOKER) for packed in self.sets]

    def _hardest(self, waiting: int) -> int:
        """The joker with the fewest seats, for the number of times that it has found none."""
        hardest, least = 0, 1 << 30
        for joker in range(self.rule.jokers):
            ease = len(self.seats[joker]) // (1 + self.failures[joker])
            if waiting >> joker & 1 and ease < least:
                hardest, least = joker, ease
        return hardest

    def _lay(self, packed: int) -> None:
        self.sets.append(packed)
        self.unplaced.remove(packed)

    def _take_back(self, packed: int) -> None:
        self.sets.pop()
        self.unplaced.add(packed)
