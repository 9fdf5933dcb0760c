"""Join a table from its link and play, through the wire protocol in docs/protocol.md.

python examples/remote_player.py http://127.0.0.1:8613/t/KTRMBX
"""

import json
import secrets
import sys
from typing import Any

from websockets.sync.client import connect

import rummikub


def choose(state: dict[str, Any]) -> dict[str, Any]:
    """Play as many tiles as possible. Your own strategy goes here."""
    game, you = state["game"], state["you"]
    play = rummikub.solve(
        you["rack"],
        " / ".join(game["table"]),
        opened=game["opened"][you["seat"]],
        rules=rummikub.Rules(**game["rules"]),
    )
    if not play:
        return {"type": "draw"}
    return {"type": "play", "table": [rummikub.format_tiles(tiles) for tiles in play.table]}


def main(link: str) -> None:
    server, code = link.replace("http", "ws", 1).split("/t/")
    cookie = {"Cookie": f"rummikub_device={secrets.token_urlsafe(32)}"}
    with connect(f"{server}/api/v1/tables/{code}/socket", additional_headers=cookie) as socket:
        socket.send(json.dumps({"type": "join", "name": "Remote bot"}))
        for message in map(json.loads, socket):
            if message["type"] == "refused" and message["request"] in (None, "join"):
                sys.exit(message["message"])
            if message["type"] != "state" or not (game := message["game"]):
                continue
            if message["match"]["over"]:
                print("Points:", message["match"]["points"])
                return
            if game["turn"] == message["you"]["seat"] and not (game["end"] or message["paused"]):
                # If the state comes twice, the second move is refused as stale, which is harmless.
                socket.send(json.dumps({"version": message["version"], **choose(message)}))


if __name__ == "__main__":
    main(sys.argv[1])
