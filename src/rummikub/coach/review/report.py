"""A review as JSON, for the page and for `rummikub review --json`. See docs/commands.md."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from itertools import islice
from typing import TypedDict, cast

from rummikub.coach.review.attempts import PRAISED, Grade, retry
from rummikub.coach.review.choices import Choice
from rummikub.coach.review.summary import Entries, SummaryJson, summarise
from rummikub.coach.review.turns import Missed, ReviewedTurn, review_turns
from rummikub.coach.review.verdicts import Mark, Verdict, count_misses, verdicts_on
from rummikub.coach.small_steps import PlayJson, play_as_json
from rummikub.core.errors import RummikubError
from rummikub.core.fields import TableField
from rummikub.core.game import Game
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.record import Record
from rummikub.core.rules import RulesJson, rules_as_json

MAX_VERDICTS_AT_ONCE = 40


@dataclass(frozen=True)
class RecordFile:
    file: bytes


@dataclass(frozen=True)
class VerdictsWanted(RecordFile):
    seat: int
    start: int = 0
    """Which of the seat's turns to begin with."""
    limit: int = 12
    """By default, few enough that a phone soon has something to show."""

    def __post_init__(self) -> None:
        if not 1 <= self.limit <= MAX_VERDICTS_AT_ONCE:
            raise ValueError(f"the limit is 1 to {MAX_VERDICTS_AT_ONCE} verdicts")


@dataclass(frozen=True)
class RecordedTurn(RecordFile):
    turn: int


@dataclass(frozen=True)
class Attempt(RecordedTurn):
    after: TableField = ()
    """The table that it leaves. With none, it is a draw or a pass."""


class OpenPositionJson(TypedDict):
    racks: list[str]
    table: list[str]
    pool: int


class ReviewedTurnJson(OpenPositionJson):
    """The position as the turn began, and what came of it."""

    seat: int
    opened: bool
    played: str
    drawn: str
    timed_out: bool
    best: str | None
    """None if it was too hard to work out."""
    missed: Missed | None
    broken: int | None


class ReviewedEndJson(OpenPositionJson):
    scores: Sequence[int] | None
    winners: Sequence[int]


class ReviewJson(TypedDict):
    names: Sequence[str]
    rules: RulesJson
    turns: list[ReviewedTurnJson]
    end: ReviewedEndJson


class AlternativeJson(TypedDict):
    played: str
    broken: int
    chance: float


class VerdictJson(TypedDict):
    turn: int
    chance: float | None
    chance_before: float | None
    mark: Mark | None
    pattern: str | None
    tiles: str
    """Those that the other choice lays, and this one did not."""
    key_tiles: str
    """Those that the mark is about: what its pattern keeps, or finds a place for."""
    extra_tiles: str
    """Others that only the better choice lays."""
    stuck_tiles: str
    """The few that a better draw might have found a place for."""
    broken_sets: list[str]
    """The few that the better choice breaks."""
    is_lesson: bool
    stake: float
    weight: float
    other: AlternativeJson | None
    best: AlternativeJson | None


class EntryJson(TypedDict):
    """An `Entry`, to be sent back for the summary."""

    turn: int
    is_judged: bool
    is_miss: bool
    weight: float
    topics: list[str]
    loss: float | None


class VerdictsJson(TypedDict):
    verdicts: list[VerdictJson]
    entries: list[EntryJson]
    count: int
    """How many turns the seat had in all."""


class RetryJson(TypedDict):
    verdict: VerdictJson
    hint: PlayJson | None
    """The review's choice, or None if that is to draw or pass."""


class GradeJson(TypedDict):
    grade: Grade
    is_praised: bool
    chance: float
    as_played: float
    best: float


class PlayerReviewJson(SummaryJson):
    seat: int
    verdicts: list[VerdictJson]
    misses: dict[str, int]


def review_json(record: Record) -> ReviewJson:
    """What was played and what could have been, which is quickly told."""
    game, result = record.game, record.game.result
    return {
        "names": record.names,
        "rules": rules_as_json(game.rules),
        "turns": [_turn_json(reviewed) for reviewed in review_turns(game)],
        "end": {
            **_position_json(game),
            "scores": result.scores if result else None,
            "winners": result.winners if result else [],
        },
    }


