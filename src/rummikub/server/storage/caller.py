"""Whoever has made a request."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection

from rummikub.server.storage.people import devices
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.store import SqlStore

_P = ParamSpec("_P")
_T = TypeVar("_T")


class Caller:
    def __init__(self, store: SqlStore, device: str) -> None:
        self.device = device
        self._store = store

    async def player(self) -> str:
        return await self._store.run(devices.player_of, self.device)

    async def run(
        self,
        query: Callable[Concatenate[Connection, Person, _P], _T],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> _T:
        """The person is looked up in the same transaction, so no join or deletion comes between."""

        def transact(connection: Connection) -> _T:
            return query(connection, devices.person_at(connection, self.device), *args, **kwargs)

        return await self._store.run(transact)
