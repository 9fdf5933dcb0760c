"""All that is stored of a player's games with strangers, but for the games themselves."""

from sqlalchemy import Connection

from rummikub.operations.server_only import StrangersJson
from rummikub.people.strangers.table import generated_name
from rummikub.server.storage.people import avoidances, careers
from rummikub.server.storage.people.players import Person


def as_json(connection: Connection, person: Person) -> StrangersJson:
    return {
        "generated_name": generated_name(person.id),
        "rating": careers.read(connection, person.id).stranger_ratings.as_json(),
        "avoided": avoidances.as_json(connection, person),
    }
