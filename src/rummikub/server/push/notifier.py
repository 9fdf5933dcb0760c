"""Who is told, and in what words. A notification holds names and an address, and never a tile."""

from __future__ import annotations

import asyncio
import json
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING
from unicodedata import bidirectional

from rummikub.people.circles.circle import Circle
from rummikub.server.storage.people import subscriptions
from rummikub.server.storage.store import SqlStore
from rummikub.tables import seat_requests
from rummikub.tables.errors import RefusedError
from rummikub.tables.events import SeatAsked, SeatGiven, TableEvent, TurnBegan
from rummikub.tables.live_state import LiveState
from rummikub.tables.settings import DAY
from rummikub.tables.state import TableState
from rummikub.tables.tasks import BackgroundTasks

if TYPE_CHECKING:
    from rummikub.server.push.sender import Sender

_ONE_SITTING_SECONDS = 15 * 60
_WEEK = 7 * DAY
_SECONDS_TO_NOTICE = 60
_SECONDS_TO_FINISH = 3


class Notifier:
    def __init__(self, store: SqlStore, sender: Sender) -> None:
        self.public_key = sender.public_key
        self._store = store
        self._sender = sender
        self._tasks = BackgroundTasks()
        self._closing = asyncio.Event()

    def on_event(self, event: TableEvent, state: TableState, live: LiveState) -> None:
        if isinstance(event, TurnBegan):
            self._turn_began(live)
        elif isinstance(event, SeatAsked) and (seat := state.requests[-1].seat) is not None:
            away = seat_requests.asked(live, state.requests[-1]) - live.present
            words = {"name": state.seats[seat].name}
            self._push(away, "push.asked", words, f"/t/{state.code}", DAY)
        elif isinstance(event, SeatGiven) and (former := state.notices[-1].player):
            self._push([former], "push.given", {}, f"/t/{state.code}", _WEEK)

    def place_asked(self, circle: Circle, member: int) -> None:
        concerned = {*circle.holders(member), *circle.holders(circle.organiser)}
        words = {"name": circle.members[member].name}
        self._push(concerned, "push.asked", words, f"/c/{circle.id}", _WEEK)

    def invitation_used(self, player: str) -> None:
        self._push([player], "push.invited", {}, "/me", _WEEK)

    def table_started(self, circle: Circle, host: str, code: str) -> None:
        words = {"name": circle.member(host).name, "circle": circle.name}
        others = circle.players - {host}
        self._push(others, "push.table", words, f"/t/{code}", _ONE_SITTING_SECONDS)

    async def close(self) -> None:
        self._closing.set()
        if self._tasks:
            await asyncio.wait(self._tasks, timeout=_SECONDS_TO_FINISH)
        self._sender.close()

    def _turn_began(self, live: LiveState) -> None:
        state, mover = live.state, live.state.mover
        if not (mover and mover.player) or live.is_covered(mover):
            return
        is_here = live.is_reachable(mover.player)
        if state.settings.days_per_turn:
            push = self._push_turn_unless_taken if is_here else self._push_turn
            self._tasks.start(push(state))
        elif not (is_here or _missed_last_turn(state)):
            self._tasks.start(self._push_turn(state))

    async def _push_turn_unless_taken(self, state: TableState) -> None:
        """A page that is open may be one that nobody is looking at."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self._closing.wait(), _SECONDS_TO_NOTICE)
        with suppress(RefusedError):
            stored = await self._store.load(state.code)
            if stored and stored.version == state.version:
                await self._push_turn(state)

    async def _push_turn(self, state: TableState) -> None:
        assert state.mover
        assert state.mover.player
        names = ", ".join(state.seats[seat].name for seat in state.people)
        ttl = _WEEK if state.settings.days_per_turn else _ONE_SITTING_SECONDS
        await self._send_to(
            [state.mover.player], "push.turn", {"names": names}, f"/t/{state.code}", ttl
        )

    def _push(
        self, players: Iterable[str], key: str, words: dict[str, str], path: str, ttl: int
    ) -> None:
        self._tasks.start(self._send_to(players, key, words, path, ttl))

    async def _send_to(
        self, players: Iterable[str], key: str, words: dict[str, str], path: str, ttl: int
    ) -> None:
        async def send(to: subscriptions.Subscription) -> None:
            texts = (_catalogue(to.language)[f"{key}.{part}"] for part in ("title", "body"))
            title, body = (_filled(text, words) for text in texts)
            notification = {"title": title, "body": body, "path": path}
            if not await self._sender.send(to, notification, ttl):
                await self._store.run(subscriptions.drop, to.endpoint)

        with suppress(RefusedError):
            await asyncio.gather(*map(send, await self._store.run(subscriptions.of, list(players))))


def _missed_last_turn(state: TableState) -> bool:
    """In one sitting, someone who ignored the last notification is not sent one every turn."""
    assert state.game
    history, players = state.game.history, len(state.seats)
    return len(history) >= players and history[-players].timed_out


def _filled(text: str, words: dict[str, str]) -> str:
    """Where two directions meet, each name is isolated, so that it cannot reorder the sentence."""
    if any(bidirectional(letter) in ("R", "AL") for letter in text.format(**words)):
        words = {key: f"\u2068{word}\u2069" for key, word in words.items()}
    return text.format(**words)


@cache
def _catalogue(language: str) -> dict[str, str]:
    file = files("rummikub") / "web" / "i18n" / "locales" / f"{language}.json"
    return json.loads(file.read_bytes()) if file.is_file() else _catalogue("en")
