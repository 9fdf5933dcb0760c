"""The history and the career, which follow from the tables' rows."""

from collections.abc import Sequence
from dataclasses import replace

from rummikub.device.rows import CareerRow, TableRow, VisitRow, Write, ended_in, is_own_table
from rummikub.operations.app_only import DEVICE
from rummikub.people.career import Career
from rummikub.people.games import EndedGame, identity_of, to_stored


def derived(rows: Sequence[TableRow | VisitRow], follows: int | None) -> list[Write]:
    """A table that went two ways on two devices is kept twice, with the same earlier games."""
    played = [pair for row in rows for pair in ended_in(row)]
    played = [pair for pair in played if DEVICE in pair[0].players or is_own_table(pair[0].code)]
    career, writes = Career(), []
    counted: dict[str, EndedGame] = {}
    for game, record in sorted(played, key=lambda pair: pair[0].ended):
        if original := counted.get(identity := identity_of(record)):
            writes.append(game_write(replace(game, ratings=original.ratings), None))
        else:
            counted[identity] = rated = recorded(career, game, len(counted) + 1)
            writes.append(game_write(rated, len(counted)))
    return [*writes, career_write(career, len(counted), follows)]


def recorded(career: Career, game: EndedGame, serial: int) -> EndedGame:
    """Only a game that this device dealt can change the rating."""
    if (seat := game.players.get(DEVICE)) is None:
        return game
    career.add(game, seat, serial)
    return career.ratings.rate(game, seat) if is_own_table(game.code) else game


def game_write(game: EndedGame, serial: int | None) -> Write:
    return Write(store="games", row={"key": game.key, "serial": serial, "game": to_stored(game)})


def career_write(career: Career, games: int, follows: int | None) -> Write:
    row: CareerRow = {
        "key": DEVICE,
        "revision": (follows or 0) + 1,
        "games": games,
        "career": career.to_stored(),
    }
    return Write(store="careers", row=row, follows=follows)
