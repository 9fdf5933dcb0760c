"""What each game counts for, and the order that follows.

Counted figures are whole hundredths, so that each total is exactly the sum of its games.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import groupby
from math import inf
from typing import NamedTuple

from rummikub.people.events.event import Event, GameResult, Place
from rummikub.people.events.seating import FULL_TABLE

HUNDREDTHS = 100


class Counted(NamedTuple):
    wins: int
    points: int
    """With any bonus."""


Counts = Mapping[Place, list[Counted]]
"""For each game that has a result, seat by seat."""


@dataclass(slots=True)
class Standing:
    entrant: int
    place: int = 0
    games: int = 0
    wins: int = 0
    points: int = 0
    """These three are plain sums, over all their games."""
    counted_wins: int = 0
    counted_points: int = 0
    best: int | None = None
    since_round: int = 1
    """The last three are of their games from this round on."""
    finals: int = 0
    earlier_place: int = 0
    """Their place before their last final. It breaks a tie there."""


def full_table(event: Event) -> int:
    """A win at a table of this size counts 1."""
    sizes = {len(table.seats) for one in event.rounds for table in one.tables}
    return sizes.pop() if len(sizes) == 1 else FULL_TABLE


def counts(event: Event) -> Counts:
    if event.terms.is_duplicate:
        return _against_the_same_seats(event)
    full, bonus = full_table(event), event.terms.win_bonus
    counted = {}
    for place, result in event.results():
        # One in three wins at a three, and one in four at a four. So a win there counts 3/4.
        worth = round(HUNDREDTHS * len(result.players) / full)
        counted[place] = [
            Counted(won * worth, score * HUNDREDTHS + won * worth * bonus)
            for won, score in _earned(result)
        ]
    return counted


def standings(event: Event, counted: Counts) -> list[Standing]:
    """The best first. Finalists stand above the rest."""
    rows = {number: Standing(number) for number, one in enumerate(event.entrants) if one.name}
    by_round = {n: list(games) for n, games in groupby(event.results(), lambda g: g[0].round)}
    for number, played in enumerate(event.rounds, 1):
        if played.is_final:
            _rank(event, rows)
            finalists = [rows[entrant] for table in played.tables for entrant in table.seats]
            finals = 1 + max(row.finals for row in rows.values())
            for row in finalists:
                row.finals, row.earlier_place = finals, row.place
                if not played.carries:
                    row.counted_wins, row.counted_points, row.best = 0, 0, None
                    row.since_round = number
        for place, result in by_round.get(number, ()):
            _add(event, rows, result, counted[place])
    return _rank(event, rows)


def _earned(result: GameResult) -> Iterator[tuple[bool, int]]:
    """Whether each won, and their score. A stand-in can lose points for someone, but gain none."""
    for seat, score in enumerate(result.scores):
        if seat in result.stand_ins:
            yield False, min(score, 0)
        else:
            yield seat in result.winners, score


def _against_the_same_seats(event: Event) -> Counts:
    """Each seat, less the mean of that seat at the other tables that had the deal.

    A stand-in's margin counts only if it is a loss.
    """
    bonus = event.terms.win_bonus
    counted: dict[Place, list[Counted]] = {}
    by_deal: defaultdict[tuple[int, ...], list[tuple[Place, GameResult]]] = defaultdict(list)
    for place, result in event.results():
        by_deal[place.round, place.game, len(result.players)].append((place, result))
    for (*_, size), played in by_deal.items():
        wins = [sum(seat in result.winners for _, result in played) for seat in range(size)]
        points = [sum(result.scores[seat] for _, result in played) for seat in range(size)]
        others = len(played) - 1
        for place, result in played:
            counted[place] = []
            for seat, score in enumerate(result.scores):
                won = seat in result.winners
                # With nothing to compare it with, a seat is expected to do as well as any.
                par_wins = (wins[seat] - won) / others if others else 1 / size
                par_points = (points[seat] - score) / others if others else 0
                margins = won - par_wins, score - par_points + (won - par_wins) * bonus
                most = 0 if seat in result.stand_ins else inf
                counted[place].append(Counted(*(round(HUNDREDTHS * min(m, most)) for m in margins)))
    return counted


def _add(
    event: Event, rows: Mapping[int, Standing], result: GameResult, counted: list[Counted]
) -> None:
    for seat, (_, earned) in enumerate(_earned(result)):
        row = rows[result.players[seat]]
        row.games += 1
        row.wins += seat in result.winners
        row.points += result.scores[seat]
        row.counted_wins += counted[seat].wins
        row.counted_points += counted[seat].points
        single = round(counted[seat].points / HUNDREDTHS) if event.terms.is_duplicate else earned
        row.best = single if row.best is None else max(row.best, single)


def _rank(event: Event, rows: Mapping[int, Standing]) -> list[Standing]:
    """Sets each one's `place`, which those who are level share."""

    def merit(row: Standing) -> tuple[int, ...]:
        wins, points = row.counted_wins, row.counted_points
        first = (wins, points) if event.terms.order == "wins" else (points,)
        return row.finals, bool(row.games or row.finals), *first, row.best or 0, -row.earlier_place

    by_lot = sorted(rows.values(), key=lambda row: event.entrants[row.entrant].lot)
    ordered = sorted(by_lot, key=merit, reverse=True)
    for _, level in groupby(enumerate(ordered, 1), lambda pair: merit(pair[1])):
        places, tied = zip(*level, strict=True)
        for row in tied:
            row.place = places[0]
    return ordered