def review_file(wanted: RecordFile) -> ReviewJson:
    return review_json(Record.parse(wanted.file))


def player_json(game: Game, seat: int) -> PlayerReviewJson:
    verdicts = list(verdicts_on(game, seat))
    return {
        "seat": seat,
        "verdicts": [_verdict_json(verdict) for verdict in verdicts],
        **summarise(Entries([verdict.entry for verdict in verdicts])),
        "misses": dict(count_misses(verdicts).most_common()),
    }


def some_verdicts(wanted: VerdictsWanted) -> VerdictsJson:
    game, seat, start = Record.parse(wanted.file).game, wanted.seat, wanted.start
    if seat not in range(game.players) or start < 0:
        raise RummikubError(f"The seats are 0 to {game.players - 1}, and turns count from 0.")
    verdicts = list(islice(verdicts_on(game, seat, start), wanted.limit))
    return {
        "verdicts": [_verdict_json(verdict) for verdict in verdicts],
        "entries": [cast(EntryJson, asdict(verdict.entry)) for verdict in verdicts],
        "count": sum(turn.seat == seat for turn in game.history),
    }


def retry_json(wanted: RecordedTurn) -> RetryJson:
    turn = retry(Record.parse(wanted.file).game, wanted.turn)
    hint = turn.hint
    return {"verdict": _verdict_json(turn.verdict), "hint": play_as_json(hint) if hint else None}


def grade_json(attempt: Attempt) -> GradeJson:
    turn = retry(Record.parse(attempt.file).game, attempt.turn)
    choice = turn.choice_of(attempt.after or None)
    grade = turn.grade(choice)
    return {
        "grade": grade,
        "is_praised": grade in PRAISED,
        "chance": round(choice.chance.mean, 3),
        "as_played": round(turn.made.chance.mean, 3),
        "best": round(max(turn.best.chance.mean, choice.chance.mean), 3),
    }


def _verdict_json(verdict: Verdict) -> VerdictJson:
    lesson = verdict.lesson
    return {
        "turn": verdict.turn,
        "chance": verdict.chance and round(verdict.chance, 3),
        "chance_before": verdict.chance_before and round(verdict.chance_before, 3),
        "mark": verdict.mark,
        "pattern": verdict.pattern,
        "tiles": format_tiles(verdict.missed_tiles),
        "key_tiles": format_tiles(lesson.tiles if lesson else ()),
        "extra_tiles": format_tiles(lesson.extra if lesson else ()),
        "stuck_tiles": format_tiles(lesson.stuck if lesson else ()),
        "broken_sets": format_sets(lesson.sets if lesson else ()),
        "is_lesson": verdict.is_lesson,
        "stake": round(verdict.stake, 3),
        "weight": round(verdict.weight, 4),
        "other": _choice_json(verdict.other) if verdict.other else None,
        "best": _choice_json(verdict.best) if verdict.best else None,
    }


def _choice_json(choice: Choice) -> AlternativeJson:
    return {
        "played": format_tiles(choice.played),
        "broken": choice.broken,
        "chance": round(choice.chance.mean, 3),
    }


def _turn_json(reviewed: ReviewedTurn) -> ReviewedTurnJson:
    turn = reviewed.turn
    return {
        "seat": turn.seat,
        **_position_json(reviewed.before),
        "opened": reviewed.before.opened[turn.seat],
        "played": format_tiles(turn.played),
        "drawn": format_tiles(reviewed.drawn),
        "timed_out": turn.timed_out,
        "best": None if reviewed.best is None else format_tiles(reviewed.best),
        "missed": reviewed.missed,
        "broken": reviewed.broken,
    }


def _position_json(game: Game) -> OpenPositionJson:
    return {
        "racks": [format_tiles(rack) for rack in game.racks],
        "table": format_sets(game.table),
        "pool": len(game.pool),
    }
