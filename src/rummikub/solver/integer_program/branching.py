# cython: wraparound=False
"""Where to divide the search, when a solution has a fraction or the rules refuse it."""

from rummikub.solver.encoding import bits, matrix_entries, set_rules
from rummikub.solver.encoding.bits import Word
from rummikub.solver.integer_program import simplex
from rummikub.solver.integer_program.cuts import Cuts
from rummikub.solver.integer_program.model import Model
from rummikub.solver.integer_program.node import Node
from rummikub.solver.integer_program.pseudocosts import Pseudocosts, Subject
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.question import Proposal

_NONE = -1
_WEIGHT_OF_SHARING, _WEIGHT_OF_A_GAP = 200, 120


class Branching:
    """Either a count is `at_least` some number, or it is less. One of those is tried first.

    It is the count of a `column`. With none, it is of all the sets that have so many `jokers` or
    more, and a joker in the `gap`, if that names a cell.
    """

    def __init__(self, column: int, at_least: int, is_up_first: bool) -> None:
        self.column = column
        self.at_least = at_least
        self.is_up_first = is_up_first
        self.jokers = self.gap = 0

    def subject(self) -> Subject:
        return self.column, self.jokers, self.gap

    def divides(self, program: Simplex) -> bool:
        if self.column == _NONE:
            return False
        return program.lower[self.column] < self.at_least <= program.upper[self.column]

    def tighten(self, program: Simplex, model: Model, is_first: bool) -> None:
        if self.column == _NONE:
            self._add_row(program, model, is_first == self.is_up_first)
            return
        if is_first != self.is_up_first:
            program.tighten(self.column, program.lower[self.column], self.at_least - 1)
            return
        program.tighten(self.column, self.at_least, program.upper[self.column])
        if model.first_broken <= self.column < model.first_opening:
            # Or the old set could be counted as broken, and be kept all the same.
            row = program.columns + model.row_of_broken(self.column)
            program.tighten(row, program.lower[row], program.lower[row])

    def _add_row(self, program: Simplex, model: Model, is_up: bool) -> None:
        program.budget.spend(model.candidates.count // 2)
        for column in range(model.candidates.count):
            if _is_counted(model, column, self.jokers, self.gap):
                program.matrix.add(program.rows, column, 1)
        if is_up:
            program.add_row(self.at_least, bits.MOST_JOKERS)
        else:
            program.add_row(0, self.at_least - 1)


def on_a_fraction(node: Node, pseudocosts: Pseudocosts) -> Branching | None:
    program, best, most = node.program, _NONE, 0.0
    for row in range(program.rows):
        column = program.basis[row]
        fraction = program.values[column] - int(program.values[column])
        if column < program.columns and simplex.TOLERANCE < fraction < 1 - simplex.TOLERANCE:
            score = _weight(node.model, column) * _score(fraction, (column, 0, 0), pseudocosts)
            if score > most:
                best, most = column, score
    if best == _NONE:
        return None
    if not node.model.candidates.is_tidying and program.rows < matrix_entries.MOST_ROWS:
        on_jokers = _on_jokers(node, pseudocosts, most)
        if on_jokers is not None:
            return on_jokers
    is_a_cost = node.model.first_left_out <= best < node.model.first_opening
    return Branching(best, int(program.values[best]) + 1, not is_a_cost)


def _on_jokers(node: Node, pseudocosts: Pseudocosts, most: float) -> Branching | None:
    """How many sets have several jokers, or one in some gap, if that beats the `most` of a column.

    A third of a set with three jokers passes for one joker, and two halves of runs can share one.
    There are thousands of such sets, and to branch on one would rule out only itself.
    """
    kinds = [(jokers, 0) for jokers in range(2, bits.MOST_JOKERS + 1)]
    gaps: Word = 0
    for column in node.with_jokers:
        gaps |= set_rules.gaps_in(node.model.candidates.sets[column], node.rule.past_13)
    while gaps:
        kinds.append((1, bits.only_first(gaps)))
        gaps = bits.without_first(gaps)
    best = None
    for jokers, gap in kinds:
        count = 0.0
        for column in node.with_jokers:
            if _is_counted(node.model, column, jokers, gap):
                count += node.program.values[column]
        fraction = count - int(count)
        weight = _WEIGHT_OF_A_GAP if gap else _WEIGHT_OF_SHARING
        score = weight * _score(fraction, (_NONE, jokers, gap), pseudocosts)
        if score > most and simplex.TOLERANCE < fraction < 1 - simplex.TOLERANCE:
            best, most = Branching(_NONE, int(count) + 1, gap != 0 or fraction > 0.5), score
            best.jokers, best.gap = jokers, gap
    return best


def _is_counted(model: Model, column: int, jokers: int, gap: Word) -> bool:
    packed = model.candidates.sets[column]
    if bits.jokers_in(packed) < jokers:
        return False
    return not gap or set_rules.gaps_in(packed, model.rule.past_13) & gap != 0


def _score(fraction: float, subject: Subject, pseudocosts: Pseudocosts) -> float:
    """The product of what the two branches should gain."""
    gain = pseudocosts.expected_gain(subject)
    return fraction * (1 - fraction) * gain * gain


def _weight(model: Model, column: int) -> int:
    """How much it is apt to settle: a tile, an old set, a final set, or a set of an opening."""
    if column >= model.first_opening:
        return 1
    if column >= model.first_left_out:
        return 250 if column < model.first_broken else 90
    return 45


def on_a_false_hope(node: Node, cuts: Cuts) -> Branching | None:
    """If the solution meets the cuts only by what is hoped for, whether one hope comes true."""
    actual = node.actual()
    return (
        _first_needed(node, node.hoped.copy(), actual, cuts) if cuts.find_violated(actual) else None
    )


def on_a_refusal(node: Node, refused: Proposal) -> Branching | None:
    """For what the cuts miss. None if every play of this branch would be refused."""
    hoped = node.hoped.copy()
    hoped.sets, hoped.played.jokers = refused.sets, refused.played.jokers
    if node.rule.allows(hoped):
        return _first_needed(node, hoped, Draft(refused.sets, refused.played), None)
    for column in node.with_jokers:
        if node.rounded(column) > node.program.lower[column]:
            return Branching(column, int(node.program.lower[column]) + 1, True)
    return _on_playing(node, bits.JOKER_CELL)


def _first_needed(node: Node, draft: Draft, actual: Draft, cuts: Cuts | None) -> Branching | None:
    """Give up the hopes of a `draft` in turn, until it fails the `cuts`, or with none, the rule."""
    for home in actual.sets:
        if draft.sets.count(home) < actual.sets.count(home):
            draft.sets += [home] * node.rule.copies_of(home)
            if _fails(node, draft, cuts):
                return _on_standing(node, home)
    while draft.twins & ~actual.twins:
        twin = bits.first(draft.twins & ~actual.twins)
        draft.twins ^= bits.ONE << twin
        if _fails(node, draft, cuts):
            return _on_standing(node, node.rule.old_sets[twin])
    while not draft.played.minus(actual.played).is_empty():
        cell = draft.played.minus(actual.played).first()
        draft.played.remove(bits.ONE << cell)
        if _fails(node, draft, cuts):
            return _on_playing(node, cell)
    return None


def _fails(node: Node, draft: Draft, cuts: Cuts | None) -> bool:
    return not node.rule.allows(draft) if cuts is None else cuts.find_violated(draft)


def _on_standing(node: Node, old: Word) -> Branching:
    return Branching(node.column_of(old), node.rule.copies_of(old), True)


def _on_playing(node: Node, cell: int) -> Branching | None:
    """Whether one more copy of a tile is played, if one can be."""
    if not node.model.optional.count(cell):
        return None
    column, left_out = node.model.left_out(cell), node.left_out(cell)
    return Branching(column, left_out, False) if left_out > node.program.lower[column] else None
