"""The best legal play that is a solution of one `Model` in whole numbers.

The linear program gives a bound. If its solution breaks a cut, that is added. If it has a fraction,
or the rules refuse it, the search branches.
"""

from rummikub.solver.encoding import bits, matrix_entries
from rummikub.solver.integer_program import branching, simplex
from rummikub.solver.integer_program.branching import Branching
from rummikub.solver.integer_program.cuts import Cuts
from rummikub.solver.integer_program.incumbent import Incumbent
from rummikub.solver.integer_program.model import Model
from rummikub.solver.integer_program.node import Node
from rummikub.solver.integer_program.pseudocosts import Pseudocosts
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.jokers.draft import Draft

_MIDDLING_TILE = bits.cell_at(0, bits.NUMBERS // 2)


class BranchAndCut:
    """Afterwards it says whether it `has_met_the_rule` on jokers, or gave up as it `needs_forms`.

    That is under `locked`, where the cuts are exact for a home of several jokers only once it is
    given `forms`, one of `Purchases.choices_of_forms`.
    """

    def __init__(self, model: Model, incumbent: Incumbent, forms: tuple[int, ...]) -> None:
        self.model = model
        self.rule = self.model.rule
        self.incumbent = incumbent
        self.forms = forms
        self.has_met_the_rule = self.needs_forms = False
        self.last_conflict: Branching | None = None
        self.pseudocosts = Pseudocosts()
        # A pass leaves out the nodes that cost more than its `ceiling`, and notes the cheapest.
        self.ceiling = self.cheapest_left = simplex.INFINITY

    def search(self, root: Simplex) -> None:
        """By iterative deepening, so that a poor first play does not keep it among costly nodes.

        The ceiling rises by about a tile's worth at least. Tidying takes one pass, since it may be
        cut short and so wants some plays soon.
        """
        if self.model.candidates.is_tidying:
            self._dive(root, self._settle(root))
        elif self._settle(root) is not None:
            self.cheapest_left = root.objective
            least_rise = self.model.question.worth[_MIDDLING_TILE] - 0.5
            while self.cheapest_left <= self.incumbent.cutoff():
                rise = max(least_rise, self.cheapest_left - root.objective)
                self.ceiling, self.cheapest_left = self.cheapest_left + rise, simplex.INFINITY
                program = root.copy()
                self._dive(program, self._settle(program))
                root.matrix.truncate(root.rows)

    def _dive(self, program: Simplex, branches: Branching | None) -> None:
        """Depth first: search one branch on a copy, and go on with the other."""
        while branches is not None:
            if program.objective > self.ceiling:
                self.cheapest_left = min(self.cheapest_left, program.objective)
                return
            # Where both branches failed at once, the same may hold further up (Lecoutre, 2006).
            if self.last_conflict is not None and self.last_conflict.divides(program):
                branches = self.last_conflict
            self.last_conflict = None
            first = program.copy()
            self._dive(first, self._take(first, branches, True))
            program.matrix.truncate(program.rows)
            taken, branches = branches, self._take(program, branches, False)
            if branches is None and self.last_conflict is None:
                self.last_conflict = taken

    def _take(self, program: Simplex, branches: Branching, is_first: bool) -> Branching | None:
        """Enter one of the `branches`, and note what that gained. Returns where to branch next."""
        cost = program.objective
        room = max(1.0, min(self.ceiling, self.incumbent.cutoff()) - cost)
        branches.tighten(program, self.model, is_first)
        following = self._settle(program)
        if not self.model.candidates.is_tidying:
            rise = room if following is None else min(room, program.objective - cost)
            self.pseudocosts.record(branches.subject(), rise / room)
        return following

    def _settle(self, program: Simplex) -> Branching | None:
        """Solve, and cut while that helps. Returns where to branch, if there is any need."""
        if self._has_given_up() or self.incumbent.is_proved():
            return None
        while program.solve(self.incumbent.cutoff()):
            node = Node(self.model, program)
            if self.rule.jokers and not self.model.candidates.has_patterns:
                cuts = Cuts(node, self.forms)
                if program.rows < matrix_entries.MOST_ROWS and cuts.find_violated(node.hoped):
                    self.has_met_the_rule = True
                    cuts.add()
                    continue
                if (branches := branching.on_a_false_hope(node, cuts)) is not None:
                    self.has_met_the_rule = True
                    return branches
            return branching.on_a_fraction(node, self.pseudocosts) or self._judge(node)
        return None

    def _judge(self, node: Node) -> Branching | None:
        play = node.proposal()
        if self.rule.allows(Draft(play.sets, play.played)):
            self.incumbent.improve(play, node.program.objective)
            return None
        self.has_met_the_rule = True
        if self.rule.locks_sets and self.rule.has_shared_home and not self.forms:
            self.needs_forms = not self.model.candidates.has_patterns
        return None if self._has_given_up() else branching.on_a_refusal(node, play)

    def _has_given_up(self) -> bool:
        """Patterns do not say where the jokers are, so no branch could mend a refusal."""
        return self.needs_forms or (self.model.candidates.has_patterns and self.has_met_the_rule)
