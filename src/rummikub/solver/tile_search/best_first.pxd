cimport cython

from rummikub.solver.encoding cimport bits
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.tile_search cimport sweep
from rummikub.solver.tile_search.legal_search cimport LegalSearch, Question
from rummikub.solver.tile_search.sweep cimport Sweep
from rummikub.solver.tile_search.tie_sweep cimport TieSweep


@cython.final
cdef class Proposal:
    cdef TileCounts played
    cdef int loss
    cdef list sets


@cython.final
cdef class Subproblem:
    cdef TileCounts required, available
    cdef Proposal best
    cdef LegalSearch search


@cython.final
cdef class BestFirst:
    cdef Sweep sweep
    cdef Question question
    cdef TileCounts table, available
    cdef int tie_breaker
    cdef list queue
    cdef Subproblem to_split

    cdef Proposal next_play(self)

    @cython.locals(rack=TileCounts)
    cdef Proposal next_play_within(self, int limit)

    @cython.locals(
        first=Subproblem, tables=list, plays=list, tiles=TileCounts, played=TileCounts, tie=Proposal
    )
    cdef list ties(self, Proposal best)

    @cython.locals(bound=int, _=int, last=Subproblem, part=Subproblem, best=Proposal)
    cdef Proposal _next_within(self, int limit)

    cdef bint _is_legal(self, Proposal best, Subproblem part) except -1

    @cython.locals(excluded=int, opening=int, loss=int, search=LegalSearch)
    cdef int _work_on(self, Subproblem part, int bound, int limit) except? -1

    @cython.locals(laid=TileCounts, cell=int, copies=int, more=TileCounts)
    cdef _split(self, TileCounts required, TileCounts available, Proposal best)

    cdef _push(self, int bound, Subproblem part)
