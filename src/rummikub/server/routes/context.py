"""What a handler has besides its request: the server's parts, and who is calling."""

from collections.abc import Callable
from typing import TypeVar

from starlette.requests import HTTPConnection

from rummikub.operations.operation import Handlers
from rummikub.operations.server_only import Link
from rummikub.server.access.choice import Access
from rummikub.server.access.own_computer import is_own_computer
from rummikub.server.cookies import device_of
from rummikub.server.http.links import link_to
from rummikub.server.services import WRONG_CODE, Services
from rummikub.server.storage.caller import Caller
from rummikub.server.storage.games import lists, tables
from rummikub.server.workers.searches import SearchKind
from rummikub.tables.errors import RefusedError

_T = TypeVar("_T")


class Context:
    def __init__(self, connection: HTTPConnection) -> None:
        self.connection = connection
        self.services: Services = connection.app.state.services
        self.requester = self.services.quotas.requester(connection)

    @property
    def caller(self) -> Caller:
        """Refuses a request that has no cookie."""
        return Caller(self.services.store, device_of(self.connection))

    @property
    def access(self) -> Access | None:
        """None, unless the request comes from the server's own computer."""
        is_own = is_own_computer(self.connection, self.services.config)
        return self.connection.app.state.access if is_own else None

    def require_own_computer(self) -> Access:
        if access := self.access:
            return access
        raise RefusedError("not_own_computer", "That can be done only at the server's computer.")

    def link_to(self, path: str) -> Link:
        return link_to(path, self.connection, self.services.config, self.access)

    async def search(self, kind: SearchKind, job: Callable[[], _T]) -> _T:
        """Run `job` in a worker process, counted against the caller's rate limit."""
        return await self.services.searches.run(kind, self.requester, job)

    async def known_code(self, typed: str) -> str:
        """A table's code, if there is such a table. Wrong guesses are rate-limited."""
        code, services = typed.upper(), self.services
        is_plausible = code.isascii() and code.isalpha()
        # Looked up first: an await between the check and the count would let parallel guesses pass.
        is_live = code in services.tables.live
        exists = is_live or (is_plausible and await services.store.run(tables.exists, code))
        if services.quotas.wrong_codes.is_spent(self.requester):
            # A right guess is refused too, or guessing would still pay. Seated players are let in.
            if is_plausible and await self.caller.run(lists.is_seated, code):
                return code
            raise RefusedError("too_fast", "Too many wrong codes. Wait a minute and try again.")
        if exists:
            return code
        await services.gateway.broadcast(WRONG_CODE, self.requester)
        raise RefusedError("no_table")


handles: Handlers[Context] = Handlers()
