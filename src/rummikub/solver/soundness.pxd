cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word
from rummikub.solver.heap cimport Heap


@cython.locals(copies=int, jokers=int, seen=Heap)
cpdef bint is_sound(rack, table, rules) except -1

@cython.locals(packed=word)
cdef bint _count_in(tiles, Heap seen) except -1

@cython.locals(packed=word, size=int, cells=word)
cdef bint _is_set(tuple tiles) except -1
