cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word

cpdef tuple in_place(tuple before, list finals)
cdef int count_broken(list formers, list finals) except -1
cdef list _packed(table)
cdef list _heirs(list formers, list finals)

@cython.locals(numbered=int)
cdef int _shared(word former, word final) noexcept

cdef list _vouchers(list formers, list finals)
cdef bint _claim(int place, list formers, list untried, list vouchers) except -1
