"""The referee's joker rule (see `core.jokers`), on packed sets and on unfinished layouts."""

from rummikub.solver import bits
from rummikub.solver.heap import Heap


class JokerRule:
    def __init__(self, formers: list[int], reuse: str) -> None:
        self.formers = formers
        self.needs_rack_tile = reuse == "with_rack_tile"
        self.homes = [0] * 4
        self.gaps = [0] * 4
        self.places = [0] * 4
        self.willing = [0] * 4
        self.jokers = 0
        self.neighbours = 0
        self.binds_jokers_together = False
        if reuse != "free":
            for home in formers:
                if bits.jokers_in(home):
                    self._note_jokers(home)

    def _note_jokers(self, home: int) -> None:
        numbered = home & bits.NUMBERED
        self.neighbours |= numbered
        self.binds_jokers_together |= self.needs_rack_tile or bits.jokers_in(home) > 1
        gaps = 0
        if numbered and bits.is_one_colour(numbered):
            cell = bits.first_cell(numbered)
            while numbered >> cell:
                gaps |= bits.ONE << cell & ~numbered
                cell += 1
        for _ in range(bits.jokers_in(home)):
            self.homes[self.jokers] = home
            self.gaps[self.jokers] = gaps & ~(gaps - 1)
            gaps &= gaps - 1
            self.jokers += 1

    def allows(self, sets: list[int], played: Heap, unplaced: Heap) -> bool:
        """Whether `sets` are legal, or may yet be when the `unplaced` tiles have been laid."""
        if not self.jokers:
            return True
        self.seats = 0
        for place in range(len(sets)):
            final = sets[place]
            for _ in range(bits.jokers_in(final)):
                self.places[self.seats] = place
                self.willing[self.seats] = self.sitters(final, sets, played, unplaced)
                self.seats += 1
        return self._can_seat(0, (1 << self.jokers) - 1, played.jokers, False)

    def sitters(self, final: int, sets: list[int], played: Heap, unplaced: Heap) -> int:
        """The table's jokers that may sit in `final`, one of `sets`, as a bit for each.

        The low four bits hold if a joker from the rack sits there too, the next four in any case.
        """
        sitters = 0
        for joker in range(self.jokers):
            home, gap = self.homes[joker], self.gaps[joker]
            if gap and bits.holds(final, home & bits.NUMBERED | gap):
                continue
            stayed = bits.holds(final, home) or bits.holds(home, final)
            if stayed or not self._hangs_on_a_former_set(home, final, sets, unplaced):
                has_company = final & (home | played.once) & bits.NUMBERED
                is_content = stayed or has_company != 0 or not self.needs_rack_tile
                sitters |= (0x11 if is_content else 0x01) << joker
        return sitters

    def _hangs_on_a_former_set(
        self, home: int, final: int, sets: list[int], unplaced: Heap
    ) -> bool:
        if bits.size(final) == 3:
            return False
        for former in self.formers:
            if (
                bits.holds(final - bits.JOKER, former)
                and not final & ~former & home & bits.NUMBERED
                and not unplaced.holds(former)
                and sets.count(former) < self.formers.count(former)
            ):
                return True
        return False

    def _can_seat(self, seat: int, waiting: int, from_rack: int, escorted: bool) -> bool:
        """Whether the `waiting` table jokers, and those from the rack, can fill the seats left."""
        if seat >= min(self.seats, 4):
            return True
        if from_rack and self._can_seat(seat + 1, waiting, from_rack - 1, True):
            return True
        escorted = escorted and self.places[seat] == self.places[seat - 1]
        willing = waiting & self.willing[seat] >> (0 if escorted else 4)
        for joker in range(self.jokers):
            others = waiting ^ 1 << joker
            if willing >> joker & 1 and self._can_seat(seat + 1, others, from_rack, escorted):
                return True
        return False
