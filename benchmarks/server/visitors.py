"""People as their pages behave: they load the site, make or join a table, and play it."""

import asyncio
import json
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import httpx

from benchmarks.server.serving import open_socket
from benchmarks.server.witness import next_move
from rummikub.server.cookies import COOKIE

_HOME_PAGE = ("/", "/api/me", "/api/home")


def new_browser() -> httpx.AsyncClient:
    """It drops an idle connection before the server does, since httpx would not try again."""
    return httpx.AsyncClient(trust_env=False, timeout=30, limits=httpx.Limits(keepalive_expiry=2))


@dataclass
class Visitor:
    """`tally` counts what was done, and each refusal by its reason."""

    address: str
    tally: Counter[str]
    seconds_a_turn: float
    asks_for_hints: bool = False
    _cookie: str = field(init=False, default="")

    async def arrive(self, web: httpx.AsyncClient) -> None:
        for path in _HOME_PAGE:
            await self._request(web, "GET", path)

    async def make_table(self, web: httpx.AsyncClient, **wanted: Any) -> str:
        self.tally["tables"] += 1
        response = await self._request(web, "POST", "/api/v1/tables", {"name": "Host", **wanted})
        return response.json()["code"]

    async def play(self, code: str, players: int) -> None:
        """Until cancelled. The host deals once there are so many `players`."""
        async with await open_socket(self.address, code, self._cookie) as socket:
            acted_on = None
            async for text in socket:
                message = json.loads(text)
                if message["type"] == "refused":
                    self.tally[f"refused: {message['code']}"] += 1
                elif message["type"] == "hint":
                    self.tally["hints"] += 1
                elif message["type"] == "state" and message["version"] != acted_on:
                    acted_on = message["version"]
                    for reply in (replies := self._replies(message, players)):
                        await asyncio.sleep(self.seconds_a_turn / len(replies))
                        await socket.send(json.dumps(reply))
            self.tally["refused: socket closed"] += 1

    def _replies(self, state: dict[str, Any], players: int) -> list[dict[str, Any]]:
        version, seat = {"version": state["version"]}, state["you"]["seat"]
        if not state["game"]:
            if seat is None:
                return [{"type": "join", "name": "Guest"}]
            is_full = seat == 0 and len(state["seats"]) == players
            return [{"type": "start", **version}] if is_full else []
        if not (move := next_move(state)):
            return []
        self.tally["moves"] += 1
        wants_hints = self.asks_for_hints and not state["game"]["end"]
        hints = [{"type": "hint", "biggest": big} for big in (False, True) if wants_hints]
        drafts = [move | {"type": "draft"}] if move["type"] == "play" else []
        return [reply | version for reply in (*hints, *drafts, move)]

    async def _request(
        self, web: httpx.AsyncClient, method: str, path: str, body: Any = None
    ) -> httpx.Response:
        cookie = {"Cookie": f"{COOKIE}={self._cookie}"}
        url = f"http://{self.address}{path}"
        response = await web.request(method, url, json=body, headers=cookie)
        self._cookie = response.cookies.get(COOKIE) or self._cookie
        self.tally["requests" if response.is_success else f"refused: {response.status_code}"] += 1
        return response


async def play_for(seconds: float, people: list[Visitor], code: str, players: int) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as tasks:
            for person in people:
                tasks.create_task(person.play(code, players))
