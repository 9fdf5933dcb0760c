"""A table at which nobody sits, to hold a game that was played elsewhere."""

import json
import time

from sqlalchemy import Connection

from rummikub.server.storage.rows import insert_into
from rummikub.server.storage.schema import tables
from rummikub.tables.document import to_document
from rummikub.tables.state import TableState


def add_archive(connection: Connection, code: str) -> bool:
    """Returns False if the code is taken."""
    state = TableState(code, (), game_number=1)
    row = {"code": code, "document": json.dumps(to_document(state)), "status": state.status}
    statement = insert_into(connection, tables).values(
        **row, has_result=True, updated=int(time.time())
    )
    return bool(connection.scalar(statement.on_conflict_do_nothing().returning(tables.c.code)))
