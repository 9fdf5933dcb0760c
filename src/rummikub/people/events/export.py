"""An event for a spreadsheet: its standings, and a row for each player in each game."""

from collections.abc import Iterator, Sequence

from rummikub.people.events import standings
from rummikub.people.events.event import Event
from rummikub.people.events.standings import HUNDREDTHS, Counts
from rummikub.people.spreadsheet import Cell, Worksheet

_COUNTED = ("counted_wins", "counted_points")
_STANDINGS = ("place", "player", "games", "wins", "points", *_COUNTED, "best_game", "since_round")
_GAMES = ("round", "table", "game", "seat", "player", "score", "won", *_COUNTED)
_FLAGS = ("final", "stand_in", "disputed")


def worksheets(event: Event) -> dict[str, Worksheet]:
    counted = standings.counts(event)
    return {
        "standings": Worksheet("Standings", _STANDINGS, list(_standings(event, counted))),
        "games": Worksheet("Games", _GAMES + _FLAGS, list(_games(event, counted))),
    }


def file_name(sheet: str, extension: str) -> str:
    return f"rummikub-event{'' if extension == 'xlsx' else f'-{sheet}'}.{extension}"


def _standings(event: Event, counted: Counts) -> Iterator[Sequence[Cell]]:
    for row in standings.standings(event, counted):
        totals = row.games, row.wins, row.points, *_whole(row.counted_wins, row.counted_points)
        best = "" if row.best is None else row.best
        yield row.place, event.entrants[row.entrant].name, *totals, best, row.since_round


def _games(event: Event, counted: Counts) -> Iterator[Sequence[Cell]]:
    for place, result in event.results():
        is_final, is_disputed = event.round(place.round).is_final, event.game(place).objections
        for seat, entrant in enumerate(result.players):
            who = seat + 1, event.entrants[entrant].name
            scored = result.scores[seat], int(seat in result.winners)
            flags = is_final, seat in result.stand_ins, bool(is_disputed)
            yield *place, *who, *scored, *_whole(*counted[place][seat]), *map(int, flags)


def _whole(*hundredths: int) -> list[Cell]:
    """With no decimal point where none is needed, since not every language reads one."""
    return [one / HUNDREDTHS if one % HUNDREDTHS else one // HUNDREDTHS for one in hundredths]
