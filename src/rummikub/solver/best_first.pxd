cimport cython

from rummikub.solver.encoding cimport bits, costs, set_rules
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.integer_program.incumbent cimport Incumbent
from rummikub.solver.integer_program.optimiser cimport Optimiser
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.question cimport Proposal, Question
from rummikub.solver.sweep.sweep cimport Sweep


@cython.final
cdef class Subproblem:
    cdef TileCounts required, available
    cdef bint needs_program
    cdef Proposal best


@cython.final
cdef class BestFirst:
    cdef Question question
    cdef Sweep sweep
    cdef TileCounts required, available
    cdef int tie_breaker
    cdef list queue
    cdef Subproblem to_split

    cdef Proposal next_play(self)

    @cython.locals(
        rack=TileCounts, last=Subproblem, bound=int, _=int, part=Subproblem, excluded=int, loss=int
    )
    cdef Proposal next_play_within(self, int limit)

    @cython.locals(loss=int, laid=TileCounts, points=int, packed=word, played=TileCounts)
    cdef int _sweep(self, Subproblem part, int limit) except -1

    @cython.locals(incumbent=Incumbent)
    cdef int _optimise(self, Subproblem part, int bound, int limit) except -1

    @cython.locals(opening=Question, found=TileCounts, best=Proposal)
    cdef bint _has_opening(self, TileCounts played) except -1

    @cython.locals(laid=TileCounts, cell=int, copies=int, more=TileCounts)
    cdef _split(self, TileCounts required, TileCounts available, Proposal best)

    cdef _add(self, int bound, TileCounts required, TileCounts available)
    cdef _push(self, int bound, Subproblem part)
