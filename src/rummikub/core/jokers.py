"""The rules on where a joker retrieved from the table may go."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import permutations
from typing import NamedTuple

from rummikub.core.freeing import can_buy
from rummikub.core.notation import format_tiles
from rummikub.core.refusal import Reason, Refusal
from rummikub.core.rules import Rules
from rummikub.core.sets import gaps_in
from rummikub.core.tiles import JOKER, Table, Tile, Tiles, holds, without, without_jokers

RACK_TILES_NEEDED = {"free": 0, "new_set": 0, "with_rack_tile": 1, "with_two_rack_tiles": 2}
"""By `joker_reuse`, in the final set of a joker that has left."""


@dataclass(frozen=True, slots=True)
class TableJoker:
    """A joker as the turn began: its set, that set's place, and the gap that it filled, if any."""

    home: Tiles
    place: int
    gap: Tile | None

    @property
    def neighbours(self) -> Tiles:
        return without_jokers(self.home)

    def stayed_in(self, final: Tiles) -> bool:
        return holds(final, self.home) or holds(self.home, final)

    def has_neighbour_in(self, tiles: Tiles) -> bool:
        return any(tile in tiles for tile in self.neighbours)

    def left_for(self, final: Tiles) -> bool:
        return not (self.stayed_in(final) or self.has_neighbour_in(final))


class _Assignment(NamedTuple):
    """One way of matching the jokers to the final sets, which are given by their places."""

    from_table: list[tuple[TableJoker, int]]
    from_rack: tuple[int, ...]


def table_jokers(table: Table, rules: Rules) -> list[TableJoker]:
    jokers = []
    for place, home in enumerate(table):
        if JOKER in home:
            gaps: list[Tile | None] = [*gaps_in(home, rules)]
            gaps += [None] * (home.count(JOKER) - len(gaps))
            jokers += [TableJoker(home, place, gap) for gap in gaps]
    return jokers


@dataclass(frozen=True, slots=True)
class JokerMoves:
    """What a play did with the table's jokers.

    With `first_ruling`, as for version 1 records, two clauses of the rule are left out.
    """

    before: Table
    after: Table
    played: Tiles
    rules: Rules
    first_ruling: bool = False

    def refusal(self) -> Refusal | None:
        """Jokers are alike, so a play stands if any assignment of them makes it legal."""
        homes = (tiles for tiles in self.before if JOKER in tiles)
        if all(self.after.count(home) >= self.before.count(home) for home in homes):
            return None  # as in most turns, no joker's set was touched
        refusals = []
        for assignment in self._assignments():
            if not (refusal := self._refusal_of(assignment)):
                return None
            refusals.append(refusal)
        return max(refusals, key=lambda each: (list(Reason).index(each.reason), -len(each.sets)))

    def _assignments(self) -> Iterator[_Assignment]:
        """The jokers of a set that still stands must be said to have stayed."""
        jokers = table_jokers(self.before, self.rules)
        places = [place for place, final in enumerate(self.after) for t in final if t is JOKER]
        for order in permutations(places):
            moves = list(zip(jokers, order, strict=False))
            moved = (joker for joker, place in moves if not joker.stayed_in(self.after[place]))
            if self.first_ruling or not any(self._still_stands(joker.home) for joker in moved):
                yield _Assignment(moves, order[len(jokers) :])

    def _refusal_of(self, assignment: _Assignment) -> Refusal | None:
        moves, rules = assignment.from_table, self.rules
        hung = [place for joker, place in moves if self._is_hung(joker, self.after[place])]
        if hung and rules.joker_reuse != "free":
            return Refusal(Reason.JOKER_NEEDS_NEW_SET, _in_order(hung))

        left = [(joker, place) for joker, place in moves if joker.left_for(self.after[place])]
        needed = RACK_TILES_NEEDED[rules.joker_reuse]
        if too_few := [place for _, place in left if self._rack_tiles(place, assignment) < needed]:
            return Refusal(Reason.JOKER_NEEDS_RACK_TILE, _in_order(too_few), {"needed": needed})

        if rules.joker_freeing == "from_rack":
            counts = Counter(joker.place for joker, _ in left)
            owed = [(self.before[place], count) for place, count in counts.items()]
            if not can_buy(owed, self.played, rules):
                home, _ = min(owed, key=lambda debt: can_buy([debt], self.played, rules))
                places = _in_order([place for joker, place in left if joker.home == home])
                return Refusal(Reason.JOKER_NOT_REPLACED, places, {"tiles": format_tiles(home)})
        return None

    def _is_hung(self, joker: TableJoker, final: Tiles) -> bool:
        if joker.gap is not None and holds(final, (*joker.neighbours, joker.gap)):
            return True
        if joker.stayed_in(final):
            return False
        others = without(final, [JOKER])
        return any(
            holds(others, mended := self._mended(former, final))
            and not joker.has_neighbour_in(without(others, mended))
            and not self._still_stands(former)
            for former in self.before
        )

    def _mended(self, former: Tiles, final: Tiles) -> Tiles:
        """Where `final` has the tile for a gap of `former`, it counts in the joker's place."""
        if self.first_ruling or JOKER not in former:
            return former
        fillers = [tile for tile in gaps_in(former, self.rules) if tile in final]
        return (*without(former, [JOKER] * len(fillers)), *fillers)

    def _rack_tiles(self, place: int, assignment: _Assignment) -> int:
        numbered = sum(tile is not JOKER and tile in self.played for tile in self.after[place])
        return numbered + assignment.from_rack.count(place)

    def _still_stands(self, former: Tiles) -> bool:
        """Unchanged, and as many times as it did."""
        return _times_standing(former, self.after) >= _times_standing(former, self.before)


def _times_standing(tiles: Tiles, table: Table) -> int:
    wanted = sorted(tiles)
    return sum(len(other) == len(tiles) and sorted(other) == wanted for other in table)


def _in_order(places: list[int]) -> tuple[int, ...]:
    return tuple(sorted(set(places)))
