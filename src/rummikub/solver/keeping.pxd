cimport cython

from rummikub.solver cimport bits, effort, sweep
from rummikub.solver.bits cimport word
from rummikub.solver.heap cimport Heap
from rummikub.solver.keepers cimport Keeper
from rummikub.solver.sweep cimport Sweep


cdef class KeepingSweep(Sweep):
    cdef word[64] formers
    cdef word[14] undecided, ending
    cdef word kept, junctions
    cdef int count
    cdef Heap tiles, unplaced
    cdef list beginning, chosen, best_chosen

    @cython.locals(place=int, keeper=Keeper, number=int, hopeless=int)
    cdef int fewest_broken(self, Heap tiles, int limit) except -1

    cdef bint lay_out_best_so_far(self) except -1

    @cython.locals(key=word, bound=int)
    cdef int _column(self, int number, word runs, int jokers, int owing, int loss) except -1

    @cython.locals(ahead=word, key=word, later=int)
    cdef word _key(self, int number, word runs, int jokers) noexcept

    @cython.locals(keepers=list, bound=int, lost=int, index=int, keeper=Keeper, rest=int, free=int)
    cdef int _choose(self, int first, int number, word runs, int jokers, int loss) except -1

    @cython.locals(bound=int, lead=int, led_by=word, rest=int)
    cdef int _keep(self, Keeper keeper, int index, word runs, int jokers, int loss) except -1

    @cython.locals(cells=word, cell=int)
    cdef void _set_aside(self, Keeper keeper, int times) noexcept

    @cython.locals(doomed=int, places=word, former=word)
    cdef int _doomed(self, int number, int jokers) noexcept

    @cython.locals(keeper=Keeper)
    cdef _remember(self)

    @cython.locals(keeper=Keeper)
    cdef _lay_groups(self, int number)

    @cython.locals(keeper=Keeper)
    cdef _pass_keepers(self, int cell, list runs)


cdef word _open_run(int cell, int length) noexcept
