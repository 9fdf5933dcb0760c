"""What clients are shown. Each message lists what may be seen, so no secret gets in by accident."""

from collections.abc import Sequence
from functools import lru_cache

from rummikub.coach.practice import verdict
from rummikub.coach.small_steps import MOST_TURNS
from rummikub.core.deal import pick_as_json
from rummikub.core.game import Game, timeout_cost
from rummikub.core.match import match_as_json
from rummikub.core.moves import Turn
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.rules import rules_as_json
from rummikub.tables import days, managed, seat_requests
from rummikub.tables import replies as r
from rummikub.tables.live_state import NEXT_GAME, LiveState, Wait
from rummikub.tables.management import Management
from rummikub.tables.seats import SeatRequest
from rummikub.tables.settings import settings_as_json
from rummikub.tables.state import TableState

LOG_LENGTH = MOST_TURNS

# These are the same from move to move, and at most tables.
_settings_as_json = lru_cache(settings_as_json)
_rules_as_json = lru_cache(rules_as_json)
_match_as_json = lru_cache(match_as_json)


class Snapshot:
    """The `state` message. Its `public` part is made once, however many clients it goes to."""

    def __init__(self, live: LiveState, bots: Sequence[str] = ()) -> None:
        self._live = live
        self._may_skip, self._may_cover = live.waiting_for_computers, live.may_cover
        self.awaited = live.awaited
        self.public = _public(live)
        if terms := live.state.management:
            self.public["managed"] = _managed(live, terms)
        if bots and not live.state.game:
            self.public["bots"] = bots
        for seat, shown in zip(live.state.seats, self.public["seats"], strict=True):
            if seat.is_program:
                shown["program"] = True

    def private(self, player: str) -> r.PrivateStateJson:
        you, state = self._you(player), self._live.state
        if state.management:
            you["has_sat"] = [n for n, seat in enumerate(state.seats) if seat.owner == player]
        return {"you": you}

    def for_player(self, player: str) -> r.StateMessage:
        return {**self.public, **self.private(player)}

    def _you(self, player: str) -> r.YouJson:
        live, state = self._live, self._live.state
        seats, game, requests = state.seats_of(player), state.game, state.requests
        seat, rack = seats[0] if seats else None, ""
        if seats and game:
            playing = [n for n in seats if not live.is_covered(state.seats[n])] or seats
            seat = game.turn if game.turn in playing else playing[0]
            rack = format_tiles(game.racks[seat])
        return {
            "seats": seats,
            "seat": seat,
            "rack": rack,
            "may_skip": self._may_skip == player,
            "may_cover": [n for n, players in self._may_cover.items() if player in players],
            "may_ask_for": [] if seats else seat_requests.seats_to_ask_for(live),
            "may_take_back": state.seats_lost_by(player),
            "to_answer": [one.id for one in requests if player in seat_requests.asked(live, one)],
            "request": next((one.id for one in requests if one.player == player), None),
            "notices": [
                {"id": one.id, "kind": one.kind, "name": one.name, "yours": one.player == player}
                for one in state.notices
                if one.is_for(player)
            ],
        }


def draft_message(state: TableState) -> r.DraftMessage:
    """The mover's half-made turn, for everyone else."""
    table = format_sets(state.draft or ())
    return {"type": "draft", "version": state.version, "table": table, "edit": state.edit}


def recap_message(state: TableState, turns: int | None, since: int | None) -> r.RecapMessage:
    """The table as it was so many turns ago, or else a round, and after each turn since."""
    history = state.game.history if state.game else ()
    recent = max(0, len(history) - min(turns or len(state.seats), LOG_LENGTH))
    first = recent if since is None else min(since, len(history))
    tables = [*map(format_sets, [(), *(turn.table for turn in history)][first:])]
    message: r.RecapMessage = {"type": "recap", "version": state.version, "tables": tables}
    return message if since is None else {**message, "log": _log(state, history, first)}


def verdict_message(state: TableState) -> r.VerdictMessage:
    """The same for the mover, with what the referee makes of it."""
    assert state.game
    view = state.game.view()
    judged = verdict(view.rack, view.table, state.draft or (), view.has_opened, view.rules)
    table = format_sets(state.draft or ())
    return {
        "type": "verdict",
        "version": state.version,
        "table": table,
        "edit": state.edit,
        "timeout_cost": timeout_cost(state.game, state.draft or ()) if judged["refusal"] else 0,
        **judged,
    }


