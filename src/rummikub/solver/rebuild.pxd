cimport cython

from rummikub.solver cimport bits, effort
from rummikub.solver.bits cimport word
from rummikub.solver.effort cimport Budget, Memo
from rummikub.solver.heap cimport Heap
from rummikub.solver.joker_rule cimport JokerRule


@cython.final
cdef class Rebuild:
    cdef JokerRule rule
    cdef Budget budget
    cdef Memo memo
    cdef Heap table, nothing, played, loose, unplaced
    cdef word[64] formers
    cdef word standing, history, anchors, doubles
    cdef int count, breaks
    cdef list sets

    cdef list within(self, Heap played, int breaks)

    @cython.locals(unplaced=Heap, key=word)
    cdef bint _search(self) except -1

    @cython.locals(key=word)
    cdef word _key(self) noexcept

    @cython.locals(rest=list, place=int)
    cdef bint _finish(self) except -1

    @cython.locals(
        cells=word, supply=word, easy=word, hardest=word, fewest=int, tile=word, cell=int,
        near=word, ways=int, others=int,
    )
    cdef word _hardest(self) noexcept

    @cython.locals(place=int, cells=word, jokers=int)
    cdef bint _place_joker(self) except -1

    @cython.locals(place=int)
    cdef bint _place_tile(self, word tile) except -1

    @cython.locals(host=word, core=word, cells=word)
    cdef bint _try_host(self, word tile, int place) except -1

    @cython.locals(
        cells=word, first=int, supply=Heap, anchors=word, may_need_length=bint, row=int,
        start=int, span=word, end=int, ends=word, column=word, cell=int,
    )
    cdef bint _try_spans(self, word core, word host) except -1

    cdef bint _keeps_jokers_together(self, word host) noexcept

    @cython.locals(low=word, high=word)
    cdef word _spare_ends(self, word span, word anchors) noexcept

    @cython.locals(place=int)
    cdef bint _is_twin(self, word packed) noexcept

    @cython.locals(supply=Heap, real=word, jokers=int, packed=word)
    cdef bint _fill(self, word span, word core, word ends) except -1

    @cython.locals(is_needless=bint, tile=word)
    cdef bint _swap_in_jokers(
        self, word packed, word cells, int jokers, word core, word ends
    ) except -1

    @cython.locals(missing=word, wanted=word, place=int)
    cdef bint _gather(self, word packed) except -1

    @cython.locals(history=word, is_allowed=bint)
    cdef bint _lay(self, word packed) except -1

    cdef void _open(self, int place) noexcept
    cdef void _close(self, int place) noexcept
