# cython: wraparound=False
"""The dual simplex method, with bounded variables and steepest-edge pricing.

There is a variable for each column of the matrix, and after those one for each row, which equals
the row's sum. Each has a lower and an upper bound. The `basis` has one variable for each row, and
all the others are at a bound. No solution costs less than the `objective`, which rises with each
pivot, so the method can stop early. It goes on from where it was when bounds are tightened or rows
added, which suits branch and cut.
"""

from array import array

from rummikub.solver.budget import Budget
from rummikub.solver.encoding import matrix_entries
from rummikub.solver.integer_program.matrix import Matrix

TOLERANCE = 1e-6
INFINITY = 1e30
_NOISE = 1e-10
_STEPS_A_PIVOT = 12
_VARIABLES_A_STEP = 16

_ZERO = array("d", [0])
_INTEGERS_BY_ROW = [0 for _ in range(matrix_entries.MOST_ROWS)]
_FLOATS_BY_ROW = [0.0 for _ in range(matrix_entries.MOST_ROWS)]


class Simplex:
    """Define each column and row, and `solve`. By variable:

    reduced_costs   what the objective would gain from each unit that it rose
    directions      1 if it can rise, -1 if it can fall, and 0 if it is fixed or in the basis
    pivot_row       how it bears on the variable that is leaving the basis
    """

    def __init__(self, matrix: Matrix, budget: Budget) -> None:
        self.matrix = matrix
        self.budget = budget
        self.columns, self.rows = self.matrix.columns, self.matrix.rows
        self.objective = 0.0
        variables = self.columns + matrix_entries.MOST_ROWS
        self.lower, self.upper = _ZERO * variables, _ZERO * variables
        self.values, self.reduced_costs = _ZERO * variables, _ZERO * variables
        self.directions, self.pivot_row = _ZERO * variables, _ZERO * variables
        # The basis matrix's `inverse`, row after row, and the squared length of each of those.
        self.basis = _INTEGERS_BY_ROW[:]
        self.inverse = _ZERO * (self.rows * self.rows)
        self.norms = _FLOATS_BY_ROW[:]
        # During a pivot: the inverse times the entering column, the inverse's leaving row without
        # its zeros, and the rows in which that column is not zero.
        self.pivot_column = _FLOATS_BY_ROW[:]
        self.nonzeros = _INTEGERS_BY_ROW[:]
        self.nonzero_values = _FLOATS_BY_ROW[:]
        self.changed_rows = _INTEGERS_BY_ROW[:]
        self.nonzero_count = self.changed_count = 0
        self._start_from_rows()

    def define_column(self, column: int, upper: int, cost: float) -> None:
        """Its lower bound is 0, and its `cost` may not be negative."""
        self.upper[column], self.reduced_costs[column], self.directions[column] = upper, cost, 1.0

    def define_row(self, row: int, lower: int, upper: int) -> None:
        self.lower[self.columns + row], self.upper[self.columns + row] = lower, upper

    def fill_row(self, row: int, column: int) -> None:
        """Before `solve`, bring a row up to its lower bound with a column that costs nothing."""
        self._find_nonzeros(row)
        self._exchange(row, column, False)

    def copy(self) -> "Simplex":
        other = Simplex(self.matrix, self.budget)
        other.objective, other.basis, other.norms = self.objective, self.basis[:], self.norms[:]
        for variable in range(self.columns + self.rows):
            other.lower[variable], other.upper[variable] = (
                self.lower[variable],
                self.upper[variable],
            )
            other.values[variable] = self.values[variable]
            other.reduced_costs[variable] = self.reduced_costs[variable]
            other.directions[variable] = self.directions[variable]
        other.inverse[:] = self.inverse
        self.budget.spend(4 * self._steps_of_a_pivot())
        return other

    def tighten(self, variable: int, lower: float, upper: float) -> None:
        self.lower[variable], self.upper[variable] = lower, upper
        direction = self.directions[variable]
        if direction:
            self._find_pivot_column(variable)
            change = (lower if direction > 0 else upper) - self.values[variable]
            self._move(variable, change)
            self.objective += change * self.reduced_costs[variable]
            self.directions[variable] = direction if lower < upper else 0.0

    def add_row(self, lower: int, upper: int) -> None:
        """Take in the entries that have been added to the matrix, as one more row."""
        self.matrix.close_rows(self.rows + 1)
        row, inverse = self.rows, self.inverse
        self.rows += 1
        self.inverse = _ZERO * (self.rows * self.rows)
        variable, start = self.columns + row, row * self.rows
        self.define_row(row, lower, upper)
        self._add_to_pivot_row(row, 1.0)
        for other in range(self.columns):
            self.values[variable] += self.pivot_row[other] * self.values[other]
        for other in range(row):
            factor = self.pivot_row[self.basis[other]]
            for index in range(row):
                self.inverse[other * self.rows + index] = inverse[other * row + index]
                self.inverse[start + index] += factor * inverse[other * row + index]
        self.inverse[start + row], self.basis[row], self.norms[row] = -1.0, variable, 0.0
        for index in range(start, start + self.rows):
            self.norms[row] += self.inverse[index] * self.inverse[index]
        self._update_reduced_costs(0.0)

    def solve(self, limit: float) -> bool:
        """Whether some `values` are within all bounds and cost `limit` at most."""
        while self.objective <= limit:
            # Step 1. Choose a variable that is out of bounds, to leave the basis.
            row = self._leaving_row()
            if row < 0:
                return True
            self.budget.spend(self._steps_of_a_pivot())
            leaving = self.basis[row]
            is_above = self.values[leaving] > self.upper[leaving]

            # Step 2. Of the variables that can bring it back, choose the one that costs least.
            self._find_nonzeros(row)
            for index in range(self.nonzero_count):
                factor = self.nonzero_values[index]
                self._add_to_pivot_row(self.nonzeros[index], factor if is_above else -factor)
            entering = self._entering_variable()
            if entering < 0:
                self.objective = INFINITY
                break

            # Step 3. Exchange them.
            cost = self.reduced_costs[entering]
            self._update_reduced_costs(cost / self.pivot_row[entering])
            self.objective += cost * self._exchange(row, entering, is_above)
        return False

    def _start_from_rows(self) -> None:
        for row in range(self.rows):
            self.basis[row], self.norms[row] = self.columns + row, 1.0
            self.inverse[row * self.rows + row] = -1.0

    def _steps_of_a_pivot(self) -> int:
        return _STEPS_A_PIVOT + self.columns // _VARIABLES_A_STEP

    def _leaving_row(self) -> int:
        best, most = -1, 0.0
        for row in range(self.rows):
            variable = self.basis[row]
            value = self.values[variable]
            excess = max(self.lower[variable] - value, value - self.upper[variable]) - TOLERANCE
            if excess * abs(excess) > most * self.norms[row]:
                best, most = row, excess * excess / self.norms[row]
        return best

    def _find_nonzeros(self, row: int) -> None:
        count, start = 0, row * self.rows
        for index in range(self.rows):
            value = self.inverse[start + index]
            self.nonzeros[count], self.nonzero_values[count] = index, value
            count += abs(value) > _NOISE
        self.nonzero_count = count

    def _add_to_pivot_row(self, row: int, factor: float) -> None:
        self.pivot_row[self.columns + row] = -factor
        for index in range(self.matrix.row_starts[row], self.matrix.row_starts[row + 1]):
            self.pivot_row[self.matrix.row_columns[index]] += factor * self.matrix.row_values[index]

    def _entering_variable(self) -> int:
        """The ratio test. Returns -1 if no variable can help, and so there is no solution."""
        best, least = -1, INFINITY
        for variable in range(self.columns + self.rows):
            effect = self.pivot_row[variable] * self.directions[variable]
            cost = abs(self.reduced_costs[variable])
            if cost < least * effect and effect > TOLERANCE:
                best, least = variable, cost / effect
        return best

    def _update_reduced_costs(self, ratio: float) -> None:
        """Also clears the `pivot_row`."""
        for variable in range(self.columns + self.rows):
            self.reduced_costs[variable] -= ratio * self.pivot_row[variable]
            self.pivot_row[variable] = 0.0

    def _exchange(self, row: int, entering: int, to_upper: bool) -> float:
        """Take a row's variable to a bound, and out of the basis. Returns how the other moved."""
        leaving = self.basis[row]
        bound = self.upper[leaving] if to_upper else self.lower[leaving]
        self._find_pivot_column(entering)
        change = (self.values[leaving] - bound) / self.pivot_column[row]
        self._move(entering, change)
        self.values[leaving] = bound
        if self.lower[leaving] < self.upper[leaving]:
            self.directions[leaving] = -1.0 if to_upper else 1.0
        self.basis[row], self.directions[entering] = entering, 0.0
        self._update_inverse(row)
        return change

    def _find_pivot_column(self, variable: int) -> None:
        for row in range(self.rows):
            self.pivot_column[row] = 0.0
        if variable >= self.columns:
            self._add_to_pivot_column(variable - self.columns, -1.0)
            return
        index = self.matrix.newest[variable]
        while index:
            entry = self.matrix.entries[index]
            self._add_to_pivot_column(matrix_entries.row(entry), matrix_entries.value(entry))
            index = matrix_entries.next_in_column(entry)

    def _add_to_pivot_column(self, index: int, factor: float) -> None:
        for row in range(self.rows):
            self.pivot_column[row] += factor * self.inverse[row * self.rows + index]

    def _move(self, variable: int, change: float) -> None:
        """Change the variable of the `pivot_column`, and those of the basis to match."""
        self.values[variable] += change
        count = 0
        for row in range(self.rows):
            self.changed_rows[count] = row
            count += abs(self.pivot_column[row]) > _NOISE
        self.changed_count = count
        for changed in range(count):
            row = self.changed_rows[changed]
            self.values[self.basis[row]] -= change * self.pivot_column[row]

    def _update_inverse(self, pivot: int) -> None:
        """Gauss-Jordan elimination, on the entries that it can change."""
        scale = 1.0 / self.pivot_column[pivot]
        for index in range(self.nonzero_count):
            self.nonzero_values[index] *= scale
            self.inverse[pivot * self.rows + self.nonzeros[index]] = self.nonzero_values[index]
        self.norms[pivot] *= scale * scale
        for changed in range(self.changed_count):
            row = self.changed_rows[changed]
            if row != pivot:
                factor, start, product = self.pivot_column[row], row * self.rows, 0.0
                for index in range(self.nonzero_count):
                    place, value = start + self.nonzeros[index], self.nonzero_values[index]
                    product += self.inverse[place] * value
                    self.inverse[place] -= factor * value
                norm = self.norms[row] + factor * (factor * self.norms[pivot] - 2 * product)
                self.norms[row] = max(norm, _NOISE)
