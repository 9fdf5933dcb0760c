"""A table in memory. One change at a time goes one way: command, store, snapshots."""

import asyncio
import weakref
from collections.abc import Awaitable, Callable, Coroutine, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rummikub.core.moves import Move
from rummikub.core.tiles import Table, Tiles
from rummikub.tables import commands, days, seat_requests
from rummikub.tables import messages as m
from rummikub.tables.attention import Attention
from rummikub.tables.clock import Clock, LeftOff
from rummikub.tables.computers import Computers
from rummikub.tables.errors import ConflictError, RefusedError, refused_message, require
from rummikub.tables.events import GameEnded, TurnBegan
from rummikub.tables.hand_over import HandOver
from rummikub.tables.presence import Client, Presence
from rummikub.tables.runtime import Runtime
from rummikub.tables.saving import Saver
from rummikub.tables.scene import Scene
from rummikub.tables.signals import Signals
from rummikub.tables.snapshot import Snapshot, draft_message, verdict_message
from rummikub.tables.state import TableState
from rummikub.tables.suiting import with_suited_levels

_SHOWS_ATTENTION = (m.Reveal, m.Draft, m.AskHint)
"""What shows that the mover is looking at their turn, and has still to finish it."""


class LiveTable:
    def __init__(self, state: TableState, runtime: Runtime) -> None:
        # Its parts must not hold on to it, or only a full garbage collection would free it.
        table: LiveTable = weakref.proxy(self)

        def announce() -> None:
            table._announce()

        self.state = state
        self.clock = Clock(runtime, state, on_expiry=lambda: table.spawn(table._time_out()))
        self._runtime = runtime
        self._saver = Saver(runtime.store, state)
        self.presence = Presence(runtime, on_host_away=announce)
        self.signals = Signals(runtime, self.presence)
        self._hand_over = HandOver(runtime, self.presence, on_complete=announce)
        self._attention = Attention(runtime, state, announce, lambda who: table._welcome_back(who))
        self._computers = Computers(runtime, lambda *move: table._move_computer(*move))
        self._loaded_at = runtime.time.now()
        self._is_stopped = False
        self._lock = asyncio.Lock()
        self._hinted_tables: list[list[Tiles]] = []
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def scene(self) -> Scene:
        scene = self._attention.applied_to(self.presence.scene(self.state))
        return replace(scene, awaits_hand_over=True) if self._hand_over.is_awaited(scene) else scene

    async def enter(
        self, client: Client, most_watchers: int = 1, left_off: LeftOff | None = None
    ) -> None:
        async with self._lock:
            state, player = self.state, client.player
            is_watcher = not (state.seats_of(player) or state.seats_lost_by(player))
            if is_watcher and self.presence.watchers(self.state) >= most_watchers:
                raise RefusedError("too_fast", "Too many people are watching this table.")
            self.presence.clients.append(client)
            if left_off:
                self._take_up(left_off)
            self._announce()

    def leave(self, client: Client) -> None:
        self.presence.remove(client)
        self._announce()

    def preview(self, client: Client, command: m.Command) -> TableState:
        """What a command would change. Raises a `RummikubError` if it would be refused."""
        return commands.apply_command(self.scene, client.player, command, self._runtime.deal)

    async def handle(self, client: Client, command: m.Command) -> None:
        async with self._lock:
            while True:
                with suppress(ConflictError):  # the command is judged again, on what is stored
                    state = self.preview(client, command)
                    if isinstance(command, _SHOWS_ATTENTION):
                        self._note_attention()
                    if isinstance(command, m.Draft):
                        return await self._share_draft(client, state)
                    return await self._commit(await with_suited_levels(state, self._runtime))

    async def amend(self, change: Callable[[TableState], Awaitable[TableState]]) -> None:
        """Make a change that no client has asked for."""
        async with self._lock:
            while True:
                with suppress(ConflictError):
                    return await self._commit(await change(self.state))

    async def wake(self) -> None:
        """Do what has fallen due in a game over days."""
        async with self._lock:
            await self._commit_unasked(seat_requests.with_requests_settled(self.scene))
            if self._days_left == 0 and self.scene.is_clock_running:
                await self._commit_unasked(commands.time_out(self.scene, could_put_back=False))
            self._computers.follow(self.scene)

    def go_on(self, client: Client) -> None:
        require(client.player in self.state.players, "not_your_seat")
        self._attention.go_on()
        self._announce()

    def note_lingering(self, client: Client, is_lingering: bool) -> None:
        was_awaited = self.scene.awaits_hand_over
        if is_lingering and not self.state.game_in_play:
            self.presence.lingering.add(client)
        elif not is_lingering:
            self.presence.lingering.discard(client)
        if self.scene.awaits_hand_over != was_awaited:
            self._announce()

    def note_hint(self, tables: Iterable[Table]) -> None:
        """A hint's steps lead through these. To be left at one by the clock is no fault."""
        self._hinted_tables += map(sorted, tables)

    async def catch_up(self) -> None:
        """Show what another writer has stored, if one has."""
        async with self._lock:
            stored = await self._saver.reload()
            if stored.revision != self.state.revision:
                self._adopt(stored)

    async def save_draft(self) -> None:
        """Store the last draft, if it has only been shown."""
        async with self._lock:
            if not self._saver.has_saved(self.state):
                await self._save(self.state)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Do something in the background, for no longer than the table is in memory."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        """For good. A change that is being stored is finished, but nothing follows from it."""
        self._is_stopped = True
        for part in (self.clock, self.presence, self._hand_over, self._attention, self._computers):
            part.stop()
        for task in self._tasks:
            task.cancel()

    @property
    def _days_left(self) -> float | None:
        """In seconds."""
        deadline = days.deadline(self.state, self.state.turn)
        return None if deadline is None else max(0, deadline - self._runtime.time.date())

    def _take_up(self, left_off: LeftOff) -> None:
        """Play was never stopped, so the clock neither starts afresh nor waits for anyone."""
        waits = self._runtime.waits
        if self._runtime.time.now() - self._loaded_at > waits.steady_line:
            return  # it was this client that was cut off, and the table knows better
        self._attention.follow(self.presence.scene(self.state))
        self._attention.go_on()
        if left_off.version == self.state.version and left_off.seconds_left is not None:
            self.clock.wind_down(max(left_off.seconds_left, waits.after_take_up))

    def _note_attention(self) -> None:
        scene = self.scene
        self._attention.note_activity()
        if scene.awaits_hand_over:
            self._hand_over.complete(self.state)
        elif scene.is_mover_idle:
            self._announce()
        else:
            self._attention.follow(scene)

    def _welcome_back(self, player: str) -> None:
        async def store() -> None:
            async with self._lock:
                with suppress(RefusedError):
                    await self._commit(commands.welcome_back(self.state, player))

        self.spawn(store())

    async def _time_out(self) -> None:
        async with self._lock:
            # A move or a pause may have had the lock first.
            if self.clock.seconds_left == 0 and self.scene.is_clock_running:
                state = commands.time_out(self.scene, could_put_back=self._could_put_back())
                with suppress(RefusedError):
                    await self._commit_unasked(state)

    def _could_put_back(self) -> bool:
        state = self.state
        assert state.game
        is_hinted = sorted(state.draft or ()) in self._hinted_tables
        return not is_hinted and self.presence.is_reachable(state.seats[state.game.turn].player)

    async def _move_computer(self, version: int, move: Move) -> None:
        async with self._lock:
            await self._commit_unasked(commands.move_computer(self.scene, version, move))

    async def _commit_unasked(self, state: TableState) -> None:
        """Nobody is waiting for an answer, so everyone is told if it fails."""
        try:
            await self._commit(state)
        except RefusedError as error:
            for client in self.presence.clients:
                client.send(refused_message(None, error))
            raise

    async def _commit(self, state: TableState) -> None:
        if state == self.state:
            return
        try:
            await self._save(days.with_turn_dated(state, self._runtime.time.date()))
        except ConflictError:
            raise
        except RefusedError:
            self.clock.reset(self.state)  # nobody loses time to a fault that is not theirs
            self._announce()
            raise
        has_mover_left = state.mover and state.mover.has_left
        if TurnBegan in state.events or GameEnded in state.events or has_mover_left:
            self.clock.reset(self.state)
            self._attention.note_activity()
            self._hand_over.stop()
            self._hinted_tables = []
        self._announce()
        for kind in state.events:
            self._runtime.on_event(kind(self.state))

    async def _save(self, state: TableState) -> None:
        require(not self._is_stopped, "busy")
        try:
            self.state = await self._saver.save(state)
        except ConflictError:
            self._adopt(await self._saver.reload())
            raise

    def _adopt(self, stored: TableState) -> None:
        before, self.state = self.state, stored
        if stored.version != before.version or self.clock.seconds_left == 0:
            self.clock.reset(stored)
        self._announce()
        if stored.draft is not None and stored.draft != before.draft:
            for client in self.presence.clients:
                client.send(draft_message(stored))

    def _announce(self) -> None:
        if self._is_stopped:
            return
        self.presence.follow(self.state)
        self._attention.follow(self.presence.scene(self.state))
        self._hand_over.follow(self.scene)
        scene = self.scene
        self.clock.follow(scene)
        self._computers.follow(scene)
        snapshot = Snapshot(scene, self.clock.seconds_left, self._days_left)
        for client in self.presence.clients:
            client.show(snapshot)

    async def _share_draft(self, mover: Client, state: TableState) -> None:
        if state.seats != self.state.seats:  # the mover has taken their seat back
            await self._commit(state)
        elif self._runtime.stores_drafts or state.settings.days_per_turn:
            await self._save(state)
        else:
            self.state = state
        draft = draft_message(state)
        for client in self.presence.clients:
            client.send(verdict_message(state) if client is mover else draft)
