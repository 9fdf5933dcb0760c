cimport cython

from rummikub.solver.encoding cimport bits, matrix_entries
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.integer_program cimport branching, candidates
from rummikub.solver.integer_program.branching cimport Branching
from rummikub.solver.integer_program.candidates cimport Candidates
from rummikub.solver.integer_program.cuts cimport Cuts
from rummikub.solver.integer_program.model cimport Model
from rummikub.solver.integer_program.node cimport Node
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.jokers.joker_rule cimport JokerRule
from rummikub.solver.question cimport Proposal, Question

cdef int _ANY_LOSS
cdef double _SLACK


@cython.final
cdef class BranchAndCut:
    cdef Question question
    cdef JokerRule rule
    cdef TileCounts required, available
    cdef int bound, limit, most_loss
    cdef Branching last_conflict
    cdef Proposal best
    cdef Model model
    cdef bint has_met_the_rule

    cdef minimise_loss(self)
    cdef minimise_broken(self, int most_loss)

    @cython.locals(sets=Candidates, is_tidying=bint, root=Simplex, case=int)
    cdef _minimise(self, int scope)

    cdef Simplex _root(self, Candidates sets)

    @cython.locals(branches=Branching, first=Simplex, taken=Branching)
    cdef _search(self, Simplex program)

    @cython.locals(has_patterns=bint, node=Node, cuts=Cuts, branches=Branching)
    cdef Branching _settle(self, Simplex program)

    @cython.locals(play=Proposal)
    cdef Branching _judge(self, Node node)
