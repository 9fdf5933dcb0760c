cimport cython

from rummikub.solver cimport bits, placing, sweep
from rummikub.solver.bits cimport word
from rummikub.solver.effort cimport Budget
from rummikub.solver.heap cimport Heap
from rummikub.solver.joker_rule cimport JokerRule
from rummikub.solver.keeping cimport KeepingSweep
from rummikub.solver.rebuild cimport Rebuild
from rummikub.solver.sweep cimport Sweep


@cython.final
cdef class Tidying:
    cdef JokerRule rule
    cdef Budget budget
    cdef KeepingSweep keeping
    cdef Heap table, played
    cdef list sets, refused
    cdef int broken

    cdef bint offer(self, Heap played, list sets) except -1
    cdef consider(self, Heap played)

    @cython.locals(rebuild=Rebuild, breaks=int)
    cdef mend(self)

    @cython.locals(tiles=Heap, guide=Sweep, former=word)
    cdef settle(self)

    @cython.locals(rest=Heap, packed=word)
    cdef _tidy_around(self, list fixed)
