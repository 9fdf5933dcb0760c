# cython: wraparound=False
"""A position as a linear program. Each column counts something:

    a candidate    how many times the final table has that set
    `left_out`     how many copies of a tile stay on the rack
    `broken`       how many copies of an old set are broken
    `stand_in`     with candidates that are only patterns, how many jokers stand for a tile

Each row is a condition:

    for a tile       its copies in sets, and those left out, are all that are available
    for an old set   the sets that keep it, and its copies broken, are at least as many as it had
    `crowded_row`    in the cases of `candidates` that have a crowded run, there is just one
    `_TOTAL_ROW`     an opening has its points, or when tidying, no more is lost than must be

Under `play_on`, an opening has columns of its own, for sets from the rack alone. It also has a row
for their points, and one for each rack tile, which cannot be both in them and left out.

The rules on jokers are not here: `cuts` adds them as they are needed.
"""

from rummikub.solver.encoding import bits, memo_keys, set_rules
from rummikub.solver.encoding.bits import Word
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.integer_program import candidates
from rummikub.solver.integer_program.candidates import Candidates
from rummikub.solver.integer_program.matrix import Matrix
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.question import Question

UNBOUNDED = 1 << 20

_PERTURBATION = 1e-5
"""Each column costs a different tiny amount, or nearly every pivot would tie."""
_WEIGHT_OF_A_JOKER_IN_A_LONG_RUN = 50
_TILES = bits.JOKER_TILE + 1
_TOTAL_ROW = _TILES
_MOST_TIMES = bits.MOST_COPIES + bits.MOST_JOKERS
_ENTRIES_A_COLUMN = 5
_ZERO_BY_SET = [0 for _ in range(bits.MOST_SETS)]


