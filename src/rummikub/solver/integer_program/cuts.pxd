cimport cython

from rummikub.solver.encoding cimport bits, joker_masks, matrix_entries
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.integer_program cimport model, simplex
from rummikub.solver.integer_program.candidates cimport Candidates
from rummikub.solver.integer_program.node cimport Node
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.jokers.joker_rule cimport JokerRule

cdef int _HOLDERS, _STEPS_A_COLUMN
cdef double _LEAST_SHORTFALL
cdef int[196] _ZERO_BY_SET
cdef word[196] _NO_TILES_BY_SET
cdef double[196] _NO_AMOUNT_BY_SET


@cython.final
cdef class Cuts:
    cdef Node node
    cdef JokerRule rule
    cdef Simplex program
    cdef Candidates candidates
    cdef Draft draft
    cdef tuple forms
    cdef word[196] sets
    cdef int[196] terms
    cdef double[196] amounts
    cdef int count, buyable, mask, bound
    cdef double shortfall

    @cython.locals(mask=int, bound=int)
    cdef bint find_violated(self, Draft draft) except -1

    @cython.locals(program=Simplex, demand=int, column=int, packed=word, terms=int, supply=int)
    cdef add(self)

    @cython.locals(column=int, mask=int)
    cdef _prepare(self, Draft draft)

    @cython.locals(shortfall=double, index=int, supply=int)
    cdef int _consider(self, int mask, int bound) except -1

    @cython.locals(least=int, bought=int)
    cdef int _demand(self, int mask, int bound) except -1

    @cython.locals(jokers=int, permitted=int, left=int, due=int, staying=int)
    cdef int _supply(self, int mask, int bound, word packed, int terms) noexcept
