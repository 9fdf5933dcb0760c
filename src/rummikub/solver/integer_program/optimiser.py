"""The best legal play, from the simplest integer programs that can settle it.

It starts with the shortest list of `candidates`, which is enough if jokers are free. It goes on to
the next list only if the rules on jokers stood in its way.
"""

from rummikub.solver.encoding import bits
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.integer_program import candidates
from rummikub.solver.integer_program.branch_and_cut import BranchAndCut
from rummikub.solver.integer_program.candidates import Candidates
from rummikub.solver.integer_program.incumbent import Incumbent
from rummikub.solver.integer_program.model import Model
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.question import Question

_ANY_LOSS = -1


class Optimiser:
    """For the plays that lay all of `required` and none but `available`, the table included.

    It improves the `incumbent`, which holds the best play so far even if the budget runs out.
    """

    def __init__(
        self, question: Question, required: TileCounts, available: TileCounts, incumbent: Incumbent
    ) -> None:
        self.question = question
        self.rule = self.question.rule
        self.required, self.available = required, available
        self.rack = self.available.minus(self.question.table)
        self.incumbent = incumbent

    def minimise_loss(self) -> None:
        """With plain runs the sweep has already tried free jokers, and the rules refused that."""
        self.most_loss = _ANY_LOSS
        self._minimise(candidates.PATTERNS if self.rule.past_13 else candidates.SHORT)

    def minimise_broken(self, most_loss: int) -> None:
        self.most_loss = most_loss
        self._minimise(candidates.PATTERNS)

    def _minimise(self, scope: int) -> None:
        sets = Candidates(self.rule, self.available, self.rack)
        is_tidying = self.most_loss != _ANY_LOSS
        while scope < candidates.COMPLETE and not self.incumbent.is_proved():
            # If the complete list is not long, to try the short one first saves nothing.
            sets.make_list(candidates.COMPLETE if scope == candidates.SHORT else scope, is_tidying)
            if scope == candidates.SHORT and sets.is_too_long():
                sets.make_list(scope, is_tidying)
            model = Model(self.question, self.required, self.available, sets)
            root = self._program(model)
            if not root.solve(self.incumbent.cutoff()):
                return
            self.incumbent.raise_bound(root.objective)
            if not self._search(model, root) or sets.scope == candidates.COMPLETE:
                return
            scope = sets.scope + 1
        for case in range(candidates.UNCROWDED, candidates.CROWDED + bits.COLOURS):
            if not self.incumbent.is_proved():
                sets.make_list(case, is_tidying)
                model = Model(self.question, self.required, self.available, sets)
                self._search(model, self._program(model))

    def _program(self, model: Model) -> Simplex:
        if self.most_loss == _ANY_LOSS:
            return model.for_least_loss()
        return model.for_fewest_broken(self.most_loss)

    def _search(self, model: Model, root: Simplex) -> bool:
        """Returns whether the rules on jokers stood in its way."""
        tree = BranchAndCut(model, self.incumbent, ())
        tree.search(root)
        if tree.needs_forms:
            root = self._program(model)
            root.solve(self.incumbent.cutoff())
            for forms in self.rule.purchases.choices_of_forms(self.rack):
                BranchAndCut(model, self.incumbent, forms).search(root.copy())
                root.matrix.truncate(root.rows)
        return tree.has_met_the_rule
