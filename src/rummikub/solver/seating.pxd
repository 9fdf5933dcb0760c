cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word
from rummikub.solver.effort cimport Budget
from rummikub.solver.heap cimport Heap
from rummikub.solver.joker_rule cimport JokerRule
from rummikub.solver.sweep cimport Sweep


@cython.final
cdef class Seating:
    cdef JokerRule rule
    cdef Budget budget
    cdef Sweep sweep
    cdef Heap played, everything, unplaced
    cdef list sets, seats
    cdef dict fits, sitters
    cdef int[4] failures

    @cython.locals(longest=int, cell=int)
    cdef list find(self)

    @cython.locals(number=int, column=word, real=word, size=int)
    cdef _list_groups(self)

    @cython.locals(size=int, packed=word, tile=word)
    cdef _list_runs(self, int cell, list stages, int longest)

    @cython.locals(sitters=int, joker=int)
    cdef _list(self, word packed)

    @cython.locals(rest=Heap)
    cdef bint _fits(self, word packed) except -1

    @cython.locals(joker=int, packed=word)
    cdef bint _seat(self, int waiting, int from_rack) except -1

    @cython.locals(sitters=int, party=int, escorts=int, willing=int, is_party=bint)
    cdef bint _share(self, word packed, int joker, int waiting, int from_rack) except -1

    cdef bint _keep_a_twin(self) except -1
    cdef bint _is_hung_on(self, word former) except -1

    @cython.locals(hardest=int, least=int, joker=int, ease=int)
    cdef int _hardest(self, int waiting) except -1

    cdef _lay(self, word packed)
    cdef _take_back(self, word packed)
