cimport cython

from rummikub.solver.encoding cimport bits, matrix_entries
from rummikub.solver.integer_program cimport branching, simplex
from rummikub.solver.integer_program.branching cimport Branching
from rummikub.solver.integer_program.cuts cimport Cuts
from rummikub.solver.integer_program.incumbent cimport Incumbent
from rummikub.solver.integer_program.model cimport Model
from rummikub.solver.integer_program.node cimport Node
from rummikub.solver.integer_program.pseudocosts cimport Pseudocosts
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.jokers.joker_rule cimport JokerRule
from rummikub.solver.question cimport Proposal

cdef int _MIDDLING_TILE


@cython.final
cdef class BranchAndCut:
    cdef Model model
    cdef JokerRule rule
    cdef Incumbent incumbent
    cdef tuple forms
    cdef bint has_met_the_rule, needs_forms
    cdef Branching last_conflict
    cdef Pseudocosts pseudocosts
    cdef double ceiling, cheapest_left

    @cython.locals(least_rise=double, rise=double, program=Simplex)
    cdef search(self, Simplex root)

    @cython.locals(first=Simplex, taken=Branching)
    cdef _dive(self, Simplex program, Branching branches)

    @cython.locals(cost=double, room=double, following=Branching, rise=double)
    cdef Branching _take(self, Simplex program, Branching branches, bint is_first)

    @cython.locals(node=Node, cuts=Cuts, branches=Branching)
    cdef Branching _settle(self, Simplex program)

    @cython.locals(play=Proposal)
    cdef Branching _judge(self, Node node)

    cdef bint _has_given_up(self) noexcept
