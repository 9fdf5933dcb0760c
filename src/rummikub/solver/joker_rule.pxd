cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word
from rummikub.solver.heap cimport Heap


@cython.final
cdef class JokerRule:
    cdef list formers
    cdef bint needs_rack_tile, binds_jokers_together
    cdef word[4] homes, gaps
    cdef int[4] places, willing
    cdef int jokers, seats
    cdef word neighbours

    @cython.locals(numbered=word, gaps=word, cell=int, _=int)
    cdef _note_jokers(self, word home)

    @cython.locals(place=int, final=word, _=int)
    cdef bint allows(self, list sets, Heap played, Heap unplaced) except -1

    @cython.locals(
        sitters=int, joker=int, home=word, gap=word, stayed=bint, has_company=word, is_content=bint
    )
    cdef int sitters(self, word final, list sets, Heap played, Heap unplaced) except -1

    @cython.locals(former=word)
    cdef bint _hangs_on_a_former_set(self, word home, word final, list sets, Heap unplaced) except -1

    @cython.locals(willing=int, joker=int, others=int)
    cdef bint _can_seat(self, int seat, int waiting, int from_rack, bint escorted) noexcept
