# cython: wraparound=False
"""The sets that a final table could have. A long run that could as well be two is left out.

There are three lists, each several times as long as the last:

    PATTERNS   no jokers but those of old sets. Any other stands in for a tile, in any set.
    SHORT      every way to place the jokers, in the runs that could be needed if they were free
    COMPLETE   also the long runs that only the rules on jokers hold together, and no illegal set

The last can be too long to search at once. Most of it is then *crowded* runs: long ones with more
than half of the jokers. A table has one of those at most, so the list divides into five cases:

    UNCROWDED          for the tables that have none
    CROWDED + colour   for those that have one of that colour, and so few jokers for other sets
"""

from array import array

from rummikub.solver.encoding import bits, set_rules
from rummikub.solver.encoding.bits import Word
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.jokers.joker_rule import JokerRule

PATTERNS, SHORT, COMPLETE, UNCROWDED, CROWDED = 0, 1, 2, 3, 4
MOST_AT_ONCE = 2500
"""The `COMPLETE` list is left unfinished once it is longer than this."""
NO_OLD_SET = bits.MOST_SETS

_LONGEST_UNSPLITTABLE = 2 * set_rules.SMALLEST_SET - 1
_FIRST_CAPACITY = 512
_ZERO = array("Q", [0])


class Candidates:
    """The first `count` of `sets`, each of which `keeps` an old set or none.

    A set that holds several old ones is listed once for each, since it can count for only one. Of
    old sets that are alike, only the first is named. Unless it `is_tidying`, no run is made longer
    just to keep one.
    """

    def __init__(self, rule: JokerRule, tiles: TileCounts, rack: TileCounts) -> None:
        self.rule = rule
        self.tiles = tiles
        self.jokers = min(self.tiles.jokers, self.rule.most_in_a_set)
        self.partners = self.rule.partners(rack)
        self.trial = Draft([0], rack)
        self.trial.unplaced = tiles
        self.capacity, self.most_at_once = _FIRST_CAPACITY, MOST_AT_ONCE
        self.sets, self.keeps = _ZERO * self.capacity, _ZERO * self.capacity
        # While a span is being filled: the old sets within it, the one that is to be kept, the
        # ends that could be split off, and how many jokers the rest may need.
        self.within, self.kept = 0, NO_OLD_SET
        self.low_end = self.high_end = self.jokers_needed = 0

    def make_list(self, scope: int, is_tidying: bool) -> None:
        """Afterwards `scope` is the last list that is the same as this one."""
        self.has_patterns = scope == PATTERNS and self.jokers > 0
        self.has_long_runs, self.is_tidying, self.case = scope >= COMPLETE, is_tidying, scope
        self.scope, self.count = PATTERNS if self.has_patterns else COMPLETE, 0
        distinct = self.rule.distinct_old_sets()
        for number in range(bits.NUMBERS):
            self.within = self._old_sets_within(bits.column(number), distinct)
            self._list_groups(bits.column(number))
        for colour in range(bits.COLOURS):
            of_colour = self._old_sets_within(bits.row(colour), distinct)
            for number in range(bits.NUMBERS):
                if scope == COMPLETE and self.is_too_long():
                    return
                self._list_runs(bits.cell_at(colour, number), of_colour)
        self.within = self._old_sets_within(0, distinct)
        for jokers in range(set_rules.SMALLEST_SET, self.jokers + 1):
            self._add_for_each_old_set(bits.JOKER * jokers)

    def is_too_long(self) -> bool:
        return self.count > self.most_at_once

    def is_crowded(self, packed: Word) -> bool:
        is_long = bits.size(packed) > _LONGEST_UNSPLITTABLE
        return is_long and bits.jokers_in(packed) > self.tiles.jokers // 2

    def _list_groups(self, column: Word) -> None:
        """Those with a single numbered tile are listed as runs."""
        some = cells = column if self.has_patterns else column & self.tiles.once
        while some:
            count = bits.count(some)
            spare = self.jokers - bits.count(some & ~self.tiles.once)
            most = min(spare, set_rules.LARGEST_GROUP - count) if count > 1 else -1
            for jokers in range(max(0, set_rules.SMALLEST_SET - count), most + 1):
                self._add_for_each_old_set(some + bits.JOKER * jokers)
            some = some - 1 & cells  # The next smaller subset

    def _list_runs(self, start: int, of_colour: Word) -> None:
        room = set_rules.room_for_run(start, self.rule.past_13)
        for length in range(set_rules.SMALLEST_SET, room + 1):
            span = set_rules.span(start, length)
            # A joker need lead a run only if there is no room at the other end, or it would be
            # worth less there. A set's `best_value` allows for that, but a pattern's does not.
            may_lead = length == room or (self.has_patterns and self.rule.past_13 > 0)
            leader = 0 if may_lead else bits.ONE << start
            if bits.count(span & ~self.tiles.once) > self.jokers:
                break
            if leader & ~self.tiles.once:
                continue
            self.within = old_sets = self._old_sets_within(span, of_colour)
            self._list_fillings(start, length, leader, NO_OLD_SET)
            while old_sets:
                self._list_fillings(start, length, leader, bits.first(old_sets))
                old_sets = bits.without_first(old_sets)

    def _list_fillings(self, start: int, length: int, leader: Word, kept: int) -> None:
        """The runs over one span that have its `leader`, if any, and keep this old set or none."""
        old = 0 if kept == NO_OLD_SET else self.rule.old_sets[kept]
        self.kept, self.low_end, self.high_end = kept, 0, 0
        if length > _LONGEST_UNSPLITTABLE and not self._find_ends(start, length, old):
            return
        span = set_rules.span(start, length)
        cells = span if self.has_patterns else span & self.tiles.once
        jokers = bits.count(span ^ cells)
        spare = max(self._most_jokers_in(span), bits.jokers_in(old)) - jokers
        if spare >= 0:
            self._swap_in_jokers(cells + bits.JOKER * jokers, cells & ~(leader | old), spare)

    def _most_jokers_in(self, span: Word) -> int:
        if self.has_patterns:
            return 0
        is_long = bits.count(span) > _LONGEST_UNSPLITTABLE
        if self.case == UNCROWDED and is_long:
            return min(self.jokers, self.tiles.jokers // 2)
        if self.case >= CROWDED and not (is_long and span & bits.row(self.case - CROWDED)):
            return min(self.jokers, (self.tiles.jokers - 1) // 2)
        return self.jokers

    def _find_ends(self, start: int, length: int, old: Word) -> bool:
        """Note which ends of a long run could be split off. Returns whether any run is needed."""
        must_stay = old if self.is_tidying or length == bits.size(old) else 0
        self.jokers_needed = bits.jokers_in(must_stay)
        if not self.has_patterns and self._rule_may_mind(old):
            span = set_rules.span(start, length)
            partners = span if self.rule.may_leave_a_home(span) else self.partners & span
            needed = self.rule.jokers_needed_in(span)
            if self.has_long_runs:
                must_stay |= partners
                self.jokers_needed = max(self.jokers_needed, needed)
            elif partners or needed:
                self.scope = SHORT
        low, high = set_rules.low_end(start), set_rules.high_end(start, length)
        self.low_end = 0 if low & must_stay else low
        self.high_end = 0 if high & must_stay else high
        return self.jokers_needed > 0 or not (self.low_end or self.high_end)

    def _rule_may_mind(self, old: Word) -> bool:
        """If a joker may leave freely, a run's parts are legal unless they can hold an old set."""
        if not self.rule.jokers:
            return False
        homes = self.within
        while homes and not self.rule.old_sets[bits.first(homes)] & bits.JOKERS:
            homes = bits.without_first(homes)
        return self.rule.minds_leaving or old != 0 or homes != 0

    def _swap_in_jokers(self, packed: Word, swappable: Word, jokers: int) -> None:
        """List a run as it is, and with up to so many jokers in place of `swappable` tiles."""
        if packed & bits.NUMBERED and self._is_needed(packed):
            self._add(packed, self.kept)
        while swappable and jokers:
            tile = bits.only_first(swappable)
            swappable ^= tile
            self._swap_in_jokers(packed - tile + bits.JOKER, swappable, jokers - 1)

    def _is_needed(self, run: Word) -> bool:
        if self._could_split_off(self.low_end, run) or self._could_split_off(self.high_end, run):
            return False
        if self.kept == NO_OLD_SET:
            return not self._old_sets_held(run)
        return bits.holds(run, self.rule.old_sets[self.kept])

    def _could_split_off(self, end: Word, run: Word) -> bool:
        if not end:
            return False
        jokers = bits.count(end & ~run)
        return not jokers or bits.jokers_in(run) - jokers >= self.jokers_needed

    def _old_sets_within(self, span: Word, old_sets: Word) -> Word:
        within = 0
        while old_sets:
            if not self.rule.old_sets[bits.first(old_sets)] & bits.NUMBERED & ~span:
                within |= bits.only_first(old_sets)
            old_sets = bits.without_first(old_sets)
        return within

    def _old_sets_held(self, packed: Word) -> Word:
        held, old_sets = 0, self.within
        while old_sets:
            if bits.holds(packed, self.rule.old_sets[bits.first(old_sets)]):
                held |= bits.only_first(old_sets)
            old_sets = bits.without_first(old_sets)
        return held

    def _add_for_each_old_set(self, packed: Word) -> None:
        held = self._old_sets_held(packed)
        if not held and not (self.has_patterns and packed & bits.JOKERS):
            self._add(packed, NO_OLD_SET)
        while held:
            self._add(packed, bits.first(held))
            held = bits.without_first(held)

    def _may_be_legal(self, packed: Word) -> bool:
        """The other lists keep illegal sets, so that they bound the cost with free jokers."""
        if not self.has_long_runs or not packed & bits.JOKERS:
            return True
        self.trial.sets[0] = packed
        return self.rule.allows_their_places(self.trial)

    def _add(self, packed: Word, kept: int) -> None:
        if not self._may_be_legal(packed):
            return
        if self.count == self.capacity:
            self._grow()
        self.sets[self.count], self.keeps[self.count] = packed, kept
        self.count += 1

    def _grow(self) -> None:
        sets, keeps = self.sets, self.keeps
        self.capacity *= 4
        self.sets, self.keeps = _ZERO * self.capacity, _ZERO * self.capacity
        self.sets[: self.count], self.keeps[: self.count] = sets, keeps
