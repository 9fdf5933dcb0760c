"""How guests last came in. It is stored so that the host can be offered it, never to open it."""

import json
from contextlib import suppress
from dataclasses import asdict

from rummikub.operations.server_only import ReachChoice
from rummikub.server.storage import server_metadata
from rummikub.server.storage.store import SqlStore
from rummikub.tables.errors import RefusedError

_NAME = "ways_in"


def load(store: SqlStore) -> list[ReachChoice]:
    stored = store.run_now(server_metadata.read, _NAME)
    return [ReachChoice(**way) for way in json.loads(stored or "[]")]


async def save(store: SqlStore, ways: list[ReachChoice]) -> None:
    with suppress(RefusedError):  # a guest is not turned away for this
        await store.run(server_metadata.write, _NAME, json.dumps(list(map(asdict, ways))))
