"""People who play on through any fault, and record all that the server has announced."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from websockets import WebSocketException
from websockets.asyncio.client import ClientConnection

import rummikub
from benchmarks.server.serving import open_socket

# As in web/backend/socket.js.
_QUIET_SECONDS, _SECONDS_TO_ANSWER, _SECONDS_TO_OPEN, _RETRY_SECONDS = 5, 3, 6, 0.25
_SECONDS_TO_THINK = 0.05


def next_move(state: dict[str, Any]) -> dict[str, Any] | None:
    game, you = state["game"], state["you"]
    if game["end"]:
        return {"type": "next_game"} if you["seat"] == 0 else None
    if game["turn"] != you["seat"]:
        return None
    table, opened = " / ".join(game["table"]), game["opened"][you["seat"]]
    if play := rummikub.solve(you["rack"], table, opened=opened):
        return {"type": "play", "table": [rummikub.format_tiles(tiles) for tiles in play.table]}
    return {"type": "draw"}


@dataclass
class Witness:
    """The people at one table. A turn is known by its game's number and its own."""

    code: str
    tokens: list[str]
    version: int = 0
    turns: dict[tuple[int, int], Any] = field(default_factory=dict)
    asked: set[tuple[int, int]] = field(default_factory=set)
    lost: int = 0
    unasked: int = 0
    has_moved: asyncio.Event = field(default_factory=asyncio.Event)

    async def play(self, any_address: Callable[[], str]) -> None:
        await asyncio.gather(*(self._sit(token, any_address) for token in self.tokens))

    async def moves_on(self) -> None:
        """By a whole round, so that every person and computer has moved."""
        goal = self.version + 4
        while self.version < goal:
            self.has_moved.clear()
            await self.has_moved.wait()

    async def _sit(self, token: str, any_address: Callable[[], str]) -> None:
        """As the page does, it connects again when its socket closes or falls silent."""
        while True:
            with suppress(OSError, WebSocketException):
                async with asyncio.timeout(_SECONDS_TO_OPEN):
                    socket = await open_socket(any_address(), self.code, token)
                try:
                    await self._play_on(socket)
                finally:
                    socket.transport.abort()
            await asyncio.sleep(_RETRY_SECONDS)

    async def _play_on(self, socket: ClientConnection) -> None:
        known, state = self.version, None
        while True:
            message = await _next_message(socket)
            if message["type"] == "state":
                state = message
                self.lost += state["version"] < known
                known = state["version"]
                self._record(state)
            elif message["type"] == "refused":
                await asyncio.sleep(0.2)
            if state and state["version"] == self.version and (move := next_move(state)):
                self.asked.add((state["game"]["number"], state["game"]["turns"]))
                await asyncio.sleep(_SECONDS_TO_THINK)
                await socket.send(json.dumps({"version": state["version"], **move}))

    def _record(self, state: dict[str, Any]) -> None:
        game = state["game"]
        for number, turn in enumerate(game["log"], game["turns"] - len(game["log"])):
            key = game["number"], number
            if key not in self.turns:
                self.unasked += turn["seat"] < len(self.tokens) and key not in self.asked
            self.lost += self.turns.setdefault(key, turn) != turn
        self.version = max(self.version, state["version"])
        self.has_moved.set()


async def _next_message(socket: ClientConnection) -> dict[str, Any]:
    # Not `wait_for`, which in Python 3.11 can swallow the cancellation that ends a trial.
    with suppress(TimeoutError):
        async with asyncio.timeout(_QUIET_SECONDS):
            return json.loads(await socket.recv())
    await socket.send('{"type":"ping"}')
    async with asyncio.timeout(_SECONDS_TO_ANSWER):
        return json.loads(await socket.recv())
