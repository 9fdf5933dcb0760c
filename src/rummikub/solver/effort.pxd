cimport cython

from rummikub.solver.bits cimport word

ctypedef word[::1] Words

cdef int _FIRST_SLOTS, _MOST_SLOTS
cdef word _GOLDEN, _WORD


@cython.final
cdef class Budget:
    cdef public long long steps

    cdef void spend(self, int steps) except *


@cython.final
cdef class Memo:
    cdef Words entries
    cdef int slots, used

    @cython.locals(place=int)
    cdef void clear(self) except *

    cdef int get(self, word key) noexcept

    @cython.locals(place=int)
    cdef void put(self, word key, int bound) except *

    @cython.locals(slot=int)
    cdef int _find(self, word key) noexcept

    cdef _allot(self, int slots)

    @cython.locals(old=Words, slots=int, slot=int)
    cdef _grow(self)


cdef word mixed(word key, word more) noexcept
