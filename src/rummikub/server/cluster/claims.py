"""Loading a table takes ownership of it, which fails if another live process owns it."""

from rummikub.server.cluster.session import GoneError, Session
from rummikub.server.storage.games import tables
from rummikub.server.storage.store import InDoubtError, SqlStore
from rummikub.tables.errors import RefusedError
from rummikub.tables.state import TableState


class OwnedElsewhereError(RefusedError):
    def __init__(self, owner: int) -> None:
        super().__init__("busy")
        self.owner = owner


class ClaimingStore:
    def __init__(self, store: SqlStore, session: Session) -> None:
        self._store = store
        self._session = session

    async def load(self, code: str) -> TableState | None:
        name = await self._session.opened()
        owner = await self._store.write(tables.claim, code, name)
        if owner not in (name, None):
            assert owner is not None
            raise OwnedElsewhereError(owner)
        state = await self._store.load(code)
        if self._session.name != name:
            raise GoneError
        return state

    async def save(self, state: TableState, follows: TableState | None) -> None:
        try:
            await self._store.save(state, follows)
        except InDoubtError:
            # Other processes may have read it, so it cannot be undone. What is stored stands.
            self._session.renew()
            raise
