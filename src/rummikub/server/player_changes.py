"""Changes to a player, and updating the tables and sockets that they affect."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from rummikub.server.cancel_scopes import CancelScopes
from rummikub.server.gateway import Gateway
from rummikub.server.storage.caller import Caller
from rummikub.server.storage.games import lists
from rummikub.server.storage.people import devices, keys, players
from rummikub.server.storage.requests import accounts, purge
from rummikub.server.storage.requests.accounts import Change
from rummikub.server.storage.store import SqlStore
from rummikub.tables.errors import RefusedError
from rummikub.tables.identities import ids_in
from rummikub.tables.registry import Registry
from rummikub.tables.tasks import BackgroundTasks

_CHANGED = "people_changed"


class PlayerChangedError(Exception):
    """The device now belongs to another player."""


class PlayerChanges:
    def __init__(self, store: SqlStore, gateway: Gateway, tables: Registry) -> None:
        self._store = store
        self._gateway = gateway
        self._tables = tables
        self._sockets: CancelScopes[str] = CancelScopes(PlayerChangedError)
        self.while_unchanged = self._sockets.scope
        self._updates = BackgroundTasks()
        self._purging: asyncio.Task[None] | None = None
        gateway.listen(_CHANGED, lambda change: self._on_change(*change))

    async def use_key(self, caller: Caller, key: str, label: str) -> str | None:
        """Returns whose invitation it was, if any. That is announced before it takes effect."""
        owner, is_invitation = await self._store.run(keys.find, key)
        await caller.run(devices.note, caller.device, label)
        if is_news := is_invitation and owner != await caller.player():
            person = await self._store.run(players.person, owner)
            for code in await self._store.run(lists.open_codes, person):
                await self._update_table(code, invited=owner)
        await self.announce(await caller.run(accounts.use_key, key))
        return owner if is_news else None

    async def delete(self, caller: Caller) -> None:
        await self.announce(await caller.run(accounts.delete))
        await self._store.erase_old_rows()
        with suppress(RefusedError):  # the names have gone, and the rest is tried again
            await self._purge_some()
        self.start_purge()

    async def announce(self, change: Change) -> None:
        """Tells every process. Returns once the tables in this one show the change."""
        earlier = set(self._updates)
        await self._gateway.broadcast(_CHANGED, change)
        if started := self._updates - earlier:
            await asyncio.wait(started)

    def start_purge(self) -> asyncio.Task[None]:
        """Purges deleted players in the background, unless that is under way."""
        if not self._purging or self._purging.done():
            self._purging = asyncio.create_task(self._purge_all())
        return self._purging

    def close(self) -> None:
        self._updates.cancel()
        if self._purging:
            self._purging.cancel()

    def _on_change(self, ids: Sequence[str], devices: Sequence[str]) -> None:
        self._sockets.cancel(devices)
        for code, table in self._tables.live.items():
            if not ids_in(table.state).isdisjoint(ids):
                self._updates.start(self._try_to_update_table(code))

    async def _try_to_update_table(self, code: str) -> None:
        with suppress(RefusedError):  # the next socket to arrive there tries again
            await self._update_table(code)

    async def _update_table(self, code: str, invited: str | None = None) -> None:
        try:
            await self._gateway.update_people(code, invited)
        except RefusedError as error:
            if error.code != "no_table":
                raise

    async def _purge_all(self) -> None:
        with suppress(RefusedError):
            while await self._purge_some():
                pass

    async def _purge_some(self) -> bool:
        if codes := await self._store.run(purge.open_tables):
            for code in codes:
                await self._update_table(code)
            await self._store.run(purge.clear, codes)
        return await self._store.run(purge.clear_some) or bool(codes)
