cimport cython

from rummikub.solver.encoding cimport bits, joker_masks, set_rules
from rummikub.solver.encoding.bits cimport word
from rummikub.solver.encoding.tile_counts cimport TileCounts
from rummikub.solver.jokers.draft cimport Draft

cdef int _ANY_FORM, _BOUGHT_OUT, _IMPOSSIBLE
cdef int[5] _ZERO_BY_HOME
cdef int[560] _ZERO_BY_FORM
cdef word[560] _NO_TILES_BY_FORM


@cython.final
cdef class Purchases:
    cdef int past_13, home_count, form_count
    cdef int[5] masks, starts
    cdef word[560] forms, prices
    cdef int[560] is_open, needs_holder
    cdef TileCounts unspent, unplaced
    cdef list sets

    @cython.locals(tile=word)
    cdef void _list_forms(self, word form, word price, word cells) noexcept

    cdef bint _pay_for(self, int form) noexcept
    cdef bint can_buy(self, int wanted, TileCounts played) noexcept

    @cython.locals(owed=int, form=int)
    cdef bint _can_buy(self, int home, int wanted) noexcept

    cdef bint keep_locked_sets(self, Draft draft) except -1

    @cython.locals(form=int)
    cdef bint _can_keep(self, int home, word taken, int spare_jokers) except -1

    @cython.locals(jokers=int, index=int, is_holder=bint, may_be_laid=bint)
    cdef bint _can_hold(self, int home, word form, word taken, int spare_jokers) except -1

    @cython.locals(home=int, is_shared=bint, form=int, is_affordable=bint)
    cdef list choices_of_forms(self, TileCounts rack)

    @cython.locals(home=int, choice=int, form=int, has_jokers=bint, is_chosen=bint, is_open=bint)
    cdef int holders_needed(self, int homes, TileCounts played, tuple chosen) except -1

    @cython.locals(fewest=int, form=int)
    cdef int _fewest_holders(self, int home) noexcept

    @cython.locals(form=int)
    cdef bint is_holder(self, word packed) noexcept
