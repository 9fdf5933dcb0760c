cimport cython

from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.integer_program.incumbent cimport Incumbent
from rummikub.solver.integer_program.optimiser cimport Optimiser
from rummikub.solver.question cimport Proposal, Question
from rummikub.solver.tidy.matching cimport Matching


@cython.locals(
    broken=int, most_loss=int, incumbent=Incumbent, reserve=cython.longlong, is_tidiest=bint,
    tidiest=Proposal,
)
cdef Proposal tidy(Question question, Proposal play, TileCounts required, TileCounts available)
