"""People's names. Tables, games and careers hold only a name's id, so it can go in one write."""

import secrets
from collections.abc import Iterable, Sequence
from itertools import count

from sqlalchemy import Connection, delete, exists, insert, select, update

from rummikub.people.games import EndedGame
from rummikub.server.storage.people import players
from rummikub.server.storage.schema import game_players, names, table_players
from rummikub.tables.identities import NameInUse, ids_in, names_in, with_ids, with_names
from rummikub.tables.names import NO_NAME
from rummikub.tables.state import TableState


class Directory:
    """Today's names and ids, for some tables as they are stored."""

    def __init__(self, connection: Connection, states: Sequence[TableState]) -> None:
        self._names = look_up(connection, (one for state in states for one in names_in(state)))
        self.current_ids = players.current_ids(
            connection, (i for one in states for i in ids_in(one))
        )

    def applied_to(self, state: TableState) -> TableState:
        state = with_names(state, lambda used: self._names.get(used.name, NO_NAME))
        return with_ids(state, self.current_ids)


def look_up(connection: Connection, name_ids: Iterable[str]) -> dict[str, str]:
    """Those that have not been deleted."""
    query = select(names.c.id, names.c.name).where(names.c.id.in_(set(name_ids)))
    return {row.id: row.name for row in connection.execute(query)}


def of_games(connection: Connection, games: Sequence[EndedGame]) -> list[list[str]]:
    """The name at each seat of each game."""
    found = look_up(connection, (s.name for game in games for s in game.seats if not s.level))
    return [
        [seat.name if seat.level else found.get(seat.name, NO_NAME) for seat in game.seats]
        for game in games
    ]


def as_stored(connection: Connection, state: TableState) -> TableState:
    query = select(names).where(names.c.player.in_(ids_in(state)))
    known = {NameInUse(r.name, r.player, r.is_guest): r.id for r in connection.execute(query)}
    nameless = count()

    def convert(used: NameInUse) -> str:
        if used.owner is None:  # an earlier release deleted them, and kept no id
            return f"{NO_NAME}{state.code}{next(nameless)}"
        return known.get(used) or id_for(connection, used)

    return with_names(state, convert)


def id_for(connection: Connection, used: NameInUse) -> str:
    """A deleted player gets an id with no row, so that a late write cannot restore their name."""
    assert used.owner
    if not (owner := players.lock(connection, used.owner)):
        return f"{NO_NAME}{secrets.token_hex(8)}"
    row = {"player": owner, "name": used.name, "is_guest": used.is_guest}
    if not (name_id := connection.scalar(select(names.c.id).filter_by(**row).limit(1))):
        connection.execute(insert(names), row | {"id": (name_id := secrets.token_hex(8))})
    return str(name_id)


def own(connection: Connection, player: str) -> str | None:
    query = select(names.c.name).filter_by(player=player, is_guest=False)
    name: str | None = connection.scalar(query.order_by(names.c.name).limit(1))
    return name


def rename(connection: Connection, player: str, name: str) -> bool:
    """Renames them at their tables and in their games. Says whether any had another name."""
    rows = update(names).filter_by(player=player, is_guest=False).where(names.c.name != name)
    return connection.execute(rows.values(name=name)).rowcount > 0


def rewrite(connection: Connection, name_id: str, name: str) -> None:
    connection.execute(update(names).filter_by(id=name_id).values(name=name))


def move(connection: Connection, old: str, new: str) -> None:
    connection.execute(update(names).filter_by(player=old).values(player=new))


def forget(connection: Connection, owner: str) -> None:
    connection.execute(delete(names).filter_by(player=owner))


def forget_if_unused(connection: Connection, player: str, but_at: TableState | None = None) -> None:
    """Deletes the names of a player who is at no table and in no game.

    The table `but_at`, in its stored form, is not counted, though the names that it uses stay.
    """
    person = players.person(connection, players.current_id(connection, player))
    at_table, in_game = (
        exists().where(t.c.player.in_(person.ids)) for t in (table_players, game_players)
    )
    rows = delete(names).where(names.c.player == person.id, ~in_game)
    if but_at:
        at_table = at_table.where(table_players.c.code != but_at.code)
        rows = rows.where(names.c.id.not_in(names_in(but_at)))
    connection.execute(rows.where(~at_table))
