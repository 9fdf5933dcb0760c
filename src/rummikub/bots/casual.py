"""The simple plays that a casual player makes, found without the solver.

A tactic is one small step, such as adding a tile to a set. It yields every table it can lead to.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations

from rummikub.core.position import Position
from rummikub.core.referee import judge, tiles_played
from rummikub.core.rules import Rules
from rummikub.core.sets import (
    LARGEST_GROUP,
    SMALLEST_SET,
    TILES_PAST_13,
    as_shown,
    has_too_many_jokers,
    read_set,
    set_value,
)
from rummikub.core.tiles import HIGHEST, JOKER, NUMBERS, Colour, Table, Tile, Tiles, without

Tactic = Callable[[Tiles, Table, Rules], Iterator[Table]]


def lay_a_set(rack: Tiles, table: Table, rules: Rules) -> Iterator[Table]:
    for tiles in sets_in(rack, rules):
        yield (*table, tiles)


def add_to_a_set(rack: Tiles, table: Table, rules: Rules) -> Iterator[Table]:
    for tile in sorted(set(rack)):
        for place, tiles in enumerate(table):
            if belong_together(tile, tiles[0]) and read_set(longer := (*tiles, tile), rules):
                yield _replaced(table, place, longer)


def split_a_run(rack: Tiles, table: Table, rules: Rules) -> Iterator[Table]:
    """Split a long run at a tile of which the rack has a second copy."""
    for place, tiles in enumerate(table):
        for at in range(SMALLEST_SET - 1, len(tiles) - SMALLEST_SET + 1):
            if tiles[at] is not JOKER and tiles[at] in rack:
                yield _replaced(table, place, tiles[: at + 1], tiles[at:])


def borrow_a_tile(rack: Tiles, table: Table, rules: Rules) -> Iterator[Table]:
    """Complete a pair from the rack with a tile that its set can spare."""
    for place, tiles in enumerate(table):
        for tile in sorted(set(tiles) - {JOKER}):
            if read_set(rest := without(tiles, [tile]), rules):
                for pair in _pairs_for(tile, rack, rules):
                    yield (*_replaced(table, place, rest), (*pair, tile))


def win_a_joker(rack: Tiles, table: Table, rules: Rules) -> Iterator[Table]:
    """Put a rack tile in a joker's place, and lay the joker with a pair from the rack."""
    for place, tiles in enumerate(table):
        if JOKER in tiles:
            for tile in sorted(set(rack) - {JOKER}):
                if read_set(mended := (*without(tiles, [JOKER]), tile), rules):
                    for pair in _pairs_for(JOKER, without(rack, [tile]), rules):
                        yield (*_replaced(table, place, mended), (*pair, JOKER))


PLAIN_TACTICS: tuple[Tactic, ...] = (lay_a_set, add_to_a_set)
ALL_TACTICS: tuple[Tactic, ...] = (*PLAIN_TACTICS, split_a_run, borrow_a_tile, win_a_joker)


def casual_play(
    position: Position,
    tactics: Sequence[Tactic],
    overlooks: Callable[[Tiles], bool] = lambda tiles: False,
) -> Table | None:
    """The table after applying tactics until none applies, or None if there is no such play.

    A step is skipped if `overlooks` is true of the tiles that it lays. An opening needs no tactics.
    """
    table = position.table if position.opened else _opening(position, overlooks)
    if table is None or not (position.opened or position.rules.opening_turn == "play_on"):
        return table
    while further := _step(position, table, tactics, overlooks):
        table = further
    return None if table is position.table else table


def sets_in(rack: Tiles, rules: Rules) -> list[Tiles]:
    """The sets that a rack holds: those with the fewest jokers first, and then the longest."""
    found = [*_groups_in(rack), *_runs_in(rack, rules)]
    return sorted(
        (tiles for tiles in found if not has_too_many_jokers(tiles, rules)),
        key=lambda tiles: (tiles.count(JOKER), -len(tiles), -set_value(tiles, rules)),
    )


def opening_sets_in(rack: Tiles, rules: Rules) -> list[Tiles]:
    """The rack's sets that count toward an opening."""
    is_barred = rules.opening_jokers == "barred"
    return [tiles for tiles in sets_in(rack, rules) if not (is_barred and JOKER in tiles)]


def _step(
    position: Position, table: Table, tactics: Sequence[Tactic], overlooks: Callable[[Tiles], bool]
) -> Table | None:
    rack = without(position.rack, tiles_played(position.table, table))
    for tactic in tactics:
        for after in tactic(rack, table, position.rules):
            if overlooks(tiles_played(table, after)):
                continue
            if not judge(
                position.rack, position.table, after, opened=position.opened, rules=position.rules
            ):
                return as_shown(after, position.rules)
    return None


def _opening(position: Position, overlooks: Callable[[Tiles], bool]) -> Table | None:
    """Try each set in turn, together with whatever sets the rest of the rack makes."""
    seen = [
        tiles for tiles in opening_sets_in(position.rack, position.rules) if not overlooks(tiles)
    ]
    for first in seen:
        laid, rack = [first], without(position.rack, first)
        for tiles in seen:
            if len(rest := without(rack, tiles)) == len(rack) - len(tiles):
                laid.append(tiles)
                rack = rest
        if sum(set_value(tiles, position.rules) for tiles in laid) >= position.rules.opening_points:
            return (*position.table, *laid)
    return None


def _groups_in(rack: Tiles) -> Iterator[Tiles]:
    held, jokers = set(rack), rack.count(JOKER)
    for number in NUMBERS:
        alike = [tile for colour in Colour if (tile := Tile.of(colour, number)) in held]
        for size in range(1, min(len(alike), LARGEST_GROUP) + 1):
            if (lacking := max(SMALLEST_SET - size, 0)) <= jokers:
                yield from (tiles + (JOKER,) * lacking for tiles in combinations(alike, size))


def _runs_in(rack: Tiles, rules: Rules) -> Iterator[Tiles]:
    held, jokers = set(rack), rack.count(JOKER)
    for colour in Colour:
        row = tuple([t if (t := Tile.of(colour, n)) in held else JOKER for n in NUMBERS]) * 2
        for start in range(HIGHEST):
            last_end = HIGHEST + min(start, TILES_PAST_13[rules.runs])
            for end in range(start + SMALLEST_SET, last_end + 1):
                if (run := row[start:end]).count(JOKER) > min(jokers, len(run) - 2):
                    break
                yield run


def _pairs_for(tile: Tile, rack: Tiles, rules: Rules) -> Iterator[Tiles]:
    near = [other for other in sorted(set(rack) - {JOKER}) if belong_together(tile, other)]
    for pair in combinations(near, 2):
        if belong_together(*pair) and read_set((*pair, tile), rules):
            yield pair


def belong_together(one: Tile, other: Tile) -> bool:
    """Whether two tiles might share a set: a quick test that spares most calls to `read_set`."""
    return one.colour is other.colour or one.number == other.number or JOKER in (one, other)


def _replaced(table: Table, place: int, *sets: Tiles) -> Table:
    return (*table[:place], *sets, *table[place + 1 :])
