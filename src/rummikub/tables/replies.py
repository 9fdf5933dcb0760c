"""The messages that a table sends to its clients. docs/protocol.md explains each field."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired, TypedDict

from rummikub.coach.practice import CheckJson
from rummikub.coach.small_steps import PlayJson
from rummikub.core.deal import PickJson
from rummikub.core.match import MatchJson, ResultJson
from rummikub.core.rules import RulesJson
from rummikub.tables.settings import SettingsJson

Pause = Literal["host", "time_outs", "deserted"]


class SeatJson(TypedDict):
    name: str
    level: str | None
    suited: bool
    present: bool
    easy_mode: bool
    covered: bool
    left: bool
    program: NotRequired[bool]


class SeatRequestJson(TypedDict):
    id: int
    name: str
    seat: int | None
    granted: bool
    code: str
    awaits: list[int]
    ready_in: int


class LogEntryJson(TypedDict):
    seat: int
    action: str
    played: str
    drawn: int
    timed_out: bool
    hinted: bool


class GameEndJson(ResultJson):
    racks: list[str]
    totals: list[int]
    abandoned: bool


class GameJson(TypedDict):
    number: int
    rules: RulesJson
    pick: list[list[PickJson]]
    first: int
    turn: int
    turns: int
    table: list[str]
    rack_sizes: list[int]
    opened: Sequence[bool]
    pool: int
    draft: list[str] | None
    edit: int
    seconds_left: float | None
    clock_running: bool
    awaits_return: bool
    due_in: float | None
    hinted: bool
    log: list[LogEntryJson]
    void: bool
    end: GameEndJson | None


class NoticeJson(TypedDict):
    id: int
    kind: str
    name: str
    yours: bool


class YouJson(TypedDict):
    seats: list[int]
    seat: int | None
    rack: str
    may_skip: bool
    may_cover: list[int]
    may_ask_for: list[int]
    may_take_back: list[int]
    to_answer: list[int]
    request: int | None
    notices: list[NoticeJson]
    has_sat: NotRequired[list[int]]


class ManagedJson(TypedDict):
    event: str | None
    round: int
    table: int
    over: bool
    next_in: float | None
    ready: list[int]
    stand_in_in: float | None
    last_chance: list[int]


class PublicStateJson(TypedDict):
    type: Literal["state"]
    code: str
    version: int
    settings: SettingsJson
    seats: list[SeatJson]
    host: int | None
    watchers: int
    requests: list[SeatRequestJson]
    paused: bool
    pause: Pause | None
    in_circle: bool
    games: int
    hints: bool
    match: MatchJson | None
    game: GameJson | None
    managed: NotRequired[ManagedJson]
    bots: NotRequired[Sequence[str]]


class PrivateStateJson(TypedDict):
    you: YouJson


class StateMessage(PublicStateJson, PrivateStateJson):
    pass


class DraftMessage(TypedDict):
    type: Literal["draft"]
    version: int
    table: list[str]
    edit: int


class VerdictMessage(CheckJson):
    type: Literal["verdict"]
    version: int
    table: list[str]
    edit: int
    timeout_cost: int


class RecapMessage(TypedDict):
    type: Literal["recap"]
    version: int
    tables: list[list[str]]
    log: NotRequired[list[LogEntryJson]]


class HintMessage(TypedDict):
    type: Literal["hint"]
    version: int
    biggest: bool
    play: PlayJson | None


class SeatKeyMessage(TypedDict):
    type: Literal["seat_key"]
    seat: int
    key: str


class ReactionMessage(TypedDict):
    type: Literal["reaction"]
    seat: int
    reaction: str


class NudgeMessage(TypedDict):
    type: Literal["nudge"]
    seat: int
    to: int


class PongMessage(TypedDict):
    type: Literal["pong"]


class ErrorJson(TypedDict):
    code: str
    message: str
    details: Mapping[str, Any]
    """They differ with the code."""


class RefusedMessage(ErrorJson):
    type: Literal["refused"]
    request: str | None


Reply = (
    StateMessage
    | DraftMessage
    | VerdictMessage
    | RecapMessage
    | HintMessage
    | SeatKeyMessage
    | ReactionMessage
    | NudgeMessage
    | PongMessage
    | RefusedMessage
)
