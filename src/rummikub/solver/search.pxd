cimport cython

from rummikub.solver.encoding cimport bits, packing, tile_counts
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.tidy cimport matching
from rummikub.solver.tidy.rebuild cimport Rebuild
from rummikub.solver.tidy.tidier cimport Tidier
from rummikub.solver.tile_search.best_first cimport BestFirst, Proposal
from rummikub.solver.tile_search.budget cimport Budget
from rummikub.solver.tile_search.joker_rule cimport JokerRule
from rummikub.solver.tile_search.legal_search cimport Question
from rummikub.solver.tile_search.sweep cimport Sweep


@cython.final
cdef class Search:
    cdef tuple before
    cdef object rules
    cdef bint opened, uses_table
    cdef int past_13
    cdef readonly Budget budget
    cdef BestFirst best_first

    @cython.locals(best=Proposal)
    cpdef tuple best_tiles(self)

    @cython.locals(best=Proposal)
    cpdef tuple any_table(self)

    cpdef tidiest(self)
    cpdef next_solution(self)

    @cython.locals(best=Proposal, question=Question, rebuild=Rebuild, breaks=int, sets=list)
    cpdef breaking_at_most(self, int most)

    @cython.locals(on_table=TileCounts, packed=word, rule=JokerRule)
    cdef Question _question(self, list old_sets, int opening)

    @cython.locals(tidier=Tidier, is_tidiest=bint, played=TileCounts, after=tuple)
    cdef _tidied(self, Proposal best, bint with_ties)

    @cython.locals(sets=tuple)
    cdef tuple _table_after(self, Proposal proposal)
