cimport cython

from rummikub.solver.encoding cimport bits, set_rules
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.jokers.draft cimport Draft
from rummikub.solver.jokers.joker_rule cimport JokerRule

ctypedef word[::1] Words

cdef int PATTERNS, SHORT, COMPLETE, UNCROWDED, CROWDED, NO_OLD_SET
cdef int _LONGEST_UNSPLITTABLE, _FIRST_CAPACITY


@cython.final
cdef class Candidates:
    cdef JokerRule rule
    cdef TileCounts tiles
    cdef Draft trial
    cdef word partners, within, low_end, high_end
    cdef bint has_patterns, has_long_runs, is_tidying
    cdef int scope, case, jokers, jokers_needed, kept, capacity, most_at_once
    cdef readonly int count
    cdef readonly Words sets, keeps

    @cython.locals(distinct=word, number=int, colour=int, of_colour=word, jokers=int)
    cpdef make_list(self, int scope, bint is_tidying)

    cdef bint is_too_long(self) noexcept

    @cython.locals(is_long=bint)
    cdef bint is_crowded(self, word packed) noexcept

    @cython.locals(some=word, cells=word, count=int, spare=int, most=int, jokers=int)
    cdef int _list_groups(self, word column) except -1

    @cython.locals(room=int, length=int, span=word, may_lead=bint, leader=word, old_sets=word)
    cdef int _list_runs(self, int start, word of_colour) except -1

    @cython.locals(old=word, span=word, cells=word, jokers=int, spare=int)
    cdef _list_fillings(self, int start, int length, word leader, int kept)

    @cython.locals(is_long=bint)
    cdef int _most_jokers_in(self, word span) noexcept

    @cython.locals(must_stay=word, span=word, partners=word, needed=int, low=word, high=word)
    cdef bint _find_ends(self, int start, int length, word old) noexcept

    @cython.locals(homes=word)
    cdef bint _rule_may_mind(self, word old) noexcept

    @cython.locals(tile=word)
    cdef int _swap_in_jokers(self, word packed, word swappable, int jokers) except -1

    cdef bint _is_needed(self, word run) noexcept

    @cython.locals(jokers=int)
    cdef bint _could_split_off(self, word end, word run) noexcept

    @cython.locals(within=word)
    cdef word _old_sets_within(self, word span, word old_sets) noexcept

    @cython.locals(held=word, old_sets=word)
    cdef word _old_sets_held(self, word packed) noexcept

    @cython.locals(held=word)
    cdef int _add_for_each_old_set(self, word packed) except -1

    cdef bint _may_be_legal(self, word packed) except -1
    cdef _add(self, word packed, int kept)

    @cython.locals(sets=Words, keeps=Words)
    cdef _grow(self)
