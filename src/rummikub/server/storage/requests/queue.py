"""The queue of Find a game. Each process writes the rows of its own sockets, and seats anyone."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, or_, select

from rummikub.people.strangers.matching import Group, QueueWaits, Seeker, groups_to_seat
from rummikub.people.strangers.table import generated_name, table_for
from rummikub.server.storage import server_metadata
from rummikub.server.storage.games import tables
from rummikub.server.storage.people import avoidances, players, preferences
from rummikub.server.storage.schema import queue, table_players
from rummikub.server.storage.schema import tables as table_rows
from rummikub.tables.registry import new_code
from rummikub.tables.state import Dealer

_LOCK = "queue_lock"


class Ticket(NamedTuple):
    """One socket's place in the queue. Its times are by the system's clock."""

    id: str
    player: str
    rating: float
    since: float
    heard: float
    shows_name: bool
    accepts_computers: bool


class Matching(NamedTuple):
    waiting: int
    seated: dict[str, str]
    """The table of each player with a ticket who has one."""


def match(
    connection: Connection,
    own: Sequence[Ticket],
    closed: Collection[str],
    now: float,
    waits: QueueWaits,
    deal: Dealer,
) -> Matching:
    """Renews this process's tickets, drops the `closed` and the silent, and seats whom it can.

    The first write makes processes take turns, so nobody is seated twice.
    """
    server_metadata.write(connection, _LOCK, "")
    is_replaced = queue.c.id.in_([*closed, *(one.id for one in own)])
    connection.execute(delete(queue).where(or_(is_replaced, queue.c.heard < now - waits.silence)))
    if fresh := [one._asdict() for one in own if one.heard >= now - waits.silence]:
        connection.execute(insert(queue), fresh)

    seekers = _seekers([Ticket(*row) for row in connection.execute(select(queue))], now)
    seated = _tables_of(connection, {*seekers, *(one.player for one in own)})
    waiting = [one for one in seekers.values() if one.player not in seated]
    for group in groups_to_seat(waiting, avoidances.among(connection, seekers), waits):
        if code := _seat(connection, group, deal):
            seated |= {one.player: code for one in group.people}
    return Matching(len(seekers.keys() - seated), seated)


def forget(connection: Connection, player: str) -> None:
    connection.execute(delete(queue).filter_by(player=player))


def _seekers(tickets: Sequence[Ticket], now: float) -> dict[str, Seeker]:
    """A player with several pages open waits once, and shows their name only if all say so."""
    by_player = defaultdict(list)
    for ticket in tickets:
        by_player[ticket.player].append(ticket)
    return {
        player: Seeker(
            player,
            own[0].rating,
            now - min(one.since for one in own),
            all(one.shows_name for one in own),
            any(one.accepts_computers for one in own),
        )
        for player, own in by_player.items()
    }


def _tables_of(connection: Connection, current: Collection[str]) -> dict[str, str]:
    """The table's code for each of these players who is playing among strangers."""
    owners = players.owners_of_ids(connection, current)
    query = select(table_players.c.player, table_players.c.code).join(table_rows)
    query = query.where(table_players.c.player.in_(owners), table_rows.c.is_among_strangers)
    rows = connection.execute(query.where(table_players.c.is_open, table_players.c.is_seated))
    return {owners[row.player]: row.code for row in rows}


def _seat(connection: Connection, group: Group, deal: Dealer) -> str | None:
    """Returns the table's code, or None if one of them has just been deleted or joined."""
    ids = sorted(one.player for one in group.people)
    if any(players.lock(connection, player) != player for player in ids):
        return None
    names = {one.player: _name_shown(connection, one) for one in group.people}
    while not tables.save(connection, state := table_for(new_code(), group, names, deal), None):
        pass
    return state.code


def _name_shown(connection: Connection, seeker: Seeker) -> str:
    own = seeker.shows_name and preferences.chosen_name(connection, seeker.player)
    return own or generated_name(seeker.player)
