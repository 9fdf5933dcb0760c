"""Groups and runs: whether tiles are one, what it is worth, and how it is shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from itertools import combinations, product
from typing import TypeVar

from rummikub.core.rules import Rules, Runs
from rummikub.core.tiles import HIGHEST, JOKER, NUMBERS, Colour, Table, Tile, Tiles, without_jokers

SMALLEST_SET = 3
LARGEST_GROUP = len(Colour)
TILES_PAST_13 = {"plain": 0, "one_high": 1, "circular": HIGHEST - 1}
"""How many tiles a run may have after its 13, by the option `runs`."""

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to take tiles as a set: its tiles as shown, and the number each stands for."""

    tiles: Tiles
    numbers: tuple[int, ...]

    @property
    def is_run(self) -> bool:
        return self.numbers[0] != self.numbers[1]

    @property
    def value(self) -> int:
        return sum(self.numbers)


class Flaw(StrEnum):
    """Why tiles are not a set."""

    MIXED = "mixed"
    REPEATED_COLOUR = "repeated_colour"
    REPEATED_NUMBER = "repeated_number"
    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    GAP = "gap"
    TOO_MANY_JOKERS = "too_many_jokers"


def read_set(tiles: Tiles, rules: Rules) -> Reading | None:
    """The highest reading that fits the order given, else the highest of all; None if no set."""
    return None if has_too_many_jokers(tiles, rules) else _best_reading(tiles, rules.runs)


def has_too_many_jokers(tiles: Tiles, rules: Rules) -> bool:
    return rules.jokers_per_set is not None and tiles.count(JOKER) > rules.jokers_per_set


@cache
def run_numbers(size: int, runs: Runs) -> tuple[tuple[int, ...], ...]:
    """The numbers of each run that has so many tiles. A 1 is worth 1 wherever it lies."""
    return tuple(
        tuple((number - 1) % HIGHEST + 1 for number in range(start, start + size))
        for start in NUMBERS
        if size <= HIGHEST and start + size - 1 <= HIGHEST + TILES_PAST_13[runs]
    )


def jokerless_sets(longest_run: int, runs: Runs) -> Iterator[Tiles]:
    """Every group, and every run up to that length."""
    for number, size in product(NUMBERS, range(SMALLEST_SET, LARGEST_GROUP + 1)):
        yield from combinations([Tile.of(colour, number) for colour in Colour], size)
    for colour, size in product(Colour, range(SMALLEST_SET, longest_run + 1)):
        for numbers in run_numbers(size, runs):
            yield tuple(Tile.of(colour, number) for number in numbers)


def gaps_in(tiles: Tiles, rules: Rules) -> Tiles:
    """The tiles that a set lacks between numbered tiles, in every way of reading it as a run."""
    return _gaps(tiles, rules.runs)


def flaw_of(tiles: Tiles, rules: Rules) -> Flaw | None:
    if _best_reading(tiles, rules.runs):
        return Flaw.TOO_MANY_JOKERS if has_too_many_jokers(tiles, rules) else None
    numbered = without_jokers(tiles)
    one_number = len({tile.number for tile in numbered}) <= 1
    one_colour = len({tile.colour for tile in numbered}) <= 1
    if not (one_number or one_colour):
        return Flaw.MIXED
    if len(set(numbered)) < len(numbered):
        return Flaw.REPEATED_COLOUR if one_number else Flaw.REPEATED_NUMBER
    if len(tiles) < SMALLEST_SET:
        return Flaw.TOO_SHORT
    if len(tiles) > (HIGHEST if one_colour else LARGEST_GROUP):
        return Flaw.TOO_LONG
    return Flaw.GAP


def set_value(tiles: Tiles, rules: Rules) -> int:
    """What a set adds to an opening; 0 if the tiles are no set."""
    reading = read_set(tiles, rules)
    return reading.value if reading else 0


