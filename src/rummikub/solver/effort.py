"""What keeps a search short: a memo of what it has learnt, and a budget of steps."""

from array import array

from rummikub.core.errors import RummikubError

_FIRST_SLOTS = 1 << 9
_MOST_SLOTS = 1 << 21  # 32 MB
_GOLDEN = 0x9E37_79B9_7F4A_7C15
_WORD = 0xFFFF_FFFF_FFFF_FFFF
_ZERO = array("Q", [0])


class TooHardError(RummikubError):
    """A search used up its budget of steps before it had an answer."""


class Budget:
    """Work is counted in steps, not seconds, so that an answer is the same on every machine."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooHardError("This position takes too long to work out.")


class Memo:
    """A hash table from non-zero words to bounds. When it can grow no more, it starts afresh."""

    def __init__(self) -> None:
        self.used = 0
        self._allot(_FIRST_SLOTS)

    def clear(self) -> None:
        if self.slots > _FIRST_SLOTS:
            self._allot(_FIRST_SLOTS)
        elif self.used:
            self.used = 0
            for place in range(2 * self.slots):
                self.entries[place] = 0

    def get(self, key: int) -> int:
        """The bound stored for `key`, or 0."""
        return self.entries[self._find(key) + 1]

    def put(self, key: int, bound: int) -> None:
        place = self._find(key)
        if not self.entries[place]:
            self.used += 1
        self.entries[place], self.entries[place + 1] = key, bound
        if 2 * self.used > self.slots:
            self._grow()

    def _find(self, key: int) -> int:
        slot = (key * _GOLDEN & _WORD) >> 40 & self.slots - 1
        while self.entries[2 * slot] and self.entries[2 * slot] != key:
            slot = slot + 1 & self.slots - 1
        return 2 * slot

    def _allot(self, slots: int) -> None:
        self.entries = _ZERO * (2 * slots)
        self.slots = slots
        self.used = 0

    def _grow(self) -> None:
        old, slots = self.entries, self.slots
        self._allot(min(4 * slots, _MOST_SLOTS))
        if self.slots > slots:
            for slot in range(slots):
                if old[2 * slot]:
                    self.put(old[2 * slot], old[2 * slot + 1])


def mixed(key: int, more: int) -> int:
    """A key that stands for `key` followed by `more`, for states too wide for one word."""
    key = (key ^ more) * _GOLDEN & _WORD
    key = (key ^ key >> 32) * _GOLDEN & _WORD
    return key ^ key >> 29
