"""Runs `step` for one table: holds its lock and its one timer, and carries out the effects."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from typing import Protocol, assert_never

from rummikub.tables import commands
from rummikub.tables import live_events as e
from rummikub.tables import messages as m
from rummikub.tables.computers import find_move
from rummikub.tables.errors import ConflictError, RefusedError, require
from rummikub.tables.live_state import Wait
from rummikub.tables.replies import Reply
from rummikub.tables.runtime import Runtime, Timer
from rummikub.tables.saving import Saver
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.state import TableState
from rummikub.tables.step import initial, step
from rummikub.tables.suited_levels import with_suited_levels
from rummikub.tables.tasks import BackgroundTasks

_SKIPPED_AFTER_STOP = (e.ShowState, e.Search, e.Deal, e.Enqueue)


class Client(Protocol):
    """One connection to a table. A player may have several. Neither method may block or raise."""

    player: str

    def show(self, snapshot: Snapshot) -> None:
        """Pass on this player's part of the table's new state."""

    def send(self, message: Reply) -> None:
        """Pass on any other message."""


class LiveTable:
    """A table in memory. Its timer and its tasks refer to it until `stop`."""

    def __init__(self, state: TableState, runtime: Runtime) -> None:
        self.live_state = initial(state, runtime.time.now(), runtime.waits)
        self.tasks = BackgroundTasks()
        self._runtime = runtime
        self._saver = Saver(runtime.store, state)
        self._clients: dict[int, Client] = {}
        self._lock = asyncio.Lock()
        self._timer: Timer | None = None
        self._timer_deadline: tuple[float, Wait] | None = None
        self._is_stopped = False

    @property
    def state(self) -> TableState:
        return self.live_state.state

    @property
    def seconds_left(self) -> float | None:
        """On the turn's clock at this moment, rather than at the latest step."""
        return self.live_state._replace(now=self._runtime.time.now()).seconds_left

    @property
    def plays_unattended(self) -> bool:
        """Whether it must stay in memory with nobody at it."""
        return self.state.plays_unattended and not self._saver.is_deleted

    def post(self, event: e.ImmediateEvent) -> None:
        """Handle an event at once, without the lock, even while a change is being stored."""
        self._carry_out(self._step(event))

    async def enter(
        self, client: Client, most_watchers: int = 1, resume_point: e.ResumePoint | None = None
    ) -> None:
        event = e.Connected(id(client), client.player, most_watchers, resume_point)
        async with self._lock:
            effects = self._step(event)
            self._clients[id(client)] = client
            self._carry_out(effects)

    def leave(self, client: Client) -> None:
        del self._clients[id(client)]
        self.post(e.Disconnected(id(client)))

    def lose(self, client: Client, last_heard: float) -> None:
        """As `leave`, but the clock gives back the time since then, and waits for their return."""
        del self._clients[id(client)]
        self.post(e.ConnectionLost(id(client), last_heard))

    def receive(self, client: Client, message: e.UnstoredMessage) -> None:
        self.post(e.MessageReceived(id(client), client.player, message))

    def preview(self, client: Client, command: m.Command) -> TableState:
        """What a command would change. Raises a `RummikubError` if it would be refused."""
        return commands.apply_command(self.live_state, client.player, command, self._runtime.deal)

    async def handle(self, client: Client, command: m.Command) -> None:
        if isinstance(command, m.AddComputer | m.SetLevel):
            self._runtime.check_offered([command.level])
        event = e.CommandReceived(id(client), client.player, command, self._runtime.deal)
        async with self._lock:
            while True:
                with suppress(ConflictError):  # check the command again on the reloaded state
                    return await self._step_and_save(event)

    async def update(self, change: Callable[[TableState], Awaitable[TableState]]) -> None:
        """Make a change that no client has asked for."""
        async with self._lock:
            while True:
                with suppress(ConflictError):
                    return await self._step_and_save(e.StateEdited(await change(self.state)))

    async def wake(self) -> None:
        """Act on passed deadlines in a game over days. Those are stored, and have no timer.

        It also starts the timer of a managed table that has just been loaded.
        """
        async with self._lock:
            await self._step_and_save(e.SeatRequestsDue())
            await self._step_and_save(e.TimeOutDue())

    async def catch_up(self) -> None:
        """Reload the table, and update its clients if another writer has changed it."""
        async with self._lock:
            stored = await self._saver.reload()
            if stored.revision != self.state.revision:
                self.post(e.Reloaded(stored))

    async def save_draft(self) -> None:
        """Store the last draft, if it is only in memory."""
        async with self._lock:
            if not self._saver.has_saved(self.state):
                await self._save(self.state, "draft")

    def stop(self) -> None:
        """Cancel the timer and tasks, for good. A save under way finishes, but starts no more."""
        self._is_stopped = True
        self._set_timer(None)
        self.tasks.cancel()

    @property
    def _stores_drafts(self) -> bool:
        return bool(self._runtime.stores_drafts or self.state.settings.days_per_turn)

    def _step(self, event: e.LiveEvent) -> Sequence[e.Effect]:
        time = self._runtime.time
        self.live_state, effects = step(self.live_state, event, time.now(), time.date())
        if self._is_stopped:
            return [one for one in effects if not isinstance(one, _SKIPPED_AFTER_STOP)]
        if (deadline := self.live_state.next_deadline) != self._timer_deadline:
            self._set_timer(deadline)
        return effects

    async def _step_and_save(self, event: e.LockedEvent) -> None:
        """The caller holds the lock."""
        for effect in self._step(event):
            if not isinstance(effect, e.Save):
                self._carry_out([effect])
            elif effect.reason == "draft" and not self._stores_drafts:
                self.post(e.Saved(effect.state, (), "draft"))  # `save_draft` writes the last one
            else:
                state = await with_suited_levels(effect.state, self._runtime)
                await self._save(state, effect.reason)

    def _carry_out(self, effects: Iterable[e.Effect]) -> None:
        for effect in effects:
            match effect:
                case e.ShowState():
                    snapshot = Snapshot(self.live_state, self._runtime.custom_levels)
                    for client in self._clients.values():
                        client.show(snapshot)
                case e.Publish(event, stored):
                    self._runtime.on_event(event, stored)
                case e.Send(connection, message):
                    if connection in self._clients:
                        self._clients[connection].send(message)
                case e.SendToAll(message, but):
                    for connection, client in self._clients.items():
                        if connection != but:
                            client.send(message)
                case e.Search(state, level):
                    self.tasks.start(self._search(state, level))
                case e.Deal():
                    self.tasks.start(self._step_under_lock(e.NextGameDue(self._runtime.deal)))
                case e.Enqueue(queued):
                    self.tasks.start(self._step_under_lock(queued))
                case e.Save():
                    raise AssertionError("Only a LockedEvent may lead to a Save.")
                case _:
                    assert_never(effect)

    async def _save(self, state: TableState, reason: e.SaveReason) -> None:
        try:
            require(not self._is_stopped, "busy")
            try:
                stored = await self._saver.save(state)
            except ConflictError:
                self.post(e.Reloaded(await self._saver.reload()))
                raise
        except RefusedError as error:
            self.post(e.SaveFailed(error, reason))
            raise
        self.post(e.Saved(stored, state.events, reason))

    async def _search(self, state: TableState, level: str) -> None:
        self.post(e.MoveFound(await find_move(state, level, self._runtime)))

    async def _step_under_lock(self, event: e.LockedEvent) -> None:
        async with self._lock:
            with suppress(RefusedError):  # `SaveFailed` has dealt with it
                await self._step_and_save(event)

    def _set_timer(self, deadline: tuple[float, Wait] | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_deadline = None, deadline
        if deadline:
            due, wait = deadline
            seconds = max(0, due - self.live_state.now)
            self._timer = self._runtime.time.call_later(
                seconds, lambda: self.post(e.DeadlinePassed(wait))
            )
