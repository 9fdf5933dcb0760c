"""Each choice of rack tiles that can be played, best first.

A search finds only the best play that lays all of some `required` tiles and none but some
`available` ones. Such a pair is a *subproblem*. Once its best play has been given out, its other
plays are split among smaller subproblems, which wait in a priority queue (Lawler, 1972).
"""

from heapq import heappop, heappush

from rummikub.solver.encoding import bits, costs, set_rules
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.integer_program.incumbent import Incumbent
from rummikub.solver.integer_program.optimiser import Optimiser
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.question import Proposal, Question
from rummikub.solver.sweep.sweep import Sweep


class Subproblem:
    """`required` and `available` both include the tiles of the table.

    The sweep is asked first. If the rules refuse its table, that still gives a bound on the loss,
    and it `needs_program`: the integer program finds the `best` play, when that is wanted.
    """

    def __init__(self, required: TileCounts, available: TileCounts, needs_program: bool) -> None:
        self.required = required
        self.available = available
        self.needs_program = needs_program
        self.best: Proposal | None = None


class BestFirst:
    def __init__(self, question: Question, required: TileCounts, available: TileCounts) -> None:
        self.question = question
        self.sweep = Sweep(question)
        self.required = required
        self.available = available
        # For each subproblem, a bound on its loss and a tie-breaker that puts the newest first.
        self.queue: list[tuple[int, int, Subproblem]] = []
        self.tie_breaker = 0
        self.to_split: Subproblem | None = None
        self._add(0, required, available)

    def next_play(self) -> Proposal | None:
        """The best legal play not yet given out."""
        return self.next_play_within(costs.IMPOSSIBLE)

    def next_play_within(self, limit: int) -> Proposal | None:
        """The same, if it loses `limit` at most."""
        rack = self.available.minus(self.question.table)
        if not self._has_opening(rack):
            return None
        limit = min(limit, self.question.worth_of(rack) - 1)  # A play lays something.

        # Step 1. Split the last subproblem. This was put off, since most callers want one play.
        last, self.to_split = self.to_split, None
        if last is not None and last.best is not None:
            self._split(last.required, last.available, last.best)

        # Step 2. Work on the most promising one. Once it is solved, nothing can beat its play.
        while self.queue and self.queue[0][0] <= limit:
            bound, _, part = heappop(self.queue)
            if part.best is not None:
                self.to_split = part
                return part.best
            excluded = self.question.worth_of(self.available.minus(part.available))
            if part.needs_program:
                loss = excluded + self._optimise(part, bound - excluded, limit - excluded)
            else:
                loss = excluded + self._sweep(part, limit - excluded)
            if part.best is not None:
                part.best.loss = loss
            if loss <= limit:
                self._push(max(bound, loss), part)
        return None

    def _sweep(self, part: Subproblem, limit: int) -> int:
        """Find its `best` play, or at least a bound on its loss. Returns that."""
        loss = self.sweep.lay(part.required, part.available, limit)
        if loss > limit:
            return loss
        laid, points = TileCounts(), 0
        for packed in self.sweep.sets:
            laid.add(packed)
            points += set_rules.best_value(packed, 0) if self.question.points_due else 0
        played = laid.minus(self.question.table)
        part.needs_program = not (
            laid.jokers == part.available.jokers
            and points >= self.question.points_due
            and self.question.rule.allows(Draft(self.sweep.sets, played))
            and self._has_opening(played)
        )
        if not part.needs_program:
            part.best = Proposal(played, loss, self.sweep.sets)
        return loss

    def _optimise(self, part: Subproblem, bound: int, limit: int) -> int:
        """Find its `best` play, and return its loss."""
        incumbent = Incumbent(bound, limit)
        Optimiser(self.question, part.required, part.available, incumbent).minimise_loss()
        part.best = incumbent.best
        return costs.IMPOSSIBLE if part.best is None else part.best.loss

    def _has_opening(self, played: TileCounts) -> bool:
        """Whether these tiles hold an opening of their own, if one is due."""
        opening = self.question.own_opening
        if opening is None:
            return True
        found = opening.last_found
        if found is None or not found.minus(played).is_empty():
            best = BestFirst(opening, TileCounts(), opening.opening_tiles(played)).next_play()
            if best is None:
                return False
            opening.last_found = best.played
        return True

    def _split(self, required: TileCounts, available: TileCounts, best: Proposal) -> None:
        """Queue all of a subproblem's plays but the `best`, each in exactly one new subproblem."""
        laid = self.question.table.plus(best.played)

        # Step 1. Those that lay more of some tile, by the first such tile. When few tiles were left
        # out, this gathers all the plays that tie with the best in few subproblems.
        if available.minus(laid).size() < laid.minus(required).size():
            for cell in range(bits.JOKER_CELL + 1):
                copies = laid.count(cell)
                if available.count(cell) > copies:
                    more = required.with_count(cell, copies + 1)
                    self._add(best.loss, more, available)
                    available = available.with_count(cell, copies)

        # Step 2. The others lay fewer of some tile. They too go by the first such tile.
        for cell in range(bits.JOKER_CELL + 1):
            copies = laid.count(cell)
            if required.count(cell) < copies:
                self._add(best.loss, required, available.with_count(cell, copies - 1))
                required = required.with_count(cell, copies)

    def _add(self, bound: int, required: TileCounts, available: TileCounts) -> None:
        self._push(bound, Subproblem(required, available, self.question.rule.past_13 > 0))

    def _push(self, bound: int, part: Subproblem) -> None:
        self.tie_breaker -= 1
        heappush(self.queue, (bound, self.tie_breaker, part))
