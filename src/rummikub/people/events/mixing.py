"""Swapping players between tables until as few as possible meet again: a tabu search.

Players are numbered from 0 here. `met[a][b]` is how often two have shared a table.
"""

from collections.abc import Sequence
from math import inf
from random import Random

Met = Sequence[dict[int, int]]

_STEPS_PER_PLAYER = 40
_MOST_SWAPS_TRIED = 300_000
_TABU_STEPS = (1, 4)


def repeats_in(tables: Sequence[Sequence[int]], met: Met) -> int:
    """A pair who have met twice before count twice."""
    return sum(met[a].get(b, 0) for table in tables for a in table for b in table) // 2


def mixed(
    start: Sequence[Sequence[int]], met: Met, cost_at_three: Sequence[float], rng: Random
) -> list[list[int]]:
    """The cheapest seating found. A repeat costs 1, and each player has a cost at a three.

    `start` must have the cheapest players at its threes, so that no repeat means no better.
    """
    search = _Search(start, met, cost_at_three)
    least_possible = search.cost - repeats_in(start, met)
    best, lowest = [list(table) for table in start], search.cost
    for step in range(min(_STEPS_PER_PLAYER * len(met), _MOST_SWAPS_TRIED // len(met))):
        if lowest <= least_possible or len(start) == 1:
            break
        search.swap_someone(step, rng)
        if search.cost < lowest:
            best, lowest = [list(table) for table in search.tables], search.cost
    return best


class _Search:
    def __init__(
        self, start: Sequence[Sequence[int]], met: Met, cost_at_three: Sequence[float]
    ) -> None:
        self.tables = [list(table) for table in start]
        self._met = met
        self._table_of = {player: at for at, table in enumerate(start) for player in table}
        self._tabu_until = [0] * len(met)
        # What each player would cost at each table, as it is now.
        self._costs = [[cost * (len(table) == 3) for table in start] for cost in cost_at_three]
        self.cost = repeats_in(start, met) + sum(
            self._costs[player][at] for player, at in self._table_of.items()
        )
        self._repeats = [0] * len(met)
        for player, at in self._table_of.items():
            self._count(player, at, +1)

    def swap_someone(self, step: int, rng: Random) -> None:
        """Makes the best swap for a player who has a repeat, even if it is for the worse."""
        costs, table_of = self._costs, self._table_of
        repeating = [player for player, repeats in enumerate(self._repeats) if repeats]
        one = rng.choice(repeating or range(len(costs)))
        here, own_costs, own_met = table_of[one], costs[one], self._met[one]
        least, partners = inf, []
        for other, there in table_of.items():
            if there != here and self._tabu_until[other] <= step:
                change = own_costs[there] - own_costs[here] - 2 * own_met.get(other, 0)
                change += costs[other][here] - costs[other][there]
                if change < least:
                    least, partners = change, [other]
                elif change == least:
                    partners.append(other)
        if partners:
            other = rng.choice(partners)
            self._move(one, table_of[other])
            self._move(other, here)
            self.cost += least
            self._tabu_until[one] = self._tabu_until[other] = step + 1 + rng.randint(*_TABU_STEPS)

    def _move(self, player: int, to: int) -> None:
        self._count(player, self._table_of[player], -1)
        self.tables[self._table_of[player]].remove(player)
        self.tables[to].append(player)
        self._table_of[player] = to
        self._count(player, to, +1)
        self._repeats[player] = sum(self._met[player].get(other, 0) for other in self.tables[to])

    def _count(self, player: int, at: int, sign: int) -> None:
        for other, times in self._met[player].items():
            self._costs[other][at] += sign * times
            if self._table_of[other] == at:
                self._repeats[other] += sign * times
