"""Each choice of rack tiles that can be played, best first.

The sweep finds only the best play that lays all of some `required` tiles and none but some
`available` ones. Such a pair is a *subproblem*. Once its best play has been given out, its other
plays are split among smaller subproblems, which wait in a priority queue (Lawler, 1972).
"""

from heapq import heappop, heappush

from rummikub.solver.encoding import bits
from rummikub.solver.encoding.bits import Word
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.tile_search import sweep
from rummikub.solver.tile_search.legal_search import LegalSearch, Question
from rummikub.solver.tile_search.tie_sweep import TieSweep


class Proposal:
    """The tiles `played` from the rack, the worth of those left there, and some table for them."""

    def __init__(self, played: TileCounts, loss: int, sets: list[Word]) -> None:
        self.played = played
        self.loss = loss
        self.sets = sets


class Subproblem:
    """`required` and `available` both include the tiles of the table.

    Its `best` play is first the sweep's. If the rules refuse that, it needs a `search` of its own.
    """

    def __init__(self, required: TileCounts, available: TileCounts) -> None:
        self.required = required
        self.available = available
        self.best: Proposal | None = None
        self.search: LegalSearch | None = None


class BestFirst:
    def __init__(self, question: Question, required: TileCounts, available: TileCounts) -> None:
        self.question = question
        self.sweep = self.question.sweep
        self.table = self.question.table
        self.available = available
        # For each subproblem, a bound on its loss and a tie-breaker that puts the newest first.
        self.queue: list[tuple[int, int, Subproblem]] = []
        self.tie_breaker = 0
        self.to_split: Subproblem | None = None
        self._push(0, Subproblem(required, available))

    def next_play(self) -> Proposal | None:
        """The best legal play not yet given out."""
        return self.next_play_within(sweep.IMPOSSIBLE)

    def next_play_within(self, limit: int) -> Proposal | None:
        rack = self.available.minus(self.table)
        if self.question.opening_in(rack) is None:
            return None
        # A play lays something, so it loses less than the whole rack.
        return self._next_within(min(limit, self.sweep.worth_of(rack) - 1))

    def ties(self, best: Proposal) -> list[TileCounts]:
        """The other choices of tiles that are as good as the first play. Some may be illegal."""
        first = self.to_split
        if first is not None and first.search is None and self.sweep.needed_jokers_only:
            if not best.loss:
                return []
            tables = TieSweep(self.sweep).ties(first.required, first.available)
            plays = [tiles.minus(self.table) for tiles in tables]
            return [played for played in plays if not played.minus(best.played).is_empty()]
        plays = []
        while (tie := self._next_within(best.loss)) is not None:
            plays.append(tie.played)
        return plays

    def _next_within(self, limit: int) -> Proposal | None:
        """The next play, if it loses `limit` at most."""
        # Step 1. Split the last subproblem. This was put off, since most callers want one play.
        last, self.to_split = self.to_split, None
        if last is not None and last.best is not None:
            self._split(last.required, last.available, last.best)

        # Step 2. Work on the most promising one. Once it is solved, nothing can beat its play.
        while self.queue and self.queue[0][0] <= limit:
            bound, _, part = heappop(self.queue)
            best = part.best
            if best is not None and best.loss >= bound and self._is_legal(best, part):
                self.to_split = part
                return best
            bound = max(bound, self._work_on(part, bound, limit))
            if bound <= limit:
                self._push(bound, part)
        return None

    def _is_legal(self, best: Proposal, part: Subproblem) -> bool:
        return part.search is not None or self.question.allows(best.sets, best.played)

    def _work_on(self, part: Subproblem, bound: int, limit: int) -> int:
        """Find its `best` play, or at least a better bound on its loss. Returns that."""
        excluded = self.sweep.worth_of(self.available.minus(part.available))
        if part.best is None and part.search is None:
            opening = self.question.opening
            loss = excluded + self.sweep.lay(
                part.required, part.available, opening, limit - excluded
            )
            if loss <= limit:
                part.best = Proposal(self.sweep.laid.minus(self.table), loss, self.sweep.sets)
            return loss
        if part.search is None:
            part.best = None
            part.search = LegalSearch(
                self.question, part.required, part.available, bound - excluded
            )
        search = part.search
        search.deepen(limit - excluded)
        if search.best_sets is not None:
            part.best = Proposal(search.best_played, excluded + search.bound, search.best_sets)
        return excluded + search.bound

    def _split(self, required: TileCounts, available: TileCounts, best: Proposal) -> None:
        """Queue all of a subproblem's plays but the `best`, each in exactly one new subproblem."""
        laid = self.table.plus(best.played)

        # Step 1. Those that lay more of some tile, by the first such tile. When few tiles were left
        # out, this gathers all the plays that tie with the best in few subproblems.
        if available.minus(laid).size() < laid.minus(required).size():
            for cell in range(bits.JOKER_CELL + 1):
                copies = laid.count(cell)
                if available.count(cell) > copies:
                    more = required.with_count(cell, copies + 1)
                    self._push(best.loss, Subproblem(more, available))
                    available = available.with_count(cell, copies)

        # Step 2. The others lay fewer of some tile. They too go by the first such tile.
        for cell in range(bits.JOKER_CELL + 1):
            copies = laid.count(cell)
            if required.count(cell) < copies:
                self._push(best.loss, Subproblem(required, available.with_count(cell, copies - 1)))
                required = required.with_count(cell, copies)

    def _push(self, bound: int, part: Subproblem) -> None:
        self.tie_breaker -= 1
        heappush(self.queue, (bound, self.tie_breaker, part))
