"""What each way of branching has gained so far, so that those that settle nothing are put off."""

_PRIOR = (4, 2.0)
"""The tries and their total gain with which each starts, lest one try decide too much."""

Subject = tuple[int, int, int]
"""What a `Branching` counts: its `column`, `jokers` and `gap`."""


class Pseudocosts:
    """A gain is a share of the rise in cost that would end a branch, and so is 1 at most."""

    def __init__(self) -> None:
        self.totals: dict[Subject, tuple[int, float]] = {}

    def record(self, subject: Subject, gain: float) -> None:
        tries, gains = self.totals.get(subject, _PRIOR)
        self.totals[subject] = (tries + 1, gains + gain)

    def expected_gain(self, subject: Subject) -> float:
        tries, gains = self.totals.get(subject, _PRIOR)
        return gains / tries
