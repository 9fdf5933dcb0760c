"""A table in memory. Every change takes its turn at one door: checked, stored, then announced."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from rummikub.bots import DEFAULT_LEVEL
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game
from rummikub.core.moves import Move, Timeout
from rummikub.core.notation import format_sets
from rummikub.server import jobs
from rummikub.server import messages as m
from rummikub.server.devices import new_secret
from rummikub.server.errors import RefusedError, as_refused
from rummikub.server.storage.store import Store
from rummikub.server.tables.client import Client
from rummikub.server.tables.clock import Clock
from rummikub.server.tables.commands import Sender, apply_command, welcome_back
from rummikub.server.tables.computer import computer_move
from rummikub.server.tables.presence import Presence
from rummikub.server.tables.snapshot import Scene, Snapshot, encode
from rummikub.server.tables.state import TableState
from rummikub.server.verdict import verdict
from rummikub.server.workers import Workers

RETRY_SECONDS = 2.0

RunSearch = Callable[[Callable[[], Any]], Awaitable[Any]]


class LiveTable:
    def __init__(self, state: TableState, store: Store, bots: Workers) -> None:
        self.state = state
        self.clock = Clock(lambda: self._spawn(self._time_out(self.state.version)))
        self.presence = Presence(self._announce)
        self._stored: TableState | None = state
        self._store = store
        self._bots = bots
        self._door = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._computer_called_for: int | None = None
        self._reset_clock()

    async def enter(self, client: Client, most_watchers: int) -> None:
        async with self._door:
            is_watcher = not self.state.seats_of(client.device)
            if is_watcher and self.presence.watchers(self.state) >= most_watchers:
                raise RefusedError("too_fast", "Too many people are watching this table.")
            self.presence.clients.append(client)
            if (state := welcome_back(self.state, client.device)) is not self.state:
                # If this is not saved, being here is enough to keep the computer away.
                with suppress(RefusedError):
                    await self._commit(state)
            self._announce()

    def leave(self, client: Client) -> None:
        self.presence.clients.remove(client)
        self._announce()

    async def handle(self, client: Client, command: m.Command) -> None:
        async with self._door:
            key = new_secret() if isinstance(command, m.AskSeatKey) else ""
            state = self._state_after(client, command, key)
            if isinstance(command, m.Draft):
                self._share_draft(client, state)
            elif state != self.state:
                await self._commit(state)
                self._announce()
        if isinstance(command, m.AskSeatKey):
            client.send({"type": "seat_key", "seat": command.seat, "key": key})

    def seek_hint(self, client: Client, ask: m.AskHint, search: RunSearch) -> None:
        """The request is checked now, but goes through the door only once there is a hint."""
        game = self._state_after(client, ask).game
        assert game
        job = partial(jobs.hint, game.view(), biggest=ask.biggest)
        self._spawn(self._give_hint(client, ask, partial(search, job)))

    async def save_draft(self) -> None:
        """Drafts are too many to store, so only the last is, as the table is put away."""
        async with self._door:
            if self.state != self._stored:
                await self._commit(self.state)

    def stop(self) -> None:
        self.clock.stop()
        for task in self._tasks:
            task.cancel()

    def _state_after(self, client: Client, command: m.Command, key: str = "") -> TableState:
        is_host = self.presence.host(self.state) in self.state.seats_of(client.device)
        sender = Sender(client.device, is_host, self.presence.devices, key)
        return apply_command(self.state, sender, command)

    async def _commit(self, state: TableState) -> None:
        # After a failed write the database may hold either state, so the next writes everything.
        stored, self._stored = self._stored, None
        try:
            await self._store.save(state, stored)
        except RefusedError:
            self._reset_clock()  # nobody loses time to the server's fault
            self._announce()
            raise
        is_new_turn = state.version != self.state.version
        self.state = self._stored = state
        if is_new_turn:
            self._reset_clock()

    def _announce(self) -> None:
        self.presence.update(self.state)
        self._keep_play_going()
        scene = Scene(
            self.presence.devices, self.presence.host(self.state), self.clock.seconds_left
        )
        snapshot = Snapshot(self.state, scene)
        for client in self.presence.clients:
            client.send_state(snapshot.for_device(client.device))

    def _share_draft(self, mover: Client, state: TableState) -> None:
        assert state.game
        assert state.draft is not None
        self.state = state
        view = state.game.view()
        shown = {"version": state.version, "table": format_sets(state.draft)}
        judged = verdict(view.rack, view.table, state.draft, view.has_opened, view.rules)
        mover.send({"type": "verdict", **shown, **judged})
        text = encode({"type": "draft", **shown})
        for client in self.presence.clients:
            if client is not mover:
                client.send_text(text)

    async def _give_hint(
        self, client: Client, ask: m.AskHint, find: Callable[[], Awaitable[Any]]
    ) -> None:
        try:
            play = await find()
            await self.handle(client, ask)
        except (RefusedError, RummikubError) as error:
            client.refuse(ask.type, as_refused(error))
        else:
            client.send(
                {"type": "hint", "version": ask.version, "biggest": ask.biggest, "play": play}
            )

    @property
    def _running_game(self) -> Game | None:
        """The game, unless it is paused or all its people have left."""
        is_running = not self.state.paused and self.presence.people(self.state)
        return self.state.game_in_play if is_running else None

    @property
    def _computer_to_move(self) -> str | None:
        """Its level."""
        if not (game := self._running_game):
            return None
        seat = self.state.seats[game.turn]
        is_covered = seat.covered and seat.device not in self.presence.devices
        return DEFAULT_LEVEL if is_covered else seat.level

    def _reset_clock(self) -> None:
        game = self.state.game_in_play
        is_timed = game and not self.state.seats[game.turn].level
        self.clock.set(self.state.settings.rules.turn_seconds if is_timed else None)

    def _keep_play_going(self) -> None:
        game, level = self._running_game, self._computer_to_move
        if game and not level:
            self.clock.run()
        else:
            self.clock.stop()
        if game and level and self._computer_called_for != self.state.version:
            self._computer_called_for = self.state.version
            self._spawn(self._play_computer(self.state.version, game, level))

    async def _play_computer(self, version: int, game: Game, level: str) -> None:
        move = await computer_move(self._bots, game, level, self.state.settings.pace)
        while True:
            async with self._door:
                if self.state.version != version:
                    return
                if not self._computer_to_move:
                    self._computer_called_for = None
                    return
                if await self._move_unasked(move):
                    return
            await asyncio.sleep(RETRY_SECONDS)

    async def _time_out(self, version: int) -> None:
        async with self._door:
            game, draft = self._running_game, self.state.draft
            if game and self.state.version == version and self.clock.seconds_left == 0:
                await self._move_unasked(Timeout(game.table if draft is None else draft))

    async def _move_unasked(self, move: Move) -> bool:
        try:
            await self._commit(self.state.with_move(move))
        except RefusedError as error:
            for client in self.presence.clients:
                client.refuse(None, error)
            return False
        self._announce()
        return True

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