def _public(live: LiveState) -> r.PublicStateJson:
    state, pause = live.state, live.pause
    in_easy_mode = {one.player for one in live.connections.values() if one.has_easy_mode}
    return {
        "type": "state",
        "code": state.code,
        "version": state.version,
        "settings": _settings_as_json(state.settings),
        "seats": [
            {
                "name": name,
                "level": seat.level,
                "suited": seat.is_suited,
                "present": bool(seat.level) or seat.player in live.present,
                "easy_mode": seat.player in in_easy_mode,
                "covered": live.is_covered(seat),
                "left": seat.has_left and bool(seat.level),
            }
            for seat, name in zip(state.seats, state.names, strict=True)
        ],
        "host": live.host,
        "watchers": len(live.present - state.players),
        "requests": [_request(live, one) for one in state.requests],
        "paused": bool(pause),
        "pause": pause,
        "in_circle": bool(state.circle),
        "games": state.game_number,
        "hints": state.hints_allowed,
        "match": _match_as_json(state.match) if state.game else None,
        "game": _game(live, state.game) if state.game else None,
    }


def _managed(live: LiveState, terms: Management) -> r.ManagedJson:
    state = live.state
    mover = state.mover and state.mover.player
    playing = [number for number in state.people if not live.is_covered(state.seats[number])]
    return {
        "event": terms.event,
        "round": terms.round,
        "table": terms.table,
        "over": state.status == "finished",
        "next_in": live.seconds_until(NEXT_GAME),
        "ready": [number for number in state.people if state.seats[number].player in live.ready],
        "stand_in_in": live.seconds_until(Wait("absent", mover)) if mover else None,
        "last_chance": [number for number in playing if managed.missed_turns(state, number)],
    }


def _request(live: LiveState, request: SeatRequest) -> r.SeatRequestJson:
    state = live.state
    return {
        "id": request.id,
        "name": request.name if request.seat is None else state.names[request.seat],
        "seat": request.seat,
        "granted": request.granted,
        "code": request.code,
        "awaits": sorted(state.seats_of(one)[0] for one in seat_requests.awaited(live, request)),
        "ready_in": max(0, round(seat_requests.earliest(state, request) - live.date)),
    }


def _game(live: LiveState, game: Game) -> r.GameJson:
    state, turns = live.state, len(game.history)
    seconds_left, due_in = live.seconds_left, days.seconds_left(state, live.date)
    return {
        "number": state.game_number,
        "rules": _rules_as_json(game.rules),
        "pick": pick_as_json(game.deal.pick),
        "first": game.deal.first,
        "turn": game.turn,
        "turns": turns,
        "table": format_sets(game.table),
        "rack_sizes": [len(rack) for rack in game.racks],
        "opened": game.opened,
        "pool": len(game.pool),
        "draft": None if state.draft is None else format_sets(state.draft),
        "edit": state.edit,
        "seconds_left": seconds_left and round(seconds_left, 2),
        "clock_running": seconds_left is not None and live.is_clock_running,
        "awaits_return": seconds_left is not None and live.awaits_return,
        "due_in": due_in and round(due_in),
        "hinted": turns in state.hinted_turns,
        "log": _log(state, game.history, max(0, turns - LOG_LENGTH)),
        "void": state.is_void,
        "end": None if state.game_in_play else _end(state, game),
    }


def _log(state: TableState, history: Sequence[Turn], first: int) -> list[r.LogEntryJson]:
    return [
        {
            "seat": turn.seat,
            "action": turn.action,
            "played": format_tiles(turn.played) if turn.played else "",
            "drawn": turn.drawn,
            "timed_out": turn.timed_out,
            "hinted": number in state.hinted_turns,
        }
        for number, turn in enumerate(history[first:], first)
    ]


def _end(state: TableState, game: Game) -> r.GameEndJson:
    result = state.result
    return {
        "racks": [format_tiles(rack) for rack in game.racks],
        "totals": state.totals if result else [],
        "abandoned": result is None,
        "scores": result.scores if result else [],
        "winners": result.winners if result else [],
    }
