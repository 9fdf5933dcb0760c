cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word
from rummikub.solver.heap cimport Heap


@cython.final
cdef class Keeper:
    cdef word packed, cells, former, leading
    cdef int jokers, cell, number, length, lead, best_lead
    cdef bint is_last_chance


@cython.locals(cells=word, keepers=list, first=int, number=int, others=word, start=int)
cpdef list keepers_of(word former, Heap tiles)

@cython.locals(jokers=int, tile=word)
cdef _add_groups(list keepers, word former, Heap tiles, int number, word cells, word others)

@cython.locals(first=word, tile=word)
cdef _add_stretches(list keepers, word former, Heap tiles, int start, word packed, int length)
