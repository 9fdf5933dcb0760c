cimport cython

from rummikub.solver cimport bits, placing
from rummikub.solver.bits cimport word
from rummikub.solver.effort cimport Budget
from rummikub.solver.heap cimport Heap
from rummikub.solver.joker_rule cimport JokerRule
from rummikub.solver.seating cimport Seating
from rummikub.solver.sweep cimport Sweep
from rummikub.solver.tidying cimport Tidying


@cython.final
cdef class Play:
    cdef Heap played
    cdef int loss
    cdef list sets


@cython.final
cdef class Search:
    cdef tuple before, last
    cdef bint opened
    cdef int opening, serial
    cdef readonly Budget budget
    cdef Sweep sweep
    cdef JokerRule rule
    cdef Heap table, most
    cdef list parts

    @cython.locals(play=Play)
    cpdef tuple best_tiles(self)

    @cython.locals(play=Play)
    cpdef tuple any_table(self)

    @cython.locals(best=Play, tidying=Tidying)
    cpdef tidiest(self)

    @cython.locals(play=Play)
    cdef bint _tidy(self, Tidying tidying, Play best) except -1

    @cython.locals(formers=list, packed=word)
    cdef _read_table(self, tuple table, reuse)

    @cython.locals(play=Play, limit=int)
    cdef Play _next_legal(self)

    @cython.locals(least=Heap, most=Heap, play=Play, played=Heap, barred=int, loss=int)
    cdef Play _next(self, int limit)

    @cython.locals(laid=Heap, cell=int)
    cdef _split(self, Heap least, Heap most, Play play)

    @cython.locals(cell=int)
    cdef _split_off_larger(self, Heap least, Heap most, Heap laid, int loss)

    cdef _add_part(self, int loss, Heap least, Heap most, Play play)


@cython.locals(heap=Heap, fitting=word)
cpdef tuple misfits(tuple rack, tuple table)

@cython.locals(heap=Heap)
cdef Heap _heap_of(tuple tiles)
