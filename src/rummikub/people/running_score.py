"""The running score of the people at one table."""

from collections.abc import Sequence

from rummikub.people.games import EndedGame, Participant
from rummikub.tables.listing import TableStandingJson
from rummikub.tables.seats import Seat
from rummikub.tables.state import TableState


def running_score(
    state: TableState, games: Sequence[EndedGame], player: str
) -> list[TableStandingJson]:
    """The totals of those who are seated now, over all the games in which each has played."""
    lines: dict[tuple[str | None, str], TableStandingJson] = {}
    for seat, name in zip(state.seats, state.names, strict=True):
        if seat.player:
            is_you = seat.player == player and not seat.is_guest
            lines[_person(seat)] = {"name": name, "is_you": is_you, "wins": 0, "points": 0}
    for game in games:
        for number, score in enumerate(game.scores):
            if line := lines.get(_person(game.seats[number])):
                line["wins"] += number in game.winners
                line["points"] += score
    return list(lines.values())


def _person(seat: Seat | Participant) -> tuple[str | None, str]:
    """Someone on another person's device is known only by name."""
    return seat.player, seat.name if seat.is_guest else ""
