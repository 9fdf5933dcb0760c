cimport cython

from rummikub.solver.question cimport Proposal

cdef double _SLACK


@cython.final
cdef class Incumbent:
    cdef int bound, limit
    cdef Proposal best

    cdef bint is_proved(self) noexcept
    cdef double cutoff(self) noexcept
    cdef void raise_bound(self, double cost) noexcept
    cdef void improve(self, Proposal play, double cost) noexcept
