cimport cython

from rummikub.solver.budget cimport Budget
from rummikub.solver.encoding cimport matrix_entries
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.integer_program.matrix cimport Matrix

ctypedef double[::1] Floats

cdef double TOLERANCE, INFINITY, _NOISE
cdef int _STEPS_A_PIVOT, _VARIABLES_A_STEP
cdef int[192] _INTEGERS_BY_ROW
cdef double[192] _FLOATS_BY_ROW


@cython.final
cdef class Simplex:
    cdef Matrix matrix
    cdef Budget budget
    cdef int columns, rows, nonzero_count, changed_count
    cdef double objective
    cdef Floats lower, upper, values, reduced_costs, directions, pivot_row, inverse
    cdef int[192] basis, nonzeros, changed_rows
    cdef double[192] norms, pivot_column, nonzero_values

    cdef void define_column(self, int column, int upper, double cost) noexcept
    cdef void define_row(self, int row, int lower, int upper) noexcept
    cdef void fill_row(self, int row, int column) noexcept

    @cython.locals(other=Simplex, variable=int)
    cdef Simplex copy(self)

    @cython.locals(direction=double, change=double)
    cdef void tighten(self, int variable, double lower, double upper) noexcept

    @cython.locals(
        row=int, inverse=Floats, variable=int, start=int, other=int, factor=double, index=int
    )
    cdef add_row(self, int lower, int upper)

    @cython.locals(
        row=int, leaving=int, is_above=bint, index=int, factor=double, entering=int, cost=double
    )
    cdef bint solve(self, double limit) except -1

    @cython.locals(row=int)
    cdef void _start_from_rows(self) noexcept

    cdef int _steps_of_a_pivot(self) noexcept

    @cython.locals(best=int, most=double, row=int, variable=int, value=double, excess=double)
    cdef int _leaving_row(self) noexcept

    @cython.locals(count=Py_ssize_t, start=Py_ssize_t, index=Py_ssize_t, value=double)
    cdef void _find_nonzeros(self, int row) noexcept

    @cython.locals(index=Py_ssize_t)
    cdef void _add_to_pivot_row(self, int row, double factor) noexcept

    @cython.locals(best=int, least=double, variable=Py_ssize_t, effect=double, cost=double)
    cdef int _entering_variable(self) noexcept

    @cython.locals(variable=int)
    cdef void _update_reduced_costs(self, double ratio) noexcept

    @cython.locals(leaving=int, bound=double, change=double)
    cdef double _exchange(self, int row, int entering, bint to_upper) noexcept

    @cython.locals(row=int, index=int, entry=word)
    cdef void _find_pivot_column(self, int variable) noexcept

    @cython.locals(row=Py_ssize_t)
    cdef void _add_to_pivot_column(self, Py_ssize_t index, double factor) noexcept

    @cython.locals(count=Py_ssize_t, row=Py_ssize_t, changed=Py_ssize_t)
    cdef void _move(self, int variable, double change) noexcept

    @cython.locals(
        scale=double, index=Py_ssize_t, changed=int, row=Py_ssize_t, factor=double,
        start=Py_ssize_t, product=double, place=Py_ssize_t, value=double, norm=double,
    )
    cdef void _update_inverse(self, int pivot) noexcept
