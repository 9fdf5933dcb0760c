"""Of equally good plays, and all their legal tables, one that breaks the fewest sets."""

from rummikub.solver import bits, placing, sweep
from rummikub.solver.effort import Budget, TooHardError
from rummikub.solver.heap import Heap
from rummikub.solver.joker_rule import JokerRule
from rummikub.solver.keeping import KeepingSweep
from rummikub.solver.rebuild import Rebuild
from rummikub.solver.sweep import Sweep


class Tidying:
    """Holds the tidiest legal play so far, so that there is an answer when the budget runs out."""

    def __init__(self, rule: JokerRule, table: Heap, budget: Budget) -> None:
        self.rule = rule
        self.table = table
        self.budget = budget
        self.keeping = KeepingSweep(self.rule.formers, budget)
        self.broken = sweep.IMPOSSIBLE
        self.refused: list[tuple[int, Heap]] = []

    def offer(self, played: Heap, sets: list[int]) -> bool:
        """Take this table if it is the tidiest yet. Returns whether it is legal."""
        if not self.rule.allows(sets, played, Heap()):
            return False
        broken = placing.count_broken(self.rule.formers, sets)
        if broken < self.broken:
            self.broken, self.played, self.sets = broken, played, sets
        return True

    def consider(self, played: Heap) -> None:
        """Offer the tidiest table for these tiles, if it happens to obey the joker rule."""
        try:
            broken = self.keeping.fewest_broken(self.table.plus(played), self.broken - 1)
        except TooHardError:
            if self.keeping.lay_out_best_so_far():
                self.offer(played, self.keeping.sets)
            raise
        if broken < self.broken and not self.offer(played, self.keeping.sets):
            self.refused.append((broken, played))

    def mend(self) -> None:
        """Search set by set wherever the joker rule refused a tidier table than the one held."""
        if not self.refused:
            return
        rebuild = Rebuild(self.rule, self.table, self.budget)
        for breaks in range(self.broken):
            for fewest, played in self.refused:
                sets = rebuild.within(played, breaks) if fewest <= breaks else None
                if sets is not None:
                    self.offer(played, sets)
                    return

    def settle(self) -> None:
        """With no steps left to be thorough, leave the jokers where they can stay, and tidy."""
        tiles = self.table.plus(self.played)
        guide = Sweep(self.budget)
        homes = []
        for former in self.rule.formers:
            if former & bits.JOKERS:
                tiles.remove(former)
                if guide.run(tiles, tiles, 0, 0) == 0:
                    homes.append(former)
                else:
                    tiles.add(former)
        self._tidy_around([packed for packed in self.sets if packed & bits.JOKERS])
        self._tidy_around(homes)

    def _tidy_around(self, fixed: list[int]) -> None:
        rest = self.table.plus(self.played)
        for packed in fixed:
            rest.remove(packed)
        self.keeping.fewest_broken(rest, len(self.rule.formers))
        self.offer(self.played, fixed + self.keeping.sets)
