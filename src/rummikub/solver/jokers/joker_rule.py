"""The referee's rules on jokers (see `core.jokers`), on packed sets and on unfinished tables.

A *table joker* begins the turn in an old set, its *home*, and ends it in a *final* set. Its
*neighbours* are its home's numbered tiles. To *hang* it is to add it to an old set, which is
forbidden unless it stayed, it moved with a neighbour, or a *twin*, a set just like the old one,
stands as well. docs/rule-reference.md has examples.

To have played more tiles never makes a table illegal. The searches rely on that.
"""

from rummikub.core.jokers import RACK_TILES_NEEDED
from rummikub.core.rules import Rules
from rummikub.core.sets import TILES_PAST_13
from rummikub.solver.encoding import bits, joker_masks, set_rules
from rummikub.solver.encoding.bits import Word
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.jokers.draft import Draft
from rummikub.solver.jokers.purchases import Purchases

_ZERO_BY_JOKER = [0 for _ in range(bits.MOST_JOKERS)]
_NO_TILES_BY_JOKER = [0 for _ in range(bits.MOST_JOKERS)]
_NO_TILES_BY_SET = [0 for _ in range(bits.MOST_SETS)]


class JokerRule:
    def __init__(self, old_sets: list[Word], rules: Rules) -> None:
        self.old_sets = _NO_TILES_BY_SET[:]
        self.old_set_count = len(old_sets)
        for index in range(self.old_set_count):
            self.old_sets[index] = old_sets[index]
        self.past_13 = TILES_PAST_13[rules.runs]
        self.most_in_a_set = rules.jokers_per_set or bits.MOST_JOKERS
        self.bars_hanging = rules.joker_reuse != "free"
        self.rack_tiles_needed = RACK_TILES_NEEDED[rules.joker_reuse]
        self.must_be_bought = rules.joker_freeing == "from_rack"
        self.locks_sets = rules.joker_freeing == "locked"
        self.has_purchases = self.must_be_bought or self.locks_sets
        self.minds_leaving = self.must_be_bought or self.rack_tiles_needed > 0
        # The table jokers that the rules bind: how many, each one's home, the gap that it fills,
        # and the numbered tiles of all homes.
        self.jokers = 0
        self.homes = _NO_TILES_BY_JOKER[:]
        self.gaps = _NO_TILES_BY_JOKER[:]
        self.neighbours = 0
        self.has_shared_home = False
        # The sets with jokers that are being judged: how many, their jokers and their terms.
        self.finals = 0
        self.final_jokers = _ZERO_BY_JOKER[:]
        self.final_terms = _ZERO_BY_JOKER[:]
        if self.has_purchases:
            self.purchases = Purchases(old_sets, self.past_13)
        if self.bars_hanging or self.has_purchases:
            for index in range(self.old_set_count):
                if self.old_sets[index] & bits.JOKERS:
                    self._add_home(self.old_sets[index])
        self.is_binding = self.jokers > 0 or self.most_in_a_set < bits.MOST_JOKERS

    def _add_home(self, home: Word) -> None:
        self.neighbours |= home & bits.NUMBERED
        self.has_shared_home |= bits.jokers_in(home) > 1
        gaps = set_rules.gaps_in(home, self.past_13)
        for _ in range(bits.jokers_in(home)):
            self.homes[self.jokers] = home
            self.gaps[self.jokers] = bits.only_first(gaps)
            gaps = bits.without_first(gaps)
            self.jokers += 1

    def allows(self, draft: Draft) -> bool:
        """Whether a play is legal, or may yet be."""
        if not self.is_binding:
            return True
        if not self.allows_their_places(draft):
            return False
        return not self.locks_sets or self.purchases.keep_locked_sets(draft)

    def allows_their_places(self, draft: Draft) -> bool:
        """Whether the jokers may be where they are, whatever has become of their homes."""
        self.finals = 0
        for final in draft.sets:
            if bits.jokers_in(final) > self.most_in_a_set:
                return False
            if bits.jokers_in(final) and self.jokers:
                self.final_jokers[self.finals] = bits.jokers_in(final)
                self.final_terms[self.finals] = self.terms(final, draft)
                self.finals += 1
        return self._can_assign(0, 0, 0, draft.played.jokers, draft.played)

    def terms(self, final: Word, draft: Draft) -> int:
        """What a final set of the draft means to each table joker (see `joker_masks`)."""
        permitted, left = self._not_hanging(final, draft), 0
        for joker in range(self.jokers):
            home, gap = self.homes[joker], self.gaps[joker]
            stayed = bits.holds(final, home) or bits.holds(home, final)
            # A joker whose gap has been filled may not hang on the same run.
            if gap and self.bars_hanging and bits.holds(final, home & bits.NUMBERED | gap):
                permitted &= ~(1 << joker)
            elif stayed:
                permitted |= 1 << joker
            elif self.still_stands(home, draft.sets):
                permitted &= ~(1 << joker)
            elif not final & home & bits.NUMBERED:
                left |= 1 << joker
        due = self.rack_tiles_needed and self.rack_tiles_needed - bits.count(
            final & draft.played.once
        )
        return joker_masks.terms(permitted, left & permitted, max(0, due))

    def still_stands(self, old: Word, sets: list[Word]) -> bool:
        standing = 0
        for packed in sets:
            standing += packed == old
        return standing > 0 and standing >= self.copies_of(old)

    def copies_of(self, old: Word) -> int:
        copies = 0
        for index in range(self.old_set_count):
            copies += self.old_sets[index] == old
        return copies

    def distinct_old_sets(self) -> Word:
        """A bit for each old set, but only for the first of those alike."""
        distinct = 0
        for index in range(self.old_set_count):
            earlier = 0
            while self.old_sets[earlier] != self.old_sets[index]:
                earlier += 1
            distinct |= bits.ONE << earlier
        return distinct

    def _not_hanging(self, final: Word, draft: Draft) -> int:
        """The mask of table jokers that could move to this set and hang on no old one."""
        jokers = joker_masks.first_few(self.jokers)
        if not self.bars_hanging or bits.size(final) == set_rules.SMALLEST_SET:
            return jokers
        for index in range(self.old_set_count):
            old = self.old_sets[index]
            if old & bits.NUMBERED & ~final:
                continue
            mended = self._mended(old, final)
            if not bits.holds(final - bits.JOKER, mended):
                continue
            may_stand = bits.has(draft.twins, index) or draft.unplaced.holds(old)
            if not may_stand and not self.still_stands(old, draft.sets):
                for joker in range(self.jokers):
                    if not final & ~mended & self.homes[joker] & bits.NUMBERED:
                        jokers &= ~(1 << joker)  # No neighbour moved with it.
        return jokers

    def _mended(self, old: Word, final: Word) -> Word:
        """Where `final` has the tile for a gap of `old`, it counts in the joker's place."""
        fillers = set_rules.gaps_in(old, self.past_13) & final if old & bits.JOKERS else 0
        return old + fillers - bits.JOKER * bits.count(fillers)

    def _can_assign(
        self, final: int, assigned: int, left: int, rack_jokers: int, played: TileCounts
    ) -> bool:
        """Whether there is a legal way to say which jokers are in this final set and later ones.

        So far some table jokers are `assigned`, and some of those have `left` their homes.
        """
        if final >= min(self.finals, bits.MOST_JOKERS):
            return not (left and self.must_be_bought) or self.purchases.can_buy(left, played)
        terms = self.final_terms[final]
        choice = joker_masks.permitted(terms) & ~assigned
        from_table = choice
        while True:
            from_rack = self.final_jokers[final] - bits.count(from_table)
            leaving = from_table & joker_masks.left(terms)
            due = joker_masks.rack_jokers_due(terms) if leaving else 0
            if due <= from_rack <= rack_jokers and self._can_assign(
                final + 1, assigned | from_table, left | leaving, rack_jokers - from_rack, played
            ):
                return True
            if not from_table:
                return False
            from_table = from_table - 1 & choice  # The next smaller subset

    # A search can skip a long run that could as well be two. These say what holds one together.

    def partners(self, played: TileCounts) -> Word:
        """The cells that a joker may need to have in its set."""
        needs_rack = self.rack_tiles_needed or (self.locks_sets and self.has_shared_home)
        return self.neighbours | played.once if needs_rack and self.jokers else self.neighbours

    def jokers_needed_in(self, span: Word) -> int:
        """How many jokers may need the partners in a run, and so not be free to go with its end."""
        if self.jokers and self.rack_tiles_needed:
            return bits.MOST_JOKERS
        needed = 0
        for joker in range(self.jokers):
            neighbours = self.homes[joker] & bits.NUMBERED
            needed += not neighbours & ~span or (self.must_be_bought and neighbours & span != 0)
        return needed

    def may_leave_a_home(self, span: Word) -> bool:
        """Whether this run less three tiles could be a home, whose jokers would have to stay."""
        for joker in range(self.jokers):
            home = self.homes[joker]
            is_its_size = bits.size(home) + set_rules.SMALLEST_SET == bits.count(span)
            if is_its_size and not home & bits.NUMBERED & ~span:
                return True
        return False
