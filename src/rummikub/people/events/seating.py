"""Who sits with whom. Each function takes the earlier rounds, and gives the next one's tables."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice, permutations
from math import ceil
from random import Random

from rummikub.people.events import mixing

Seats = Sequence[int]
Tables = Sequence[Seats]

FULL_TABLE = 4

_OUTWEIGHS_REPEATS = 1024
_LESS_THAN_A_REPEAT = 1 / 16
_MOST_EXCESS = {1: 1, 2: 0}
"""By the number of earlier rounds: how far past their share a three out of turn may put someone."""
_MOST_TRIES = 24
_PAIRS_TRIED = 6400


def table_count(players: int) -> int:
    return len(table_sizes(players)) if players >= 3 else 0


def table_sizes(players: int) -> list[int]:
    """Fours, with threes as needed. Five sit together."""
    if players == 5:
        return [5]
    threes = -players % 4
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def mixed(players: Sequence[int], earlier: Sequence[Tables], rng: Random) -> list[list[int]]:
    """With as few repeats as can be found.

    In a small field, many seatings with no repeat force one on the round after. So it looks ahead.
    """
    tables, repeats = _mixed_once(players, earlier, rng)
    for _ in range(0 if repeats else min(_MOST_TRIES, _PAIRS_TRIED // len(players) ** 2)):
        if not _mixed_once(players, [*earlier, tables], rng)[1]:
            break
        other, repeats = _mixed_once(players, earlier, rng)
        tables = tables if repeats else other
    return tables


def ranked(best_first: Sequence[int], earlier: Sequence[Tables]) -> list[list[int]]:
    """The threes go to the lowest placed of those whose turn it is."""
    fours, threes = _split(range(len(best_first)), _excess_threes(best_first, earlier))
    return [[best_first[place] for place in table] for table in sorted([*fours, *threes])]


def seeded(best_first: Sequence[int]) -> list[list[int]]:
    """A final's tables. Two are equally strong: 1, 4, 5 and 8 sit at the first."""
    if len(best_first) == 4:
        return [list(best_first)]
    return [[best_first[place] for place in table] for table in ((0, 3, 4, 7), (1, 2, 5, 6))]


def starter(game: int, seats: Seats) -> int:
    """The start passes round the table."""
    return seats[(game - 1) % len(seats)]


def in_starting_order(tables: Tables, starts: Counter[int], rng: Random) -> list[list[int]]:
    """Whoever has started the fewest games sits first."""
    return [sorted(rng.sample(table, len(table)), key=starts.__getitem__) for table in tables]


def _mixed_once(
    players: Sequence[int], earlier: Sequence[Tables], rng: Random
) -> tuple[list[list[int]], int]:
    """The tables, and their repeats. The threes go to those whose turn it is.

    Fourteen players cannot both keep that turn and avoid a repeat. So in the second and third
    rounds someone may have a three early, if that avoids every repeat. Later rounds even it out.
    """
    players = rng.sample(players, len(players))
    met, excess = _meetings(players, earlier), _excess_threes(players, earlier)
    fours, threes = _split(range(len(players)), excess)
    tables = mixing.mixed([*fours, *threes], met, [n * _OUTWEIGHS_REPEATS for n in excess], rng)
    if threes and fours and len(earlier) in _MOST_EXCESS and mixing.repeats_in(tables, met):
        most = _MOST_EXCESS[len(earlier)]
        costs = [n * _LESS_THAN_A_REPEAT if n < most else _OUTWEIGHS_REPEATS for n in excess]
        out_of_turn = mixing.mixed(tables, met, costs, rng)
        tables = tables if mixing.repeats_in(out_of_turn, met) else out_of_turn
    return [[players[one] for one in table] for table in tables], mixing.repeats_in(tables, met)


def _split(places: range, excess: Sequence[int]) -> tuple[list[list[int]], list[list[int]]]:
    """The larger tables and the threes, each filled in order."""
    sizes = table_sizes(len(places))
    by_turn = sorted(places, key=lambda place: (excess[place], -place))
    at_threes = 3 * sizes.count(3)
    fours = _filled(sorted(by_turn[at_threes:]), (size for size in sizes if size > 3))
    return fours, _filled(sorted(by_turn[:at_threes]), (size for size in sizes if size == 3))


def _filled(players: Iterable[int], sizes: Iterator[int]) -> list[list[int]]:
    queue = iter(players)
    return [list(islice(queue, size)) for size in sizes]


def _meetings(players: Sequence[int], earlier: Sequence[Tables]) -> mixing.Met:
    index = {player: number for number, player in enumerate(players)}
    met: list[dict[int, int]] = [{} for _ in players]
    for table in (table for tables in earlier for table in tables):
        for one, other in permutations([index[p] for p in table if p in index], 2):
            met[one][other] = met[one].get(other, 0) + 1
    return met


def _excess_threes(players: Sequence[int], earlier: Sequence[Tables]) -> list[int]:
    """Each one's threes so far, less their share of those in all their rounds with the next."""
    had: Counter[int] = Counter()
    shares: defaultdict[int, Fraction] = defaultdict(Fraction)
    for tables in earlier:
        had.update(player for table in tables if len(table) == 3 for player in table)
        share = _share_of_threes(list(map(len, tables)))
        for player in (player for table in tables for player in table):
            shares[player] += share
    coming = _share_of_threes(table_sizes(len(players)))
    return [had[player] - ceil(shares[player] + coming) for player in players]


def _share_of_threes(sizes: list[int]) -> Fraction:
    return Fraction(3 * sizes.count(3), sum(sizes))
