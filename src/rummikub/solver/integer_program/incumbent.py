"""The best play found so far, and the costs that are still worth searching for."""

from rummikub.solver.question import Proposal

_SLACK = 0.01
"""More than the sum of the tiny amounts that `Model` adds to the costs, to break ties."""


class Incumbent:
    """No play costs less than `bound`, and only one that costs `limit` at most is of interest."""

    def __init__(self, bound: int, limit: int) -> None:
        self.bound, self.limit = bound, limit
        self.best: Proposal | None = None

    def is_proved(self) -> bool:
        return self.bound > self.limit

    def cutoff(self) -> float:
        """A linear program that costs more has no play of interest."""
        return self.limit + _SLACK

    def raise_bound(self, cost: float) -> None:
        self.bound = max(self.bound, int(cost + 1 - _SLACK))

    def improve(self, play: Proposal, cost: float) -> None:
        self.best, self.limit = play, int(cost + 0.5) - 1
