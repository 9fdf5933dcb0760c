"""Of equally good plays, and all their legal tables, one that breaks the fewest sets."""

from rummikub.solver.budget import TooHardError
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.integer_program.incumbent import Incumbent
from rummikub.solver.integer_program.optimiser import Optimiser
from rummikub.solver.question import Proposal, Question
from rummikub.solver.tidy.matching import Matching

TIDYING_STEPS = 1_500_000
"""Past this, or if the budget runs out sooner, it settles for the tidiest table found."""


def tidy(
    question: Question, play: Proposal, required: TileCounts, available: TileCounts
) -> Proposal:
    """Improve on a play, among those that lay all of `required` and none but `available`."""
    broken = Matching(question.old_sets, play.sets).broken
    most_loss = question.worth_of(available.minus(question.table).minus(play.played))
    incumbent = Incumbent(0, broken - 1)
    reserve = max(0, question.budget.steps - TIDYING_STEPS)
    question.budget.steps -= reserve
    is_tidiest = True
    try:
        if broken:
            Optimiser(question, required, available, incumbent).minimise_broken(most_loss)
    except TooHardError:
        is_tidiest = False
    question.budget.steps = reserve + max(0, question.budget.steps)
    tidiest = incumbent.best or play
    tidiest.is_tidiest = is_tidiest
    return tidiest
