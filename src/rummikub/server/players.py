"""Changes to a player that reach into every table of theirs, and the sockets that must notice."""

from starlette.requests import HTTPConnection

from rummikub.server.devices import device_of
from rummikub.server.gateway import Gateway
from rummikub.server.interrupts import Interrupts
from rummikub.server.storage import devices, lists, players
from rummikub.server.storage.store import SqlStore
from rummikub.tables.errors import RefusedError

_CHANGED = "devices_changed"


class PlayerChangedError(Exception):
    """The device now belongs to another player."""


class Players:
    def __init__(self, store: SqlStore, gateway: Gateway) -> None:
        self._store = store
        self._gateway = gateway
        changes: Interrupts[str] = Interrupts(PlayerChangedError)
        self.while_unchanged = changes.by
        gateway.listen(_CHANGED, changes.interrupt)

    async def of(self, connection: HTTPConnection) -> str:
        return await self._store.run(devices.player_of, device_of(connection))

    async def link(self, device: str, key: str) -> None:
        """The device's own player becomes one with the player who made the key."""
        old = await self._store.run(devices.player_of, device)
        new = await self._store.run(devices.use_key, key)
        if old != new:
            await self._replace_at_tables(old, new)
            await self._disconnect(await self._store.run(players.merge, old, new))

    async def unlink(self, player: str, device_id: str) -> None:
        await self._disconnect(await self._store.run(devices.unlink, player, device_id))

    async def forget(self, player: str) -> None:
        codes = await self._replace_at_tables(player, None)
        await self._disconnect(await self._store.run(players.forget, player, codes))

    async def _replace_at_tables(self, old: str, new: str | None) -> list[str]:
        codes = await self._store.run(lists.tables_naming, old)
        for code in codes:
            try:
                await self._gateway.replace_player(code, old, new)
            except RefusedError as error:
                if error.code != "no_table":
                    raise
        return codes

    async def _disconnect(self, changed: list[str]) -> None:
        await self._gateway.broadcast(_CHANGED, changed)
