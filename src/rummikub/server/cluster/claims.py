"""To load a table is to claim it, which only succeeds if no living process keeps it."""

from rummikub.server.cluster.session import GoneError, Session
from rummikub.server.storage import tables
from rummikub.server.storage.faults import InDoubtError
from rummikub.server.storage.store import SqlStore
from rummikub.tables.errors import RefusedError
from rummikub.tables.state import TableState


class KeptElsewhereError(RefusedError):
    def __init__(self, keeper: int) -> None:
        super().__init__("busy")
        self.keeper = keeper


class ClaimingStore:
    def __init__(self, store: SqlStore, session: Session) -> None:
        self._store = store
        self._session = session

    async def load(self, code: str) -> TableState | None:
        name = await self._session.opened()
        keeper = await self._store.write(tables.claim, code, name)
        if keeper not in (name, None):
            assert keeper is not None
            raise KeptElsewhereError(keeper)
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
