"""Seating a round, changing its seats, starting it and taking it back."""

from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import Literal

from rummikub.people.events import seating, standings
from rummikub.people.events.effects import Effects
from rummikub.people.events.event import Event, EventGame, EventTable, Round
from rummikub.people.events.terms import MAX_ROUNDS, MIN_PLAYERS, check_range
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.tokens import new_secret


@dataclass(frozen=True, kw_only=True)
class RoundWanted:
    number: int | None = None
    """If that round is seated already, nothing changes. So asking twice seats one."""
    final: Literal[4, 8] | None = None
    """How many of the best go on to it."""
    carries: bool = False
    games: int | None = None
    """If not as many as in the other rounds."""

    def __post_init__(self) -> None:
        check_range("games", self.games)


def seat(event: Event, wanted: RoundWanted, rng: Random, now: int) -> Round:
    if wanted.number not in (None, len(event.rounds) + 1):
        return event.round(wanted.number or 0)
    require(not event.is_over, "event_over")
    require(len(event.rounds) < MAX_ROUNDS, "too_many_rounds")
    if last := next(reversed(event.rounds), None):
        require(not last.is_in_play and (last.began or not event.terms.is_online), "round_in_play")
        finalists = sum(len(table.seats) for table in last.tables)
        require(not last.is_final or (wanted.final or finalists) < finalists, "after_the_final")
    games = wanted.games or event.terms.games
    tables = seating.in_starting_order(_tables(event, wanted.final, rng), _starts(event), rng)
    seated = Round(
        [EventTable(seats, [EventGame() for _ in range(games)]) for seats in tables],
        seated=now,
        is_final=bool(wanted.final),
        carries=wanted.carries,
        rested=[n for n, one in enumerate(event.entrants) if one.status == "resting"],
    )
    for number in seated.rested:
        event.entrants[number].status = "playing"
    event.rounds.append(seated)
    return seated


def start(event: Event, number: int, now: int) -> Effects:
    """With real tiles, starting again restarts the clock."""
    started = _last(event, number)
    require(not event.is_over, "event_over")
    if event.terms.is_online and started.began:
        return Effects()
    started.began = now
    started.seed = new_secret() if event.terms.is_duplicate else None
    return Effects(must_deal=event.terms.is_online)


def stop(event: Event) -> Effects:
    """Ends the online tables that are still in play. Their unfinished games count for nothing."""
    in_play = [table for one in event.rounds[-1:] for table in one.tables if table.games_left]
    for table in in_play:
        table.games_left = 0
    return Effects(to_stop=[str(table.code) for table in in_play])


def end(event: Event, number: int) -> Effects:
    _last(event, number)
    return stop(event)


def take_back(event: Event, number: int) -> Effects:
    taken = _last(event, number)
    require(not any(table.has_results for table in taken.tables), "has_results")
    effects = stop(event)
    for entrant in map(event.entrant, event.rounds.pop().rested):
        entrant.status = "resting" if entrant.status == "playing" else entrant.status
    return effects


def swap(event: Event, number: int, one: int, other: int) -> None:
    """If only one of them has a seat, the other takes it."""
    changed = _open_to_changes(event, number)
    tables = [table for entrant in (one, other) if (table := changed.table_of(entrant))]
    require(tables, "no_entrant")
    require(not any(table.has_results for table in tables), "has_results")
    for entrant in (one, other):
        _bring_in(event, changed, entrant)
    swapped = {one: other, other: one}
    for table in changed.tables:
        table.seats = [swapped.get(entrant, entrant) for entrant in table.seats]


def seat_latecomer(event: Event, number: int, entrant: int, table_number: int) -> None:
    """Seats them at a table of three, for its remaining games."""
    changed, table = _open_to_changes(event, number), event.table(number, table_number)
    if entrant not in table.seats:
        require(not changed.table_of(entrant), "already_seated")
        require(len(table.seats) < seating.FULL_TABLE, "table_full")
        _bring_in(event, changed, entrant)
        table.seats.append(entrant)


def _tables(event: Event, final: int | None, rng: Random) -> list[list[int]]:
    in_order = (row.entrant for row in standings.standings(event, standings.counts(event)))
    present = [number for number in in_order if event.entrants[number].status == "playing"]
    if len(present) < (least := final or MIN_PLAYERS):
        message = f"That round needs at least {least} players, and there are {len(present)}."
        raise RefusedError("too_few_entrants", message, {"least": least})
    earlier = [[table.seats for table in one.tables] for one in event.rounds]
    if final:
        return seating.seeded(present[:final])
    if event.terms.seating == "ranked" and any(event.results()):
        return seating.ranked(present, earlier)
    return seating.mixed(present, earlier, rng)


def _starts(event: Event) -> Counter[int]:
    tables = (table for one in event.rounds for table in one.tables)
    return Counter(
        seating.starter(game, table.seats)
        for table in tables
        for game in range(1, len(table.games) + 1)
    )


def _bring_in(event: Event, changed: Round, entrant: int) -> None:
    arriving = event.entrant(entrant)
    if not changed.table_of(entrant):
        arriving.status = "playing"


def _last(event: Event, number: int) -> Round:
    """A command names its round, so that one sent twice, or late, cannot hit another."""
    if number != len(event.rounds) or not event.rounds:
        raise RefusedError("stale", f"Round {number} is not the latest.")
    return event.rounds[-1]


def _open_to_changes(event: Event, number: int) -> Round:
    last = _last(event, number)
    require(not (event.terms.is_online and last.began), "round_in_play")
    return last
