"""The connection of a friend's device to a table on this one. The page relays its messages."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from rummikub.device.connection import PageConnection
from rummikub.device.rows import GameAndRecord, listed_for
from rummikub.device.store import DeviceStore
from rummikub.operations.relay import EndedGameMessage, ListedMessage
from rummikub.people.games import to_stored
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.limits import SEARCHES_PER_MINUTE, TokenBucket, message_bucket
from rummikub.tables.registry import Registry
from rummikub.tables.runtime import RunSearch
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.state import TableState
from rummikub.tables.table import LiveTable

_T = TypeVar("_T")


@dataclass(frozen=True)
class Guest:
    player: str
    """Their public key, which the page has authenticated."""
    has_link: bool
    """Whether they know the secret of the table's present link."""
    last_game_kept: int
    last_ended: int = 0
    """When that game ended. A table restored from a backup uses its later numbers again."""


class GuestConnection(PageConnection):
    """It is also sent what its device keeps: the table's line for the home page, and its games."""

    def __init__(
        self,
        tables: Registry,
        to_page: Callable[[Mapping[str, object]], None],
        store: DeviceStore,
        guest: Guest,
    ) -> None:
        super().__init__(tables, to_page)
        self.player = guest.player
        self._store = store
        self._guest = guest
        self._messages = message_bucket()
        self._searches = TokenBucket(SEARCHES_PER_MINUTE, 60)
        self._refusal: RefusedError | None = None
        self._has_changed = asyncio.Event()
        self._games_sent: set[tuple[int, bool]] = set()

    def show(self, snapshot: Snapshot) -> None:
        super().show(snapshot)
        self._has_changed.set()

    def on_message(self, message: Mapping[str, object]) -> None:
        try:
            self._messages.spend()
        except RefusedError as error:
            self._refuse(error)
        else:
            super().on_message(message)

    async def stay_at(self, table: LiveTable, search: RunSearch) -> None:
        async def limited_search(job: Callable[[], _T]) -> _T:
            self._searches.spend()
            return await search(job)

        require(self._may_stay(table.state), "link_replaced")
        updating = asyncio.create_task(self._keep_updated(table))
        try:
            await super().stay_at(table, limited_search)
        finally:
            updating.cancel()
        if self._refusal:
            raise self._refusal

    def _may_stay(self, state: TableState) -> bool:
        """A new link shuts out only those who have no seat."""
        has_seat = state.seats_of(self.player) or state.seats_lost_by(self.player)
        return bool(self._guest.has_link or has_seat)

    def _refuse(self, error: RefusedError) -> None:
        self._refusal = error
        self.close()

    async def _keep_updated(self, table: LiveTable) -> None:
        games: list[GameAndRecord] = []
        read_at, sent = None, None
        while await self._has_changed.wait():
            self._has_changed.clear()
            state = table.state
            if not self._may_stay(state):
                self._refuse(RefusedError("link_replaced"))
                return
            if (progress := (state.game_number, state.status, state.void_games)) != read_at:
                with suppress(RefusedError):  # it is read again at the next change
                    games, read_at = await self._store.ended_at(state.code), progress
                self._send_games(games, state)
            listed = listed_for(self.player, state, [game for game, _ in games], updated=0)
            listed["turn"] = None  # the list does not show it, and it changes at every turn
            if listed != sent:
                self._to_page(ListedMessage(type="listed", table=(sent := listed)))

    def _send_games(self, games: list[GameAndRecord], state: TableState) -> None:
        """Those that they played in, and the one on show, which a watcher may want to review."""
        guest = self._guest
        for game, record in games:
            is_new = game.number > guest.last_game_kept or game.ended > guest.last_ended
            is_theirs = self.player in game.players or game.number == state.game_number
            is_sent = (game.number, game.is_void) in self._games_sent
            if (is_new or game.is_void) and is_theirs and not is_sent:
                self._games_sent.add((game.number, game.is_void))
                self._to_page(
                    EndedGameMessage(
                        type="ended_game",
                        number=game.number,
                        ended=game.ended,
                        seats=to_stored(game)["seats"],
                        hinted=game.hinted,
                        is_void=game.is_void,
                        record=record,
                    )
                )
