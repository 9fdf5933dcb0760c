"""The best legal play that is a solution of a `Model` in whole numbers.

The linear program gives a bound. If its solution breaks a cut, that is added. If it has a fraction,
or the rules refuse it, the search branches.

It starts with the shortest list of `candidates`, which is enough if jokers are free. It goes on to
the next list only if the rules on jokers stood in its way.
"""

from rummikub.solver.encoding import bits, matrix_entries
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.integer_program import branching, candidates
from rummikub.solver.integer_program.branching import Branching
from rummikub.solver.integer_program.candidates import Candidates
from rummikub.solver.integer_program.cuts import Cuts
from rummikub.solver.integer_program.model import Model
from rummikub.solver.integer_program.node import Node
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.question import Proposal, Question

_ANY_LOSS = -1
_SLACK = 0.01
"""More than the sum of the tiny amounts that `Model` adds to the costs, to break ties."""


class BranchAndCut:
    """For the plays that lay all of `required` and none but `available`, the table included.

    No play costs less than `bound`, and only one that costs `limit` at most is of interest. `best`
    is the best of those found so far, even if the budget runs out.
    """

    def __init__(
        self,
        question: Question,
        required: TileCounts,
        available: TileCounts,
        bound: int,
        limit: int,
    ) -> None:
        self.question = question
        self.rule = self.question.rule
        self.required, self.available = required, available
        self.bound, self.limit = bound, limit
        self.best: Proposal | None = None
        self.last_conflict: Branching | None = None

    def minimise_loss(self) -> None:
        """With plain runs the sweep has already tried free jokers, and the rules refused that."""
        self.most_loss = _ANY_LOSS
        self._minimise(candidates.PATTERNS if self.rule.past_13 else candidates.SHORT)

    def minimise_broken(self, most_loss: int) -> None:
        self.most_loss = most_loss
        self._minimise(candidates.PATTERNS)

    def _minimise(self, scope: int) -> None:
        sets = Candidates(self.rule, self.available, self.available.minus(self.question.table))
        is_tidying = self.most_loss != _ANY_LOSS
        while scope < candidates.COMPLETE and self.bound <= self.limit:
            # If the complete list is not long, to try the short one first saves nothing.
            sets.make_list(candidates.COMPLETE if scope == candidates.SHORT else scope, is_tidying)
            if scope == candidates.SHORT and sets.is_too_long():
                sets.make_list(scope, is_tidying)
            root = self._root(sets)
            if not root.solve(self.limit + _SLACK):
                return
            self.bound = max(self.bound, int(root.objective + 1 - _SLACK))
            self._search(root)
            if not self.has_met_the_rule or sets.scope == candidates.COMPLETE:
                return
            scope = sets.scope + 1
        for case in range(candidates.UNCROWDED, candidates.CROWDED + bits.COLOURS):
            if self.bound <= self.limit:
                sets.make_list(case, is_tidying)
                self._search(self._root(sets))

    def _root(self, sets: Candidates) -> Simplex:
        """Begin a search of one list."""
        self.has_met_the_rule, self.last_conflict = False, None
        self.model = Model(self.question, self.required, self.available, sets)
        if self.most_loss == _ANY_LOSS:
            return self.model.for_least_loss()
        return self.model.for_fewest_broken(self.most_loss)

    def _search(self, program: Simplex) -> None:
        """Search one branch on a copy, and go on with the other."""
        branches = self._settle(program)
        while branches is not None:
            # Where both branches failed at once, the same may hold further up (Lecoutre, 2006).
            if self.last_conflict is not None and self.last_conflict.divides(program):
                branches = self.last_conflict
            self.last_conflict = None
            first = program.copy()
            branches.tighten(first, self.model, True)
            self._search(first)
            program.matrix.truncate(program.rows)
            branches.tighten(program, self.model, False)
            taken, branches = branches, self._settle(program)
            if branches is None and self.last_conflict is None:
                self.last_conflict = taken

    def _settle(self, program: Simplex) -> Branching | None:
        """Solve, and cut while that helps. Returns where to branch, if there is any need."""
        has_patterns = self.model.candidates.has_patterns
        if self.bound > self.limit or (has_patterns and self.has_met_the_rule):
            return None
        while program.solve(self.limit + _SLACK):
            node = Node(self.model, program)
            if self.rule.jokers and not has_patterns:
                cuts = Cuts(node)
                if program.rows < matrix_entries.MOST_ROWS and cuts.find_violated(node.hoped):
                    self.has_met_the_rule = True
                    cuts.add()
                    continue
                if (branches := branching.on_a_false_hope(node, cuts)) is not None:
                    self.has_met_the_rule = True
                    return branches
            return branching.on_a_fraction(node) or self._judge(node)
        return None

    def _judge(self, node: Node) -> Branching | None:
        play = node.proposal()
        if self.rule.allows(Draft(play.sets, play.played)):
            self.best, self.limit = play, int(node.program.objective + 0.5) - 1
            return None
        self.has_met_the_rule = True
        return None if self.model.candidates.has_patterns else branching.on_a_refusal(node, play)
