cimport cython

from rummikub.solver.encoding cimport bits, memo_keys
from rummikub.solver.encoding.bits cimport word


@cython.final
cdef class TileCounts:
    cdef word once, twice, thrice
    cdef int jokers

    @cython.locals(counts=TileCounts)
    cdef TileCounts copy(self)

    cdef void take_on(self, TileCounts other) noexcept
    cdef void add(self, word packed) noexcept
    cdef void remove(self, word packed) noexcept
    cdef add_tiles(self, tuple tiles)

    @cython.locals(counts=TileCounts)
    cdef TileCounts plus(self, TileCounts other)

    @cython.locals(counts=TileCounts)
    cdef TileCounts minus(self, TileCounts other)

    @cython.locals(counts=TileCounts)
    cdef TileCounts with_count(self, int cell, int count)

    @cython.locals(numbered=int)
    cdef int size(self) noexcept

    cdef int count(self, int cell) noexcept
    cdef word kinds(self) noexcept
    cdef bint holds(self, word packed) noexcept
    cdef bint is_empty(self) noexcept
    cdef int first(self) noexcept
    cdef word hashed(self, word key) noexcept

    @cython.locals(tiles=list, cells=word, cell=int, _=int)
    cdef tuple tiles(self)


@cython.locals(counts=TileCounts)
cpdef TileCounts count_tiles(tuple tiles)
