"""Reading and writing circles."""

from collections.abc import Iterable

from pydantic import TypeAdapter
from sqlalchemy import Connection, delete, select, update

from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import name_id
from rummikub.server.storage import changes
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.rows import put, set_listed_players
from rummikub.server.storage.schema import circle_players, circles, names
from rummikub.tables.errors import RefusedError

_CIRCLE = TypeAdapter(Circle)


def find(connection: Connection, circle_id: str) -> Circle | None:
    query = select(circles.c.document).filter_by(id=circle_id).with_for_update()
    text = connection.scalar(query) if circle_id.isascii() and circle_id.isalnum() else None
    return _CIRCLE.validate_json(text) if text else None


def load(connection: Connection, circle_id: str) -> Circle:
    if circle := find(connection, circle_id):
        return circle
    raise RefusedError("no_circle")


def load_for(connection: Connection, person: Person, circle_id: str) -> Circle:
    """Refuses anyone but a member."""
    circle = load(connection, circle_id)
    circle.member(person.id)
    return circle


def naming(connection: Connection, player: str) -> list[Circle]:
    query = select(circles.c.document).join(circle_players).filter_by(player=player)
    found = map(_CIRCLE.validate_json, connection.scalars(query))
    return sorted(found, key=lambda circle: circle.name.casefold())


def lock_all_naming(connection: Connection, players: Iterable[str]) -> list[Circle]:
    """Circles are locked before players and in one order, so that no two writers deadlock."""
    listed = select(circle_players.c.circle).where(circle_players.c.player.in_(players))
    return [load(connection, one) for one in sorted(set(connection.scalars(listed)))]


def save(connection: Connection, circle: Circle) -> None:
    """A circle goes with its last member, ledger and all."""
    if not circle.players:
        connection.execute(delete(circles).filter_by(id=circle.id))
        connection.execute(delete(names).filter_by(player=circle.id))
        return
    document = _CIRCLE.dump_json(circle).decode()
    if document == connection.scalar(select(circles.c.document).filter_by(id=circle.id)):
        return
    put(connection, circles, id=circle.id, document=document)
    set_listed_players(connection, circle_players, circle.players_named, circle=circle.id)
    changes.note(connection, f"circle-{circle.id}")
    _update_member_names(connection, circle)


def store_member_name(connection: Connection, circle: Circle, member: int) -> None:
    """Stores the member's name for a game that a correction gave them. `save` keeps it current."""
    if name := circle.at(member).name:
        put(
            connection,
            names,
            id=name_id(circle, member),
            player=circle.id,
            name=name,
            is_guest=True,
        )


def _update_member_names(connection: Connection, circle: Circle) -> None:
    today = {name_id(circle, one.id): circle.at(one.id).name for one in circle.members}
    for stored in connection.execute(select(names).filter_by(player=circle.id)).all():
        if not today[stored.id]:
            connection.execute(delete(names).filter_by(id=stored.id))
        elif today[stored.id] != stored.name:
            connection.execute(update(names).filter_by(id=stored.id).values(name=today[stored.id]))
