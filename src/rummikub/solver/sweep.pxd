cimport cython

from rummikub.solver cimport bits
from rummikub.solver.bits cimport word
from rummikub.solver.effort cimport Budget, Memo
from rummikub.solver.heap cimport Heap

cdef int IMPOSSIBLE, _VISITS_BEFORE_OUTLOOK
cdef word _ALL_OPEN
cdef int[65] _ZEROS, _ONES


cdef class Sweep:
    cdef Budget budget
    cdef Memo memo
    cdef int[65] worth, least, most, for_groups, points_from, visits, outlooks, path, best_path
    cdef int optional_jokers, limit, floor, slack, best_loss
    cdef bint thrifty, is_scouting
    cdef list sets
    cdef Heap laid

    @cython.locals(loss=int)
    cdef int run(self, Heap least, Heap most, int opening, int limit) except -1

    @cython.locals(total=int, cells=word, cell=int)
    cdef int worth_of(self, Heap heap) noexcept

    @cython.locals(misfits=word, loss=int, bound=int, margin=int)
    cdef int _least_loss(self, Heap least, Heap most, int opening, int limit) except -1

    @cython.locals(loss=int, number=int, tiles=int, cell=int)
    cdef int _load(self, Heap least, Heap most, word misfits) except -1

    @cython.locals(key=word, bound=int)
    cdef int _column(self, int number, word runs, int jokers, int owing, int loss) except -1

    cdef int _most_points(self, int number, word runs, int jokers) noexcept

    @cython.final
    @cython.locals(slot=int, limit=int, floor=int, was_scouting=bint)
    cdef int _outlook(self, int number, int jokers) except -1

    @cython.final
    @cython.locals(spare=int, cell=int, shift=int, owed=int, copies=int)
    cdef int _cells(self, int number, word runs, int jokers, int owing, int loss) except -1

    @cython.locals(
        number=int, shift=int, ones=int, twos=int, longer=int, least=int, most=int, bound=int,
        in_runs=int, lengthened=int, started=int, free=int, onward=word, fewest=int, real=int,
        left=int, in_groups=int, lost=int, total=int, needed=int, state=word,
        due=int, rest=int,
    )
    @cython.final
    cdef int _cell(
        self, int cell, word runs, int jokers, int owing, int loss, int grouped, int groups
    ) except -1

    @cython.locals(fewest=int, bound=int, added=int, due=int)
    @cython.final
    cdef inline int _groups(
        self, int number, word runs, int jokers, int owing, int loss, int grouped, int groups
    ) except -1

    @cython.locals(unplaced=int, lost=int)
    cdef int _finish(self, int jokers, int owing, int loss) except -1

    @cython.final
    cdef inline int _lacking(self, int cell, int ones, int twos) noexcept

    @cython.locals(promised=int, cell=int)
    @cython.final
    cdef int _promised(self, int number, word runs) noexcept
    cdef _remember(self)

    @cython.locals(number=int, runs=list, cell=int, in_runs=int, real=int, place=int)
    cdef _lay_out(self)

    cdef _pass_keepers(self, int cell, list runs)

    @cython.locals(
        jokers=int, total=int, wanted=int, cell=int, group=int, packed=word, dealt=int, turn=int,
        _=int,
    )
    cdef _lay_groups(self, int number)

    @cython.locals(place=int, packed=word, size=int, has_room=bint)
    cdef bint _tuck_in(self, int jokers) except -1

    @cython.locals(cell=int)
    cdef bint _surely_opens(self, int opening) noexcept
