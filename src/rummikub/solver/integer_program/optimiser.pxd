cimport cython

from rummikub.solver.encoding cimport bits
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.integer_program cimport candidates
from rummikub.solver.integer_program.branch_and_cut cimport BranchAndCut
from rummikub.solver.integer_program.candidates cimport Candidates
from rummikub.solver.integer_program.incumbent cimport Incumbent
from rummikub.solver.integer_program.model cimport Model
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.joker_rule cimport JokerRule
from rummikub.solver.question cimport Question

cdef int _ANY_LOSS


@cython.final
cdef class Optimiser:
    cdef Question question
    cdef JokerRule rule
    cdef TileCounts required, available, rack
    cdef Incumbent incumbent
    cdef int most_loss

    cdef minimise_loss(self)
    cdef minimise_broken(self, int most_loss)

    @cython.locals(sets=Candidates, is_tidying=bint, model=Model, root=Simplex, case=int)
    cdef _minimise(self, int scope)

    cdef Simplex _program(self, Model model)

    @cython.locals(tree=BranchAndCut)
    cdef bint _search(self, Model model, Simplex root) except -1
