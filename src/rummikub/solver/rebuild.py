"""A legal table for given tiles, built set by set, as a person would.

The former sets stand, and the played tiles lie *loose*. Take a loose tile and try each set that
could hold it: a new one, or a standing set (its *host*) made longer. A tile that is not loose is
had by breaking a standing set, whose other tiles then lie loose in turn. Because whole sets are in
view, this search can obey the joker rule and count the sets broken, which the sweep cannot.
"""

from rummikub.solver import bits, effort
from rummikub.solver.effort import Budget, Memo
from rummikub.solver.heap import Heap
from rummikub.solver.joker_rule import JokerRule


class Rebuild:
    def __init__(self, rule: JokerRule, table: Heap, budget: Budget) -> None:
        self.rule = rule
        self.table = table
        self.budget = budget
        self.memo = Memo()
        self.nothing = Heap()
        self.formers = [0] * 64
        self.count = len(self.rule.formers)
        for place in range(self.count):
            self.formers[place] = self.rule.formers[place]

    def within(self, played: Heap, breaks: int) -> list[int] | None:
        """A legal table that breaks no more than so many sets, if there is one."""
        self.played = played
        self.unplaced = self.table.plus(played)
        self.sets: list[int] = []
        self.loose = played.copy()
        self.standing = (bits.ONE << self.count) - 1
        self.breaks = breaks
        self.history = played.once
        self.anchors = 0
        self.doubles = 0
        if self.rule.jokers:
            self.anchors = self.rule.neighbours | (played.once if self.rule.needs_rack_tile else 0)
            self.doubles = self.unplaced.twice | bits.JOKERS
        return self.sets if self._search() else None

    def _search(self) -> bool:
        if self.loose.is_empty():
            return self._finish()
        self.budget.spend(4)
        unplaced = self.unplaced
        if unplaced.once & ~bits.fitting(unplaced.once, unplaced.jokers):
            return False
        key = self._key()
        if self.memo.get(key) > self.breaks:
            return False
        if self._place_tile(self._hardest()) if self.loose.once else self._place_joker():
            return True
        self.memo.put(key, self.breaks + 1)
        return False

    def _key(self) -> int:
        key = effort.mixed(self.history, self.loose.jokers)
        key = effort.mixed(key, self.loose.once)
        key = effort.mixed(key, self.loose.twice)
        key = effort.mixed(key, self.loose.thrice)
        return effort.mixed(key, self.standing) | 1

    def _finish(self) -> bool:
        rest = []
        for place in range(self.count):
            if self.standing >> place & 1:
                rest.append(self.formers[place])
        if not self.rule.allows(self.sets + rest, self.played, self.nothing):
            return False
        self.sets += rest
        return True

    def _hardest(self) -> int:
        """The loose tile that seems to have the fewest ways to go."""
        cells, supply = self.loose.once, self.unplaced.once
        easy = bits.fitting(cells, 0)
        hardest, fewest = 0, 99
        while cells:
            tile = cells & ~(cells - 1)
            cells ^= tile
            cell = bits.first_cell(tile)
            near = supply << 2 >> cell
            ways = (near & 3 == 3) + (near & 10 == 10) + (near & 24 == 24)
            others = bits.count(supply & bits.COLUMN << (cell & 15)) - 1
            ways += others * (others - 1) // 2 + (8 if tile & easy else 0)
            if ways < fewest:
                hardest, fewest = tile, ways
        return hardest

    def _place_joker(self) -> bool:
        """Only jokers are loose: they may join any tile at all, or each other."""
        for place in range(self.count):
            if self.standing >> place & 1 and self._try_host(0, place):
                return True
        cells = self.unplaced.once if self.breaks else 0
        while cells:
            if self._try_spans(cells & ~(cells - 1) | bits.JOKER, 0):
                return True
            cells &= cells - 1
        for jokers in range(3, self.unplaced.jokers + 1):
            if self._gather(bits.JOKER * jokers):
                return True
        return False

    def _place_tile(self, tile: int) -> bool:
        for place in range(self.count):
            if self.standing >> place & 1 and self._try_host(tile, place):
                return True
        return self._try_spans(tile, 0)

    def _try_host(self, tile: int, place: int) -> bool:
        """Add a tile to a standing set, or with no tile given, a joker."""
        host = self.formers[place]
        if host & tile:
            return False
        core = host + (tile or bits.JOKER)
        cells = core & bits.NUMBERED
        if not (bits.is_one_colour(cells) or bits.is_one_number(cells)):
            return False
        self._open(place)
        if self._try_spans(core, host) if cells else self._gather(core):
            return True
        self._close(place)
        return False

    def _try_spans(self, core: int, host: int) -> bool:
        """Try each set that holds `core`, by the cells that it spans."""
        cells = core & bits.NUMBERED
        first = bits.first_cell(cells)
        if bits.is_one_colour(cells):
            supply = self.unplaced if self.breaks else self.loose
            anchors = self.anchors | host
            may_need_length = self._keeps_jokers_together(host) and supply.jokers > 0
            row = first & 48
            for start in range(first, row - 1, -1):
                span = 0
                for end in range(start, row + 13):
                    span |= bits.ONE << end
                    if bits.count(span & ~supply.once) > supply.jokers:
                        break
                    if end - start < 2 or cells & ~span:
                        continue
                    ends = self._spare_ends(span, anchors)
                    if (not ends or may_need_length) and self._fill(span, core, ends):
                        return True
        if bits.is_one_number(cells):
            column = bits.COLUMN << (first & 15)
            for cell in range(first & 15, 64, 16):
                if not cells >> cell & 1 and self._fill(column ^ bits.ONE << cell, core, 0):
                    return True
            return self._fill(column, core, 0)
        return False

    def _keeps_jokers_together(self, host: int) -> bool:
        return self.rule.binds_jokers_together or bits.jokers_in(host) > 0

    def _spare_ends(self, span: int, anchors: int) -> int:
        """Three cells at an end of a long run that could as well be a run of their own."""
        if bits.count(span) < 6 or self._is_twin(span):
            return 0
        low, high = span & ~(span << 3), span & ~(span >> 3)
        return low if not low & anchors else high if not high & anchors else 0

    def _is_twin(self, packed: int) -> bool:
        """Whether this is a former set that might excuse a joker on a second one like it."""
        if packed & ~self.doubles:
            return False
        for place in range(self.count):
            if not (self.formers[place] ^ packed) & bits.NUMBERED:
                return True
        return False

    def _fill(self, span: int, core: int, ends: int) -> bool:
        supply = self.unplaced if self.breaks else self.loose
        real = span & supply.once
        jokers = bits.count(span ^ real)
        if jokers > supply.jokers:
            return False
        packed = real + bits.JOKER * jokers
        return self._swap_in_jokers(packed, real & ~core, supply.jokers - jokers, core, ends)

    def _swap_in_jokers(self, packed: int, cells: int, jokers: int, core: int, ends: int) -> bool:
        """Try the set as it is, and with jokers in place of any of `cells`."""
        is_needless = ends != 0 and not ends & ~packed and not self._is_twin(packed)
        if not is_needless and bits.holds(packed, core) and self._gather(packed):
            return True
        while cells and jokers:
            tile = cells & ~(cells - 1)
            cells ^= tile
            if self._swap_in_jokers(packed - tile + bits.JOKER, cells, jokers - 1, core, ends):
                return True
        return False

    def _gather(self, packed: int) -> bool:
        """Break standing sets, in every way, until the tiles of this set are loose."""
        self.budget.spend(4)
        if self.loose.holds(packed):
            return self._lay(packed)
        if not self.breaks:
            return False
        missing = packed & bits.NUMBERED & ~self.loose.once
        wanted = missing & ~(missing - 1) if missing else bits.JOKERS
        self.breaks -= 1
        for place in range(self.count):
            if self.formers[place] & wanted and self.standing >> place & 1:
                self._open(place)
                if self._gather(packed):
                    return True
                self._close(place)
        self.breaks += 1
        return False

    def _lay(self, packed: int) -> bool:
        self.loose.remove(packed)
        self.unplaced.remove(packed)
        self.sets.append(packed)
        history = self.history
        is_allowed = True
        if self.rule.jokers and (packed & bits.JOKERS or self._is_twin(packed)):
            self.history ^= effort.mixed(self.sets.count(packed), packed)
            is_allowed = self.rule.allows(self.sets, self.played, self.unplaced)
        if is_allowed and self._search():
            return True
        self.history = history
        self.sets.pop()
        self.unplaced.add(packed)
        self.loose.add(packed)
        return False

    def _open(self, place: int) -> None:
        self.standing ^= bits.ONE << place
        self.loose.add(self.formers[place])

    def _close(self, place: int) -> None:
        self.standing ^= bits.ONE << place
        self.loose.remove(self.formers[place])
