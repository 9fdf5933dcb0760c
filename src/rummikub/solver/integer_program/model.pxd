cimport cython

from rummikub.solver.encoding cimport bits, memo_keys, set_rules
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.integer_program cimport candidates
from rummikub.solver.integer_program.candidates cimport Candidates
from rummikub.solver.integer_program.matrix cimport Matrix
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.joker_rule cimport JokerRule
from rummikub.solver.question cimport Question

cdef int UNBOUNDED, _TILES, _TOTAL_ROW, _MOST_TIMES, _ENTRIES_A_COLUMN
cdef int _WEIGHT_OF_A_JOKER_IN_A_LONG_RUN
cdef double _PERTURBATION
cdef int[64] _ZERO_BY_SET


@cython.final
cdef class Model:
    cdef Question question
    cdef JokerRule rule
    cdef TileCounts available, optional, rack
    cdef Candidates candidates, openings
    cdef word old_sets
    cdef int first_left_out, first_broken, first_opening, first_stand_in
    cdef int columns, crowded_row, opening_row
    cdef bint has_crowded_run
    cdef int[64] old_columns

    cdef int left_out(self, int cell) noexcept
    cdef int row_of_broken(self, int column) noexcept

    @cython.locals(matrix=Matrix, column=int, program=Simplex)
    cdef Simplex for_least_loss(self)

    @cython.locals(matrix=Matrix, cells=word, cell=int, program=Simplex)
    cdef Simplex for_fewest_broken(self, int most_loss)

    @cython.locals(opening=Question, sets=Candidates)
    cdef Candidates _list_openings(self)

    @cython.locals(columns=int, matrix=Matrix, column=int, packed=word, old=int, index=int, tile=int)
    cdef Matrix _matrix(self)

    @cython.locals(index=int, packed=word, column=int, cells=word)
    cdef _add_openings(self, Matrix matrix, Candidates openings)

    cdef int _rack_row(self, int cell) noexcept
    cdef int _value(self, word packed) noexcept

    @cython.locals(
        opening=Question, program=Simplex, column=int, tile=int, cell=int, cost=double
    )
    cdef Simplex _program(self, Matrix matrix, int cost_of_loss, int cost_of_breaking)

    @cython.locals(packed=word, weight=int)
    cdef double _tie_breaking_cost(self, int column) noexcept

    @cython.locals(old_sets=word, index=int, old=int, row=int, copies=int, cost=double)
    cdef void _start_from_old_table(self, Simplex program, int cost_of_breaking) noexcept


cdef double _perturbation(int index) noexcept
