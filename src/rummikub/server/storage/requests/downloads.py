"""Bringing the games of a player's download back in."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import Connection, select

from rummikub.people.download import DownloadedGame
from rummikub.people.games import EndedGame, identity_of
from rummikub.people.preferences import Preferences
from rummikub.server.storage.games import history, records, results
from rummikub.server.storage.games.archives import add_archive
from rummikub.server.storage.people import careers, names, players, preferences
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.requests.accounts import Change
from rummikub.server.storage.schema import game_players, games
from rummikub.tables.identities import NameInUse
from rummikub.tables.registry import new_code


def bring_in(connection: Connection, person: Person, some: Sequence[DownloadedGame]) -> int:
    """Returns how many were new to them. One that is here already stays as the others know it."""
    players.lock(connection, person.id)
    added = 0
    for downloaded in some:
        same = select(games).filter_by(identity=identity_of(downloaded.record))
        own = same.join(game_players).where(game_players.c.player.in_(person.ids))
        if connection.execute(own.limit(1)).first():
            continue
        # Anyone who knows an event can name its games, so that gives no place in the stored one.
        if not downloaded.game.event and (stored := connection.execute(same.limit(1)).first()):
            serial, game = stored.id, history.read(stored)
        else:
            serial, game = _copy(connection, person, downloaded)
        seat = downloaded.own_seat
        own_name = NameInUse(downloaded.game.seats[seat].name, person.id, is_guest=False)
        name = names.id_for(connection, own_name)
        results.credit(connection, serial, game, person.id, seat, name=name)
        added += 1
    if added:
        with careers.changing(connection, person.id) as career:
            career.has_imports = True
    return added


def bring_in_preferences(connection: Connection, person: Person, chosen: Preferences) -> Change:
    """They replace those here, as a backup's do in the app."""
    _, is_renamed = preferences.change(connection, person.id, chosen)
    return Change(person.ids if is_renamed else ())


def _copy(
    connection: Connection, person: Person, downloaded: DownloadedGame
) -> tuple[int, EndedGame]:
    """Stores it at a table of its own. Its names are the person's to delete, like their guests'."""
    seats = list(downloaded.game.seats)
    for number, seat in enumerate(seats):
        if not seat.level:
            used = NameInUse(seat.name, person.id, is_guest=number != downloaded.own_seat)
            seats[number] = replace(seat, name=names.id_for(connection, used))
    while not add_archive(connection, code := new_code()):
        pass
    game = replace(downloaded.game, code=code, seats=tuple(seats))
    if not game.event:
        records.write_ended(connection, game.code, game.number, downloaded.record)
    return results.add(connection, game, downloaded.record), game
