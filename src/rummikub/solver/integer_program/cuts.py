# cython: wraparound=False
"""The rules on jokers as rows of the linear program, each added only once a solution breaks it.

Each cut is for a `mask` of table jokers, and says that the final sets *supply* what those *demand*
(Hall's theorem):

- Each joker needs a place in a set where it is permitted.
- Under `from_rack`, some of them are `bound`: they count only where they have not left home, but
  as many as can be bought need no place.
- Under `locked`, the mask is of homes. Each that cannot be bought out needs a set that holds it.

A cut rests on a `Draft` of what is played and what stands, so it holds in one branch only.
"""

from rummikub.solver.encoding import bits, joker_masks, matrix_entries
from rummikub.solver.encoding.bits import Word
from rummikub.solver.integer_program import model, simplex
from rummikub.solver.integer_program.node import Node
from rummikub.solver.jokers.draft import Draft

_HOLDERS = -1
"""In place of the `bound` jokers, for a cut of the last kind."""
_LEAST_SHORTFALL = 0.01
_STEPS_A_COLUMN = 2
_MOST_IN_USE = matrix_entries.MOST_ROWS + bits.MOST_JOKERS  # In the basis, or fixed by a branch
_ZERO_BY_SET = [0 for _ in range(_MOST_IN_USE)]
_NO_TILES_BY_SET = [0 for _ in range(_MOST_IN_USE)]
_NO_AMOUNT_BY_SET = [0.0 for _ in range(_MOST_IN_USE)]


class Cuts:
    """Those of one node. `mask` and `bound` are of the one that was last found."""

    def __init__(self, node: Node, forms: tuple[int, ...]) -> None:
        self.node = node
        self.forms = forms
        self.rule, self.program = self.node.rule, self.node.program
        self.candidates = self.node.model.candidates
        # The solution's sets with jokers, their terms, and how many times it has each.
        self.count = 0
        self.sets, self.terms = _NO_TILES_BY_SET[:], _ZERO_BY_SET[:]
        self.amounts = _NO_AMOUNT_BY_SET[:]

    def find_violated(self, draft: Draft) -> bool:
        """Find the cut that the solution falls furthest short of. Returns whether there is one."""
        self._prepare(draft)
        self.mask, self.shortfall = 0, _LEAST_SHORTFALL
        for mask in range(1, 1 << self.rule.jokers):
            if self.rule.locks_sets and mask < 1 << self.rule.purchases.home_count:
                self._consider(mask, _HOLDERS)
            bound = mask if self.rule.must_be_bought else 0
            self._consider(mask, bound)
            while bound:
                bound = bound - 1 & mask  # The next smaller subset
                self._consider(mask, bound)
        return self.mask != 0

    def add(self) -> None:
        program, demand = self.program, self._demand(self.mask, self.bound)
        program.budget.spend(_STEPS_A_COLUMN * self.candidates.count)
        for column in range(self.candidates.count):
            packed = self.candidates.sets[column]
            if packed & bits.JOKERS:
                terms = 0 if self.bound == _HOLDERS else self.rule.terms(packed, self.draft)
                supply = self._supply(self.mask, self.bound, packed, terms)
                if supply:
                    program.matrix.add(program.rows, column, supply)
        program.add_row(demand, model.UNBOUNDED)

    def _prepare(self, draft: Draft) -> None:
        self.draft, self.count = draft, 0
        for column in self.node.with_jokers:
            self.sets[self.count] = self.candidates.sets[column]
            self.terms[self.count] = self.rule.terms(self.sets[self.count], draft)
            self.amounts[self.count] = self.program.values[column]
            self.count += 1
        self.program.budget.spend(self.count << self.rule.jokers >> 1)
        self.buyable = 0  # A bit for each mask of jokers that can be bought at once
        for mask in range(1 << self.rule.jokers if self.rule.must_be_bought else 0):
            self.buyable |= self.rule.purchases.can_buy(mask, draft.played) << mask

    def _consider(self, mask: int, bound: int) -> None:
        shortfall: float = self._demand(mask, bound)
        for index in range(self.count):
            supply = self._supply(mask, bound, self.sets[index], self.terms[index])
            shortfall -= supply * self.amounts[index]
        if shortfall > self.shortfall + simplex.TOLERANCE:
            self.mask, self.bound, self.shortfall = mask, bound, shortfall

    def _demand(self, mask: int, bound: int) -> int:
        """For homes, this also tells `purchases` which sets `_supply` is to count as holders."""
        if bound == _HOLDERS:
            return self.rule.purchases.holders_needed(mask, self.draft.played, self.forms)
        least = bits.count(mask)
        for bought in range(joker_masks.MASKS if bound else 0):
            if bits.has(self.buyable, bought):
                least = min(least, bits.count(mask & ~(bought & bound)))
        return least

    def _supply(self, mask: int, bound: int, packed: Word, terms: int) -> int:
        if bound == _HOLDERS:
            return self.rule.purchases.is_holder(packed)
        jokers, permitted = bits.jokers_in(packed), mask & joker_masks.permitted(terms)
        left, due = joker_masks.left(terms), joker_masks.rack_jokers_due(terms)
        staying = min(jokers, bits.count(permitted & ~left))
        if due > self.draft.played.jokers:
            return staying
        return max(staying, min(jokers - due, bits.count(permitted & ~(left & bound))))
