cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word


@cython.final
cdef class Heap:
    cdef word once, twice, thrice
    cdef int jokers

    @cython.locals(heap=Heap)
    cdef Heap copy(self)

    cdef void add(self, word packed) noexcept
    cdef void remove(self, word packed) noexcept
    cdef add_tiles(self, tuple tiles)

    @cython.locals(heap=Heap)
    cdef Heap plus(self, Heap other)

    @cython.locals(heap=Heap)
    cdef Heap minus(self, Heap other)

    @cython.locals(heap=Heap)
    cdef Heap with_count(self, int cell, int count)

    cdef int size(self) noexcept
    cdef int count(self, int cell) noexcept
    cdef bint holds(self, word packed) noexcept
    cdef bint is_empty(self) noexcept

    @cython.locals(tiles=list, cells=word, cell=int, _=int)
    cdef tuple tiles(self)
