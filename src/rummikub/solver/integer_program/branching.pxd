cimport cython

from rummikub.solver.encoding cimport bits, matrix_entries, set_rules
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.integer_program cimport simplex
from rummikub.solver.integer_program.cuts cimport Cuts
from rummikub.solver.integer_program.model cimport Model
from rummikub.solver.integer_program.node cimport Node
from rummikub.solver.integer_program.pseudocosts cimport Pseudocosts
from rummikub.solver.integer_program.simplex cimport Simplex
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.question cimport Proposal

cdef int _NONE, _WEIGHT_OF_SHARING, _WEIGHT_OF_A_GAP


@cython.final
cdef class Branching:
    cdef int column, at_least, jokers
    cdef word gap
    cdef bint is_up_first

    cdef tuple subject(self)
    cdef bint divides(self, Simplex program) noexcept

    @cython.locals(row=int)
    cdef tighten(self, Simplex program, Model model, bint is_first)

    @cython.locals(column=int)
    cdef _add_row(self, Simplex program, Model model, bint is_up)


@cython.locals(
    program=Simplex, best=int, most=double, row=int, column=int, fraction=double, score=double,
    on_jokers=Branching, is_a_cost=bint,
)
cdef Branching on_a_fraction(Node node, Pseudocosts pseudocosts)

@cython.locals(
    kinds=list, gaps=word, best=Branching, jokers=int, gap=word, count=double, column=int,
    fraction=double, weight=int, score=double,
)
cdef Branching _on_jokers(Node node, Pseudocosts pseudocosts, double most)

@cython.locals(packed=word)
cdef bint _is_counted(Model model, int column, int jokers, word gap) noexcept

@cython.locals(gain=double)
cdef double _score(double fraction, tuple subject, Pseudocosts pseudocosts) except? -1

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
