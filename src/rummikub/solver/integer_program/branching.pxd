cimport cython

from rummikub.solver.encoding cimport bits, matrix_entries
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.integer_program cimport simplex
from rummikub.solver.integer_program.cuts cimport Cuts
from rummikub.solver.integer_program.model cimport Model
from rummikub.solver.integer_program.node cimport Node
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.question cimport Proposal

cdef int _NONE, _WEIGHT_OF_SHARING


@cython.final
cdef class Branching:
    cdef int column, at_least, jokers
    cdef bint is_up_first

    cdef bint divides(self, Simplex program) noexcept

    @cython.locals(row=int)
    cdef tighten(self, Simplex program, Model model, bint is_first)

    @cython.locals(column=int)
    cdef _add_row(self, Simplex program, Model model, bint is_up)


@cython.locals(
    program=Simplex, best=int, most=double, row=int, column=int, fraction=double, score=double,
    sharing=Branching, is_a_cost=bint,
)
cdef Branching on_a_fraction(Node node)

@cython.locals(best=Branching, jokers=int, count=double, column=int, fraction=double, score=double)
cdef Branching _on_sharing(Node node, double most)

cdef int _weight(Model model, int column) noexcept

@cython.locals(actual=Draft)
cdef Branching on_a_false_hope(Node node, Cuts cuts)

@cython.locals(hoped=Draft, column=int)
cdef Branching on_a_refusal(Node node, Proposal refused)

@cython.locals(twin=int, cell=int)
cdef Branching _first_needed(Node node, Draft draft, Draft actual, Cuts cuts)

cdef bint _fails(Node node, Draft draft, Cuts cuts) except -1
cdef Branching _on_standing(Node node, word old)

@cython.locals(column=int, left_out=int)
cdef Branching _on_playing(Node node, int cell)
