"""What a bot says to a table: it takes a seat, moves in its turn, and tells of the results."""

import asyncio
import sys
from collections.abc import Mapping

from rummikub.cli.common.console import printable
from rummikub.cli.remote.views import turns_in, view_of
from rummikub.core.errors import RummikubError
from rummikub.core.moves import Play, Turn
from rummikub.core.notation import format_sets
from rummikub.core.rules import PLAYERS
from rummikub.server.workers.bot_processes import BotProcesses
from rummikub.tables.replies import GameJson, RecapMessage, RefusedMessage, Reply, StateMessage
from rummikub.tables.runtime import BotSeat

Request = Mapping[str, object]

_SECONDS_WITH_NO_CLOCK = 600
_SECONDS_TO_SEND = 1
"""The bot is given this much less than the clock shows."""
_SECONDS_TO_SEE_RESULTS = 3
_SECONDS_TO_RETRY = 1
_PASSING_REFUSALS = ("not_saved", "busy", "too_fast")
_OVERTAKEN = ("stale", "not_now", "not_your_turn", "not_your_seat", "not_host", "paused")
"""The table has changed meanwhile, and its new state decides what to do."""


class Player:
    def __init__(
        self, bots: BotProcesses, name: str, seed: int | None, most_matches: int | None
    ) -> None:
        self._bots, self._name, self._seed, self._most_matches = bots, name, seed, most_matches
        self._has_sat = self._has_asked = False
        self._matches = 0
        self._last_game_told: int | None = None
        self._move: Request = {}
        """The latest, which is sent again if it was lost, so the bot is asked once a turn."""
        self.on_connected()

    @property
    def is_done(self) -> bool:
        return self._matches == self._most_matches

    def on_connected(self) -> None:
        self._state: StateMessage | None = None
        self._last_request: Request | None = None
        self._history: tuple[Turn, ...] = ()

    async def answer(self, message: Reply) -> Request | None:
        """Raises `RummikubError` if the bot cannot play here, or no longer can."""
        match message["type"]:
            case "state":
                self._on_state(message)
            case "recap":
                await self._on_recap(message)
            case "refused":
                await self._on_refused(message)
            case _:
                return None
        request = self._request(self._state) if self._state and not self.is_done else None
        if request == self._last_request:
            return None
        self._last_request = request
        if request and request["type"] == "next_game":
            await asyncio.sleep(_SECONDS_TO_SEE_RESULTS)
        return request

    def leave_request(self) -> Request | None:
        """It gives up its seat, unless a match is under way to which it may come back."""
        if not (state := self._state):
            return None
        seat, request = state["you"]["seat"], state["you"]["request"]
        if seat is None:
            return (
                None if request is None else {"type": "answer", "request": request, "grant": False}
            )
        if _is_mid_match(state):
            _say("Its seat is kept. The same command takes it again.")
            return None
        return {"type": "leave", "seat": seat}

    def _on_state(self, state: StateMessage) -> None:
        before, self._state = self._state, state
        you, game = state["you"], state["game"]
        if before and before["version"] != state["version"]:
            self._last_request = None
        if not (before and before["games"] == state["games"]):
            self._history = ()
        if you["seat"] is not None:
            if not self._has_sat:
                _say(f"Seated as {state['seats'][you['seat']]['name']}. Ctrl-C stops it.")
                self._has_sat = True
                self._last_game_told = game["number"] if game and game["end"] else None
            if game and game["end"] and game["number"] != self._last_game_told:
                self._tell_result(state, game)
        elif self._has_sat:
            raise RummikubError("The bot no longer has a seat at that table.")
        elif you["request"] is not None and not self._has_asked:
            _say("A match is under way. Asking the host for a seat in the next.")
            self._has_asked = True
        elif you["request"] is None and self._has_asked and game:
            raise RummikubError("The host has declined to seat the bot.")

    async def _on_recap(self, recap: RecapMessage) -> None:
        state = self._state
        if not (state and (game := state["game"]) and recap["version"] == state["version"]):
            return
        turns = turns_in(recap)
        self._history = self._history[: game["turns"] - len(turns)] + turns
        if _is_to_move(state) and self._move.get("version") != state["version"]:
            view, clock = view_of(state, self._history), game["seconds_left"]
            seconds = _SECONDS_WITH_NO_CLOCK if clock is None else clock - _SECONDS_TO_SEND
            seat = BotSeat(
                self._bots.levels[0], state["code"], game["number"], view.seat, self._seed
            )
            move = await self._bots.move(seat, view, max(seconds, _SECONDS_TO_SEND))
            self._move = {"type": "draw", "version": state["version"]}
            if isinstance(move, Play):
                self._move = {**self._move, "type": "play", "table": format_sets(move.table)}

    async def _on_refused(self, refusal: RefusedMessage) -> None:
        code, cause = refusal["code"], printable(refusal["message"])
        if code in _PASSING_REFUSALS:
            _say(cause)
            await asyncio.sleep(_SECONDS_TO_RETRY)
            self._last_request = None
        elif code == "illegal_move":  # that server's referee is of another version
            _say(f"The server refused the bot's move, so it plays nothing. {cause}")
            self._move = {"type": "draw", "version": self._move["version"]}
        elif code == "malformed":
            raise RummikubError(f"That server is too old to seat a program. It says: {cause}")
        elif code not in _OVERTAKEN:
            raise RummikubError(f"The bot cannot play there. {cause}")

    def _request(self, state: StateMessage) -> Request | None:
        """What this state calls for."""
        you, game, version = state["you"], state["game"], state["version"]
        if you["seat"] is None:
            asking = {"type": "ask_seat" if game else "join", "name": self._name, "program": True}
            return None if game and you["request"] is not None else asking
        if _is_to_move(state):
            if self._move.get("version") == version:
                return self._move
            return {"type": "recap", "since": len(self._history)}
        # With no person seated it falls to a program to deal, but it plays on only for watchers.
        has_people = any(
            not (seat["level"] or seat["left"] or seat.get("program")) for seat in state["seats"]
        )
        if has_people or state["host"] != you["seat"]:
            return None
        if not game:
            return {"type": "start", "version": version} if len(state["seats"]) in PLAYERS else None
        is_due = game["end"] and (state["watchers"] or _is_mid_match(state))
        return {"type": "next_game", "version": version} if is_due else None

    def _tell_result(self, state: StateMessage, game: GameJson) -> None:
        end, match, names = game["end"], state["match"], [seat["name"] for seat in state["seats"]]
        assert end
        assert match
        scores = ", ".join(
            f"{name} {score:+}" for name, score in zip(names, end["scores"], strict=False)
        )
        print(printable(f"Game {game['number']}: {scores or 'abandoned'}"), flush=True)
        self._last_game_told = game["number"]
        self._matches += match["over"]


def _is_to_move(state: StateMessage) -> bool:
    game = state["game"]
    return bool(
        game and game["turn"] == state["you"]["seat"] and not (game["end"] or state["paused"])
    )


def _is_mid_match(state: StateMessage) -> bool:
    game, match = state["game"], state["match"]
    return bool(game and match and not (game["end"] and (match["over"] or match["games"] == 1)))


def _say(text: str) -> None:
    print(printable(text), file=sys.stderr)
