"""An online event of 256 on two processes that are killed at random. Is any result wrong?"""

import argparse
import asyncio
import json
import sys
from collections import Counter
from contextlib import ExitStack, suppress
from random import Random

import httpx
from websockets import WebSocketException

from benchmarks.server.serving import fresh_database, open_socket, running, serve_command
from rummikub import solve
from rummikub.core.notation import format_sets
from rummikub.server.cookies import COOKIE
from rummikub.tables.tokens import new_secret
from tests.support.events import names

ROUNDS = 3
SECONDS_BETWEEN_KILLS = (0.5, 3)


class Cluster:
    """Requests go to either process, as through a load balancer that checks nothing."""

    def __init__(self, database: str, stack: ExitStack, random: Random) -> None:
        self.kills = 0
        self._start = lambda: stack.enter_context(running(serve_command(database)))
        self._servers = [self._start(), self._start()]
        self._random = random
        self._http = httpx.AsyncClient(timeout=60, trust_env=False)

    @property
    def address(self) -> str:
        return self._random.choice(self._servers)[1]

    async def ask(self, token: str, path: str, body: dict | None = None) -> dict:
        """It is sent until it is answered, so it may arrive twice."""
        method, headers = "GET" if body is None else "POST", {"Cookie": f"{COOKIE}={token}"}
        while True:
            with suppress(httpx.TransportError):
                url = f"http://{self.address}{path}"
                answer = await self._http.request(method, url, json=body, headers=headers)
                if answer.status_code != 503:
                    assert answer.status_code == 200, answer.text
                    return answer.json()
            await asyncio.sleep(0.2)

    async def kill_at_random(self) -> None:
        while True:
            await asyncio.sleep(self._random.uniform(*SECONDS_BETWEEN_KILLS))
            victim = self._random.randrange(2)
            self._servers[victim][0].kill()
            self.kills += 1
            self._servers[victim] = await asyncio.to_thread(self._start)


async def play_game(cluster: Cluster, token: str, code: str) -> int:
    """The score that the table shows this player."""
    while True:
        with suppress(OSError, WebSocketException):
            async with await open_socket(cluster.address, code, token) as socket:
                moved_at = None
                async for text in socket:
                    state = json.loads(text)
                    if state["type"] == "refused":
                        break
                    game, you = state.get("game"), state.get("you")
                    if game and game["end"]:
                        return game["end"]["scores"][you["seat"]]
                    if game and game["turn"] == you["seat"] and moved_at != state["version"]:
                        moved_at = state["version"]
                        await socket.send(json.dumps({"version": moved_at, **move(game, you)}))
        await asyncio.sleep(0.2)


def move(game: dict, you: dict) -> dict:
    play = solve(you["rack"], " / ".join(game["table"]), opened=game["opened"][you["seat"]])
    return {"type": "play", "table": format_sets(play.table)} if play else {"type": "draw"}


async def run_event(cluster: Cluster, players: int) -> int:
    """Returns how many figures differ from what the players were shown at their tables."""
    organiser, tokens = new_secret(), [new_secret() for _ in range(players)]
    circle = await cluster.ask(organiser, "/api/circles", {"name": "Club", "your_name": "Ann"})
    wanted = {"name": "Open", "players": names(players), "games": 1, "circle": circle["id"]}
    made = await cluster.ask(organiser, "/api/v1/events", wanted | {"is_online": True})
    path = f"/api/v1/events/{made['id']}"
    door = (await cluster.ask(organiser, f"/api/events/{made['id']}/links"))["door"]["url"]
    for entrant, token in enumerate(tokens):
        claim = {"type": "claim", "entrant": entrant, "key": door.partition("=")[2]}
        await cluster.ask(token, path, {"command": claim})

    async def play(token: str) -> int:
        return await play_game(cluster, token, (await cluster.ask(token, path))["your_table"])

    seen, killing = Counter(), asyncio.create_task(cluster.kill_at_random())
    for number in range(1, ROUNDS + 1):
        await cluster.ask(organiser, f"{path}/rounds", {"number": number})
        await cluster.ask(organiser, path, {"command": {"type": "start_round", "round": number}})
        seen.update(dict(enumerate(await asyncio.gather(*map(play, tokens)))))
    killing.cancel()

    expected = [(ROUNDS, seen[entrant]) for entrant in range(players)]
    standings = sorted(
        (await cluster.ask(organiser, path))["standings"], key=lambda r: r["entrant"]
    )
    careers = [await cluster.ask(token, "/api/career") for token in tokens]
    members = (await cluster.ask(organiser, f"/api/circles/{circle['id']}"))["members"]
    place = [one["name"].rjust(10) for one in members]  # so that "Player 9" is before "Player 10"
    ledger = (await cluster.ask(organiser, f"/api/circles/{circle['id']}/ledger"))["standings"]
    ledger.sort(key=lambda row: place[row["member"]])
    return sum(
        (row["games"], row["points"]) != wanted
        for rows in (standings, careers, ledger)
        for row, wanted in zip(rows, expected, strict=True)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=256)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random = Random(options.seed)
    with fresh_database(shared=True) as (database, _), ExitStack() as stack:
        cluster = Cluster(database, stack, random)
        wrong = asyncio.run(run_event(cluster, options.players))
    print(
        f"{options.players} players, {ROUNDS} rounds, {cluster.kills} kills: "
        f"{wrong} wrong in the standings, careers and ledger"
    )
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
