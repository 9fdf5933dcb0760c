"""Each player's career, in the row of their current id."""

import json
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, select, update

from rummikub.people.career import Career, CareerJson
from rummikub.people.ratings import RatingJson
from rummikub.server.storage.people import names, players
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.schema import players as player_rows
from rummikub.tables.names import NO_NAME, distinct_names


def read(connection: Connection, player: str) -> Career:
    text = connection.scalar(select(player_rows.c.career).filter_by(id=player))
    return Career.from_stored(json.loads(text)) if text else Career()


def write(connection: Connection, player: str, career: Career) -> None:
    """`player` must have been locked."""
    row = update(player_rows).filter_by(id=player)
    connection.execute(row.values(career=json.dumps(career.to_stored())))


@contextmanager
def changing(connection: Connection, player: str) -> Iterator[Career]:
    yield (career := read(connection, player))
    write(connection, player, career)


def level_for(connection: Connection, player: str) -> str:
    return read(connection, players.current_id(connection, player)).ratings.rating.level


def ratings_as_json(connection: Connection, person: Person) -> RatingJson:
    return read(connection, person.id).ratings.as_json()


def as_json(connection: Connection, person: Person) -> CareerJson:
    career = read(connection, person.id)
    current = players.current_ids(connection, career.rivals)
    shown = career.as_json({**current, **dict.fromkeys(person.ids)})
    people = [one for one in shown["opponents"] if not one["level"]]
    found = names.look_up(connection, (one["name"] for one in people))
    distinct = distinct_names(found.get(one["name"], NO_NAME) for one in people)
    for one, name in zip(people, distinct, strict=True):
        one["name"] = name
    return shown
