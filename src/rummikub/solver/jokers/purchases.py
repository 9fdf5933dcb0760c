"""The house rule `joker_freeing` (see `core.freeing`), on packed sets and on unfinished tables.

A *form* of a home is what it becomes when some tiles, its *price*, take the places of some of its
jokers. The home itself is a form, with no price. Each search here chooses a form for each home in
turn, and pays for it with the `unspent` tiles that were played.
"""

from itertools import product

from rummikub.solver.encoding import bits, joker_masks, set_rules
from rummikub.solver.encoding.bits import Word
from rummikub.solver.encoding.tile_counts import TileCounts
from rummikub.solver.jokers.draft import Draft

_ANY_FORM, _BOUGHT_OUT = -1, -2
_IMPOSSIBLE = bits.MOST_JOKERS + 1
_MOST_FORMS = 560  # Those of four jokers, if runs are circular
_ZERO_BY_HOME = [0 for _ in range(bits.MOST_JOKERS + 1)]
_ZERO_BY_FORM = [0 for _ in range(_MOST_FORMS)]
_NO_TILES_BY_FORM = [0 for _ in range(_MOST_FORMS)]


class Purchases:
    def __init__(self, old_sets: list[Word], past_13: int) -> None:
        self.past_13 = past_13
        self.unspent = TileCounts()
        # By home: the mask of its jokers, and where its forms begin.
        self.masks, self.starts = _ZERO_BY_HOME[:], _ZERO_BY_HOME[:]
        self.forms, self.prices = _NO_TILES_BY_FORM[:], _NO_TILES_BY_FORM[:]
        self.is_open, self.needs_holder = _ZERO_BY_FORM[:], _ZERO_BY_FORM[:]
        self.home_count = self.form_count = jokers = 0
        for old in old_sets:
            if bits.jokers_in(old):
                self.masks[self.home_count] = joker_masks.first_few(bits.jokers_in(old)) << jokers
                jokers += bits.jokers_in(old)
                self._list_forms(old, 0, bits.NUMBERED & ~old)
                self.home_count += 1
                self.starts[self.home_count] = self.form_count

    def _list_forms(self, form: Word, price: Word, cells: Word) -> None:
        self.forms[self.form_count], self.prices[self.form_count] = form, price
        self.form_count += 1
        while cells and form & bits.JOKERS:
            tile = bits.only_first(cells)
            cells ^= tile
            if set_rules.is_set(form - bits.JOKER + tile, self.past_13):
                self._list_forms(form - bits.JOKER + tile, price | tile, cells)

    def _pay_for(self, form: int) -> bool:
        """Returns whether it could. If so, the caller must give the price back."""
        if self.prices[form] & ~self.unspent.once:
            return False
        self.unspent.remove(self.prices[form])
        return True

    # Under `from_rack`

    def can_buy(self, wanted: int, played: TileCounts) -> bool:
        """Whether the tiles played can buy this mask of jokers, all at once."""
        self.unspent.take_on(played)
        return self._can_buy(0, wanted)

    def _can_buy(self, home: int, wanted: int) -> bool:
        if not wanted:
            return True
        owed = bits.count(wanted & self.masks[home])
        for form in range(self.starts[home], self.starts[home + 1]):
            if bits.count(self.prices[form]) == owed and self._pay_for(form):
                if self._can_buy(home + 1, wanted & ~self.masks[home]):
                    return True
                self.unspent.add(self.prices[form])
        return False

    # Under `locked`

    def keep_locked_sets(self, draft: Draft) -> bool:
        """Whether each home that is not wholly bought is held by a final set, or may yet be."""
        self.unspent.take_on(draft.played)
        self.sets, self.unplaced = draft.sets, draft.unplaced
        return self._can_keep(0, 0, draft.unplaced.jokers)

    def _can_keep(self, home: int, taken: Word, spare_jokers: int) -> bool:
        """Earlier homes have `taken` some sets, a bit for each."""
        if home == self.home_count:
            return True
        for form in range(self.starts[home], self.starts[home + 1]):
            if self._pay_for(form):
                if self._can_hold(home, self.forms[form], taken, spare_jokers):
                    return True
                self.unspent.add(self.prices[form])
        return False

    def _can_hold(self, home: int, form: Word, taken: Word, spare_jokers: int) -> bool:
        """Find a form a set of its own if it still has a joker, and go on to the next home."""
        jokers = bits.jokers_in(form)
        if not jokers:
            return self._can_keep(home + 1, taken, spare_jokers)
        for index in range(len(self.sets)):
            is_holder = not bits.has(taken, index) and bits.holds(self.sets[index], form)
            if is_holder and self._can_keep(home + 1, taken | bits.ONE << index, spare_jokers):
                return True
        may_be_laid = jokers <= spare_jokers and self.unplaced.holds(form)
        return may_be_laid and self._can_keep(home + 1, taken, spare_jokers - jokers)

    def choices_of_forms(self, rack: TileCounts) -> list[tuple[int, ...]]:
        """By home, every form with jokers that it may end in. A home of one joker is left open."""
        by_home = []
        for home in range(self.home_count):
            is_shared = bits.count(self.masks[home]) > 1
            choices = [_BOUGHT_OUT if is_shared else _ANY_FORM]
            for form in range(self.starts[home], self.starts[home + 1]):
                is_affordable = not self.prices[form] & ~rack.once
                if is_shared and is_affordable and self.forms[form] & bits.JOKERS:
                    choices.append(form)
            by_home.append(choices)
        return list(product(*by_home))

    def holders_needed(self, homes: int, played: TileCounts, chosen: tuple[int, ...]) -> int:
        """How many of a mask of homes must keep a joker, given any forms that are `chosen`.

        Afterwards `is_holder` tells which sets could hold one of them.
        """
        for home in range(self.home_count):
            choice = chosen[home] if chosen else _ANY_FORM
            for form in range(self.starts[home], self.starts[home + 1]):
                has_jokers = self.forms[form] & bits.JOKERS != 0
                is_chosen = choice in (_ANY_FORM, form if has_jokers else _BOUGHT_OUT)
                is_open = is_chosen and not self.prices[form] & ~played.once
                self.is_open[form] = is_open
                self.needs_holder[form] = is_open and has_jokers and bits.has(homes, home)
        self.unspent.take_on(played)
        return self._fewest_holders(0)

    def _fewest_holders(self, home: int) -> int:
        if home == self.home_count:
            return 0
        fewest = _IMPOSSIBLE
        for form in range(self.starts[home], self.starts[home + 1]):
            if self.is_open[form] and self.needs_holder[form] < fewest and self._pay_for(form):
                fewest = min(fewest, self.needs_holder[form] + self._fewest_holders(home + 1))
                self.unspent.add(self.prices[form])
        return fewest

    def is_holder(self, packed: Word) -> bool:
        for form in range(self.form_count):
            if self.needs_holder[form] and bits.holds(packed, self.forms[form]):
                return True
        return False
