"""Writing a table's states to its store, each naming the revision that it follows."""

from dataclasses import replace

from rummikub.tables.errors import RefusedError
from rummikub.tables.runtime import Store
from rummikub.tables.state import TableState


class Saver:
    """If a write seemed to fail but landed, the next one conflicts, as with another writer."""

    def __init__(self, store: Store, stored: TableState) -> None:
        self.is_deleted = False
        self._store = store
        self._stored = stored

    def has_saved(self, state: TableState) -> bool:
        return state == self._stored

    async def save(self, state: TableState) -> TableState:
        """Returns `state` with its new revision. Raises `ConflictError` after another's write."""
        state = replace(state, revision=self._stored.revision + 1)
        await self._store.save(state, self._stored)
        self._stored = replace(state, events=())
        return self._stored

    async def reload(self) -> TableState:
        """What another writer has stored, which later writes then follow."""
        if not (stored := await self._store.load(self._stored.code)):
            self.is_deleted = True
            raise RefusedError("no_table")
        self._stored = stored
        return stored
