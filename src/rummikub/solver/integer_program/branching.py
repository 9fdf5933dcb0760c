# cython: wraparound=False
"""Where to divide the search, when a solution has a fraction or the rules refuse it."""

from rummikub.solver.encoding import bits
from rummikub.solver.encoding.bits import Word
from rummikub.solver.integer_program import simplex
from rummikub.solver.integer_program.cuts import Cuts
from rummikub.solver.integer_program.model import Model
from rummikub.solver.integer_program.node import Node
from rummikub.solver.integer_program.simplex import Simplex
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.question import Proposal

_NONE = -1


class Branching:
    """Either a column is `at_least` some number, or it is less. One of those is tried first."""

    def __init__(self, column: int, at_least: int, is_up_first: bool) -> None:
        self.column = column
        self.at_least = at_least
        self.is_up_first = is_up_first

    def divides(self, program: Simplex) -> bool:
        return program.lower[self.column] < self.at_least <= program.upper[self.column]

    def tighten(self, program: Simplex, model: Model, is_first: bool) -> None:
        if is_first != self.is_up_first:
            program.tighten(self.column, program.lower[self.column], self.at_least - 1)
            return
        program.tighten(self.column, self.at_least, program.upper[self.column])
        if model.first_broken <= self.column < model.first_opening:
            # Or the old set could be counted as broken, and be kept all the same.
            row = program.columns + model.row_of_broken(self.column)
            program.tighten(row, program.lower[row], program.lower[row])


def on_a_fraction(node: Node) -> Branching | None:
    program, best, most = node.program, _NONE, 0.0
    for row in range(program.rows):
        column = program.basis[row]
        fraction = program.values[column] - int(program.values[column])
        if column < program.columns and simplex.TOLERANCE < fraction < 1 - simplex.TOLERANCE:
            score = _weight(node.model, column) * fraction * (1 - fraction)
            if score > most:
                best, most = column, score
    if best == _NONE:
        return None
    is_a_cost = node.model.first_left_out <= best < node.model.first_opening
    return Branching(best, int(program.values[best]) + 1, not is_a_cost)


def _weight(model: Model, column: int) -> int:
    """How much it is apt to settle. Tiles come first, and an opening's sets last."""
    if column >= model.first_opening:
        return 1
    is_tidying = model.candidates.is_tidying
    if column >= model.first_broken:
        return 90 if is_tidying else 45
    if column >= model.first_left_out:
        return 250
    return 90 if model.candidates.sets[column] & bits.JOKERS and not is_tidying else 45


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
