"""Each player's preferences."""

import json
from contextlib import suppress

from sqlalchemy import Connection, delete, select

from rummikub.people.preferences import Preferences, check, merged
from rummikub.server.storage.people import names
from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import preferences
from rummikub.tables.names import read_name


def read(connection: Connection, player: str) -> Preferences:
    text = connection.scalar(select(preferences.c.document).filter_by(player=player))
    return json.loads(text) if text else {}


def change(connection: Connection, player: str, changes: Preferences) -> tuple[Preferences, bool]:
    """Returns them all, and whether the player now has another name at their tables."""
    before = read(connection, player)
    if (after := merged(before, changes)) == before:
        return after, False
    check(after)
    put(connection, preferences, player=player, document=json.dumps(after))
    with suppress(ValueError):  # the page sends a name as it is being typed
        if after.get("name") != before.get("name"):
            return after, names.rename(connection, player, read_name(after["name"]))
    return after, False


def chosen_name(connection: Connection, player: str) -> str | None:
    with suppress(ValueError):
        return read_name(read(connection, player).get("name"))
    return None


def name_of(connection: Connection, player: str) -> str:
    """The one that they have chosen, or else one that they have played under."""
    return chosen_name(connection, player) or names.own(connection, player) or ""


def join(connection: Connection, old: str, new: str) -> None:
    if both := merged(read(connection, old), read(connection, new)):
        put(connection, preferences, player=new, document=json.dumps(both))
    forget(connection, old)


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(preferences).filter_by(player=player))