class Model:
    """The plays that lay all of `required` and none but `available`, the table included."""

    def __init__(
        self, question: Question, required: TileCounts, available: TileCounts, sets: Candidates
    ) -> None:
        self.question = question
        self.rule = self.question.rule
        self.available = available
        self.optional = self.available.minus(required)
        self.rack = self.available.minus(self.question.table)
        self.candidates = sets
        self.openings = self._list_openings()
        self.old_sets = self.rule.distinct_old_sets()
        # Where each kind of column and of row begins.
        self.first_left_out = self.candidates.count
        self.first_broken = self.first_left_out + bits.count(self.optional.kinds())
        self.first_opening = self.first_broken + bits.count(self.old_sets)
        self.first_stand_in = self.first_opening + (self.openings.count if self.openings else 0)
        self.columns = self.first_stand_in + bits.JOKER_TILE * self.candidates.has_patterns
        self.crowded_row = _TOTAL_ROW + 1 + bits.count(self.old_sets)
        self.has_crowded_run = self.candidates.case >= candidates.CROWDED
        self.opening_row = self.crowded_row + self.has_crowded_run
        # By old set, the column for it as it stands.
        self.old_columns = _ZERO_BY_SET[:]

    def left_out(self, cell: int) -> int:
        return self.first_left_out + bits.rank(self.optional.kinds(), cell)

    def row_of_broken(self, column: int) -> int:
        return _TOTAL_ROW + 1 + column - self.first_broken

    def for_least_loss(self) -> Simplex:
        matrix = self._matrix()
        for column in range(self.candidates.count if self.question.points_due else 0):
            matrix.add(_TOTAL_ROW, column, self._value(self.candidates.sets[column]))
        program = self._program(matrix, 1, 0)
        program.define_row(_TOTAL_ROW, self.question.points_due, UNBOUNDED)
        return program

    def for_fewest_broken(self, most_loss: int) -> Simplex:
        matrix = self._matrix()
        cells = self.optional.kinds()
        while cells:
            cell = bits.first(cells)
            cells = bits.without_first(cells)
            matrix.add(_TOTAL_ROW, self.left_out(cell), self.question.worth[cell])
        program = self._program(matrix, 0, 1)
        program.define_row(_TOTAL_ROW, 0, most_loss)
        return program

    def _list_openings(self) -> Candidates | None:
        opening = self.question.own_opening
        if opening is None:
            return None
        sets = Candidates(opening.rule, opening.opening_tiles(self.rack), self.rack)
        sets.make_list(candidates.SHORT, False)
        return sets

    def _matrix(self) -> Matrix:
        columns = self.columns
        self.question.budget.spend(columns)
        matrix = Matrix(columns, _ENTRIES_A_COLUMN * columns)
        for column in range(self.candidates.count):
            packed, old = self.candidates.sets[column], self.candidates.keeps[column]
            matrix.add_ones(bits.by_tile(packed), column)
            if packed & bits.JOKERS:
                matrix.add(bits.JOKER_TILE, column, bits.jokers_in(packed))
            if self.has_crowded_run and self.candidates.is_crowded(packed):
                matrix.add(self.crowded_row, column, 1)
            if old != candidates.NO_OLD_SET:
                matrix.add(_TOTAL_ROW + 1 + bits.rank(self.old_sets, old), column, 1)
                if packed == self.rule.old_sets[old]:
                    self.old_columns[old] = column
        for index in range(bits.count(self.old_sets)):
            matrix.add(_TOTAL_ROW + 1 + index, self.first_broken + index, 1)
        for tile in range(_TILES):
            if self.optional.count(bits.cell_of(tile)):
                matrix.add(tile, self.left_out(bits.cell_of(tile)), 1)
        for tile in range(self.columns - self.first_stand_in):
            matrix.add(tile, self.first_stand_in + tile, -1)
            matrix.add(bits.JOKER_TILE, self.first_stand_in + tile, 1)
        if self.openings is not None:
            self._add_openings(matrix, self.openings)
        return matrix

    def _add_openings(self, matrix: Matrix, openings: Candidates) -> None:
        for index in range(openings.count):
            packed, column = openings.sets[index], self.first_opening + index
            matrix.add(self.opening_row, column, self._value(packed))
            if packed & bits.JOKERS:
                matrix.add(self._rack_row(bits.JOKER_CELL), column, bits.jokers_in(packed))
            cells = packed & bits.NUMBERED
            while cells:
                matrix.add(self._rack_row(bits.first(cells)), column, 1)
                cells = bits.without_first(cells)
        cells = self.optional.kinds()
        while cells:
            matrix.add(self._rack_row(bits.first(cells)), self.left_out(bits.first(cells)), 1)
            cells = bits.without_first(cells)

    def _rack_row(self, cell: int) -> int:
        return self.opening_row + 1 + bits.rank(self.rack.kinds(), cell)

    def _value(self, packed: Word) -> int:
        return set_rules.best_value(packed, self.rule.past_13)

    def _program(self, matrix: Matrix, cost_of_loss: int, cost_of_breaking: int) -> Simplex:
        opening = self.question.own_opening
        matrix.close_rows(self.opening_row if opening is None else self._rack_row(bits.CELLS - 1))
        program = Simplex(matrix, self.question.budget)
        for column in range(matrix.columns):
            program.define_column(column, _MOST_TIMES, self._tie_breaking_cost(column))
        for tile in range(_TILES):
            cell = bits.cell_of(tile)
            program.define_row(tile, self.available.count(cell), self.available.count(cell))
            if self.optional.count(cell):
                cost = cost_of_loss * self.question.worth[cell] + _perturbation(tile)
                program.define_column(self.left_out(cell), self.optional.count(cell), cost)
            if opening is not None and self.rack.count(cell):
                program.define_row(self._rack_row(cell), 0, self.rack.count(cell))
        if self.has_crowded_run:
            program.define_row(self.crowded_row, 1, 1)
        if opening is not None:
            program.define_row(self.opening_row, opening.points_due, UNBOUNDED)
        self._start_from_old_table(program, cost_of_breaking)
        return program

    def _tie_breaking_cost(self, column: int) -> float:
        """It saves pivots to prefer rack tiles, and to avoid the many long runs with jokers."""
        packed = self.candidates.sets[column] if column < self.candidates.count else 0
        weight = bits.size(packed & ~self.rack.once)
        if bits.size(packed) >= 2 * set_rules.SMALLEST_SET:
            weight += _WEIGHT_OF_A_JOKER_IN_A_LONG_RUN * bits.jokers_in(packed)
        return _perturbation(column) + _PERTURBATION * weight

    def _start_from_old_table(self, program: Simplex, cost_of_breaking: int) -> None:
        """So a simple play takes few pivots."""
        old_sets = self.old_sets
        for index in range(bits.count(old_sets)):
            old, row = bits.first(old_sets), _TOTAL_ROW + 1 + index
            old_sets = bits.without_first(old_sets)
            copies = self.rule.copies_of(self.rule.old_sets[old])
            cost = cost_of_breaking + _perturbation(index)
            program.define_column(self.first_broken + index, copies, cost)
            program.define_column(self.old_columns[old], _MOST_TIMES, 0.0)
            program.define_row(row, copies, UNBOUNDED)
            program.fill_row(row, self.old_columns[old])


def _perturbation(index: int) -> float:
    return _PERTURBATION * (1.0 + memo_keys.slot_for(memo_keys.combine(index, 1), 65536) / 65536.0)
