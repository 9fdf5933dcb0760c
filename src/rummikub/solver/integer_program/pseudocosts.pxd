cimport cython

cdef tuple _PRIOR


@cython.final
cdef class Pseudocosts:
    cdef dict totals

    @cython.locals(tries=int, gains=double)
    cdef record(self, tuple subject, double gain)

    @cython.locals(tries=int, gains=double)
    cdef double expected_gain(self, tuple subject) except -1
