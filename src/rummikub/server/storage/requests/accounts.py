"""Joining, deleting and inviting players, and unlinking devices. Each is one transaction."""

import time
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from rummikub.operations.server_only import Visitor
from rummikub.people.circles.circle import News
from rummikub.people.circles.players import forget_player, join_players
from rummikub.people.events import entrants
from rummikub.server.storage.games import circles, event_games, events, ledger, lists, results
from rummikub.server.storage.games.tables import refresh_lists
from rummikub.server.storage.people import avoidances, devices, keys, names, players, preferences
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.requests import queue
from rummikub.server.storage.schema import table_players, tables
from rummikub.tables.errors import require

_MOST_VISITORS = 300


class Change(NamedTuple):
    """What the server's processes must refresh once the transaction is committed."""

    ids: tuple[str, ...] = ()
    """Player ids. A table in memory that has any of them must look its players up again."""
    devices: tuple[str, ...] = ()
    """Devices that now belong to another player, so their sockets must reconnect."""


def use_key(connection: Connection, person: Person, key: str) -> Change:
    """Joins `person` to the key's owner, whose id they both have from now on."""
    owner, is_invitation = keys.find(connection, key)
    if owner == person.id:
        return Change()
    for event in events.lock_all_naming(connection, [person.id]):
        entrants.join_players(event, person.id, owner)
        events.save(connection, event)
    in_circles = circles.lock_all_naming(connection, [person.id, owner])
    for player in sorted((person.id, owner)):
        players.lock(connection, player)
    results.join_careers(connection, person, players.person(connection, owner))
    now = int(time.time())
    for circle in in_circles:
        join_players(circle, person.id, owner, now, partial(ledger.have_met, connection, circle))
        if is_invitation and (member := circle.find(owner)):
            circle.add_news(News("invited", member.id, member.id, now))
        circles.save(connection, circle)
    if is_invitation:
        keys.end_invitations(connection, owner)
    players.join(connection, person.id, owner)
    names.move(connection, person.id, owner)
    keys.move(connection, person.id, owner)
    preferences.join(connection, person.id, owner)
    avoidances.join(connection, person.id, owner)
    queue.forget(connection, person.id)
    moved = devices.move(connection, person.id, owner, is_invited=is_invitation)
    for code in lists.codes_with_news(connection, players.person(connection, owner)):
        refresh_lists(connection, code)
    return Change(person.ids, tuple(moved))


def unlink(connection: Connection, person: Person, device_id: str, asker: str) -> Change:
    """Refuses the last device. Any but the asker's own may know the key, so that is revoked."""
    leaving = devices.with_id(connection, person, device_id)
    require(len(leaving) < len(devices.of(connection, person.id)), "not_now")
    if leaving and leaving != [asker]:
        keys.forget(connection, person.id)
    devices.unlink(connection, leaving)
    return Change(devices=tuple(leaving))


def delete(connection: Connection, person: Person) -> Change:
    """Deletes their names, keys and preferences now. `purge` clears the rest in batches."""
    for event in events.lock_all_naming(connection, [person.id]):
        entrants.forget_player(event, person.id)
        event_games.update_names(connection, event)
        events.save(connection, event)
    for circle in circles.lock_all_naming(connection, [person.id]):
        forget_player(circle, person.id)
        circles.save(connection, circle)
    players.lock(connection, person.id)
    players.mark_deleted(connection, person)
    for module in (names, keys, preferences, avoidances, queue):
        module.forget(connection, person.id)
    devices.unlink(connection, linked := devices.of(connection, person.id))
    return Change(person.ids, tuple(linked))


def visitors(connection: Connection, host: Person) -> list[Visitor]:
    """Everyone else who has sat at a table here, other than as a stranger, the latest first."""
    last = func.max(tables.c.updated)
    query = select(table_players.c.player, last).join(tables).where(table_players.c.is_seated)
    query = query.where(~tables.c.is_among_strangers)
    query = query.group_by(table_players.c.player).order_by(last.desc())
    rows = connection.execute(query.limit(_MOST_VISITORS)).all()
    current = players.current_ids(connection, (player for player, _ in rows))
    played = {current[player]: date for player, date in reversed(rows)}
    return [
        {"id": player, "name": name, "played": date}
        for player, date in sorted(played.items(), key=lambda pair: -pair[1])
        if player != host.id and (name := preferences.name_of(connection, player))
    ]


def invite(connection: Connection, player: str) -> str:
    require(player.isascii() and player.isalnum(), "not_found")
    player = players.current_id(connection, player)
    require(preferences.name_of(connection, player), "not_found")
    return keys.invite(connection, player)
