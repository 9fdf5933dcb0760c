cimport cython

ctypedef unsigned long long word

cdef word ONE, ROW, COLUMN, NUMBERED, JOKERS, JOKER
cdef word _ODD_BITS, _ODD_PAIRS, _ODD_NIBBLES, _EACH_BYTE
cdef int JOKER_CELL

cdef int cell_of(int tile) noexcept
cdef int tile_at(int cell) noexcept

@cython.locals(packed=word)
cpdef word pack(tuple tiles) except? 0

@cython.locals(numbered=word, spare=int, cell=int, place=int, tiles=list)
cpdef tuple unpack(word packed)

cdef int count(word cells) noexcept
cdef int first_cell(word cells) noexcept

cdef int jokers_in(word packed) noexcept
cdef int size(word packed) noexcept
cdef bint holds(word whole, word part) noexcept
cdef bint is_one_colour(word cells) noexcept
cdef bint is_one_number(word cells) noexcept

@cython.locals(below=word, above=word, second=word, third=word, fourth=word, in_run=word)
cdef word fitting(word cells, int jokers) noexcept

cdef word _turned(word cells, int by) noexcept
