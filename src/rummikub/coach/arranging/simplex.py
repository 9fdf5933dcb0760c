"""The revised primal simplex method, for packing problems whose columns are generated as needed.

The solver's dual simplex method will not do here: it must be given every column at the start.
"""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from random import Random
from typing import Generic, Protocol, TypeVar

from rummikub.solver import TooHardError

TOLERANCE = 1e-6
_NOISE = 1e-12
_SMALLEST_PIVOT = 1e-6
_PERTURBATION = 1e-6
"""Each capacity is raised by a different tiny amount, so that the method cannot cycle."""


class Column(Protocol):
    @property
    def uses(self) -> Sequence[int]:
        """The index of each resource that it takes, once for each unit."""


_Column = TypeVar("_Column", bound=Column)


class Simplex(Generic[_Column]):
    """Maximises the value of the columns chosen, in any fractions, within the capacities.

    Values may change between calls of `maximise`, which then goes on from the last solution. After
    `most_pivots` in all, it raises TooHardError.
    """

    def __init__(self, capacities: Sequence[int], most_pivots: float = inf) -> None:
        size, rng = len(capacities), Random(0)
        self._basis: list[_Column | None] = [None] * size  # None is a slack
        self._amounts = [capacity + _PERTURBATION * (1 + rng.random()) for capacity in capacities]
        self._inverse = [[0.0] * at + [1.0] + [0.0] * (size - at - 1) for at in range(size)]
        self._prices = [0.0] * size
        self._pivots, self._most_pivots = 0, most_pivots

    def maximise(
        self,
        value_of: Callable[[_Column], float],
        candidates: Callable[[Sequence[float]], Sequence[_Column]],
    ) -> dict[_Column, float]:
        """How much of each column is chosen.

        Given a price for each resource, `candidates` lists columns to try, best first. If any
        column is worth more than it costs, one such must be among them.
        """
        self._prices = [0.0] * len(self._basis)
        for column, row in zip(self._basis, self._inverse, strict=True):
            if column is not None:
                _add(self._prices, value_of(column), enumerate(row))
        while True:
            pivots = self._pivots
            for column in candidates(self._prices):
                self._enter_if_profitable(column, column.uses, value_of(column))
            for resource in range(len(self._basis)):
                self._enter_if_profitable(None, (resource,), 0)
            if self._pivots == pivots:
                chosen = zip(self._basis, self._amounts, strict=True)
                return {column: amount for column, amount in chosen if column is not None}

    def _enter_if_profitable(
        self, column: _Column | None, uses: Sequence[int], value: float
    ) -> None:
        profit = value - sum(map(self._prices.__getitem__, uses))
        if profit < TOLERANCE:
            return
        if self._pivots >= self._most_pivots:
            raise TooHardError
        inverse, amounts = self._inverse, self._amounts
        sums = map(sum, zip(*[[row[used] for row in inverse] for used in uses], strict=True))
        rates = {at: rate for at, rate in enumerate(sums) if abs(rate) > _NOISE}
        limits = ((amounts[at] / rate, at) for at, rate in rates.items() if rate > _SMALLEST_PIVOT)
        amount, leaving = min(limits)
        pivot = rates.pop(leaving)
        inverse[leaving] = [entry / pivot for entry in inverse[leaving]]
        entries = [(at, entry) for at, entry in enumerate(inverse[leaving]) if abs(entry) > _NOISE]
        for at, rate in rates.items():
            _add(inverse[at], -rate, entries)
            amounts[at] -= rate * amount
        _add(self._prices, profit, entries)
        self._basis[leaving], amounts[leaving] = column, amount
        self._pivots += 1


def _add(vector: list[float], factor: float, entries: Iterable[tuple[int, float]]) -> None:
    for at, entry in entries:
        vector[at] += factor * entry