def highest_value(tiles: Tiles, rules: Rules) -> int:
    """What a set would add to an opening with its jokers in their best places."""
    return max(reading.value for reading in readings_of(tiles, rules.runs))


def as_shown(table: Table, rules: Rules) -> Table:
    """The table with each run put in order."""
    return tuple(read.tiles if (read := read_set(tiles, rules)) else tiles for tiles in table)


def cut_into_sets(tiles: Tiles, rules: Rules) -> Table | None:
    """A row cut into sets, with no tile moved; None if it cannot be.

    Where there is a choice, the last set is as long as can be, then the one before it, and so on.
    So a row that is a set stays whole, and in `r1 r2 r3 r4 b4 k4 o4` the red 4 goes in the group.
    """
    cut_up_to: dict[int, Table] = {0: ()}
    for end in range(SMALLEST_SET, len(tiles) + 1):
        for start in range(max(0, end - HIGHEST), end - SMALLEST_SET + 1):
            if start in cut_up_to and read_set(tiles[start:end], rules):
                cut_up_to[end] = (*cut_up_to[start], tiles[start:end])
                break
    return cut_up_to.get(len(tiles))


def new_sets(before: Table, after: Table, rules: Rules) -> list[int]:
    """The places in `after` of the sets that `before` does not have, order within them aside."""
    unmatched = [(sorted(tiles), set_value(tiles, rules)) for tiles in before]
    # Values go first, so that beside an old `j r9 r10` a twin `r9 r10 j` is the new set.
    places = [
        place
        for place, tiles in enumerate(after)
        if not _take(unmatched, (sorted(tiles), set_value(tiles, rules)))
    ]
    whatever_value = [tiles for tiles, _ in unmatched]
    return [place for place in places if not _take(whatever_value, sorted(after[place]))]


def all_unchanged(before: Table, after: Table) -> bool:
    """Whether every set of `before` still stands in `after`."""
    standing = list(map(sorted, after))
    return all(_take(standing, sorted(tiles)) for tiles in before)


def _take(items: list[_T], item: _T) -> bool:
    """Remove it, and say whether it was there."""
    if is_there := item in items:
        items.remove(item)
    return is_there


@lru_cache(maxsize=1 << 12)
def _best_reading(tiles: Tiles, runs: Runs) -> Reading | None:
    return max(
        readings_of(tiles, runs),
        key=lambda reading: (reading.tiles == tiles, reading.value),
        default=None,
    )


def readings_of(tiles: Tiles, runs: Runs) -> Iterator[Reading]:
    size = len(tiles)
    numbered = {tile for tile in tiles if tile is not JOKER}
    if size < SMALLEST_SET or len(numbered) + tiles.count(JOKER) < size:
        return
    numbers = {tile.number for tile in numbered}
    colours = {tile.colour for tile in numbered if tile.colour is not None}
    if size <= LARGEST_GROUP and len(numbers) <= 1:
        yield Reading(tiles, (max(numbers, default=HIGHEST),) * size)
    if len(colours) <= 1:
        colour = min(colours, default=Colour.BLACK)
        for span in run_numbers(size, runs):
            if numbers.issubset(span):
                shown = tuple(Tile.of(colour, n) if n in numbers else JOKER for n in span)
                yield Reading(shown, span)


@lru_cache(maxsize=1 << 10)
def _gaps(tiles: Tiles, runs: Runs) -> Tiles:
    gaps = [_gaps_as_read(reading) for reading in readings_of(tiles, runs)]
    return tuple(sorted(set.intersection(*gaps))) if gaps else ()


def _gaps_as_read(reading: Reading) -> set[Tile]:
    places = [place for place, tile in enumerate(reading.tiles) if tile is not JOKER]
    if not (reading.is_run and places) or (colour := reading.tiles[places[0]].colour) is None:
        return set()
    between = reading.numbers[places[0] : places[-1]]
    return {Tile.of(colour, number) for number in between} - set(reading.tiles)
