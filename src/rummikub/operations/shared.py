"""The operations that both a server and the app answer."""

from dataclasses import dataclass
from typing import TypedDict

from rummikub.coach import practice, puzzles, sheet, small_steps, suited_puzzles
from rummikub.coach.real_tiles import first_player, move_check, put_back, table_check
from rummikub.coach.review import report, summary
from rummikub.core.match import MatchJson
from rummikub.core.record import MAX_RECORD_BYTES
from rummikub.operations.operation import Empty, File, Operation
from rummikub.people.career import CareerJson
from rummikub.people.games import EndedGameJson, HistoryPageJson
from rummikub.people.home import HomeJson
from rummikub.people.ratings import RatingJson
from rummikub.scan import result as scan
from rummikub.tables.messages import Count, NewTable

MAX_SHEET_BYTES = 2_000_000
MAX_SCAN_BYTES = 200_000
MAX_ROW_NUMBER = 2**31 - 1
"""The highest that a database's integer column holds."""


class TableMade(TypedDict):
    code: str


@dataclass(frozen=True)
class TableCode:
    code: str


@dataclass(frozen=True)
class GameNumber(TableCode):
    number: int


@dataclass(frozen=True)
class HistoryCursor:
    before: int = 0
    """The `next` of the previous page, or 0 for the first."""

    def __post_init__(self) -> None:
        if not 0 <= self.before <= MAX_ROW_NUMBER:
            raise ValueError("no page of the history has that number")


@dataclass(frozen=True)
class ListRow(TableCode):
    """A row of the caller's lists: a game, or with no number a table."""

    number: Count = None

    def __post_init__(self) -> None:
        if not (self.code.isascii() and self.code.isalpha()):
            raise ValueError("a table's code is made of letters")


@dataclass(frozen=True)
class Dropping(ListRow):
    dropped: bool = True


MAKE_TABLE = Operation[NewTable, TableMade]("POST /api/v1/tables")
TABLE_GAMES = Operation[TableCode, list[EndedGameJson]]("GET /api/v1/tables/{code}/games")
RECORD = Operation[GameNumber, File]("GET /api/v1/tables/{code}/games/{number}")
HISTORY = Operation[HistoryCursor, HistoryPageJson]("GET /api/history")
CAREER = Operation[Empty, CareerJson]("GET /api/career")
RATING = Operation[Empty, RatingJson]("GET /api/rating")

# The app answers these two in JavaScript, so that its home page does not wait for Python to start.
HOME = Operation[Empty, HomeJson]("GET /api/home")
DROP = Operation[Dropping, None]("POST /api/dropped")

READ_POSITION = Operation[practice.TypedPosition, practice.PositionJson](
    "POST /api/position", practice.read_position
)
CHECK = Operation[practice.TurnToCheck, practice.CheckJson]("POST /api/check", practice.check)
SOLVE = Operation[practice.PlayWanted, practice.SolvedJson](
    "POST /api/solve", practice.best_play, "search"
)
HINT = Operation[practice.HintWanted, practice.SolvedJson](
    "POST /api/hint", practice.hint, "search"
)
STEPS = Operation[small_steps.StepsWanted, small_steps.TurnStepsJson](
    "POST /api/steps", small_steps.steps_of_turns, "search"
)
REVIEW = Operation[report.RecordFile, report.ReviewJson](
    "POST /api/review", report.review_file, "review", MAX_RECORD_BYTES
)
VERDICTS = Operation[report.VerdictsWanted, report.VerdictsJson](
    "POST /api/review/verdicts", report.some_verdicts, "review", MAX_RECORD_BYTES
)
SUMMARY = Operation[summary.Entries, summary.SummaryJson](
    "POST /api/review/summary", summary.summarise
)
RETRY = Operation[report.RecordedTurn, report.RetryJson](
    "POST /api/review/retry", report.retry_json, "review", MAX_RECORD_BYTES
)
GRADE = Operation[report.Attempt, report.GradeJson](
    "POST /api/review/grade", report.grade_json, "review", MAX_RECORD_BYTES
)
LIST_PUZZLES = Operation[puzzles.Day, puzzles.PuzzleListJson](
    "GET /api/puzzles", puzzles.list_puzzles, "slow"
)
PUZZLE = Operation[puzzles.PuzzleNumber, puzzles.PuzzleJson](
    "GET /api/puzzles/{number}", puzzles.puzzle_as_json, "slow"
)
SUITED_PUZZLE = Operation[suited_puzzles.PuzzleHistory, suited_puzzles.PuzzleChoiceJson](
    "POST /api/puzzles/suited", suited_puzzles.suited_puzzle, "slow"
)
SCAN = Operation[scan.Findings, scan.ScanJson](
    "POST /api/scan", scan.interpret_as_json, "slow", MAX_SCAN_BYTES
)
TALLY = Operation[sheet.Sheet, MatchJson]("POST /api/sheet", sheet.tally, "slow", MAX_SHEET_BYTES)
CHECK_TABLE = Operation[table_check.RowsToCheck, table_check.TableCheckJson](
    "POST /api/real-tiles/table", table_check.check_table, "slow"
)
CHECK_MOVE = Operation[move_check.MoveToCheck, move_check.MoveCheckJson](
    "POST /api/real-tiles/move", move_check.check_move, "search"
)
PUT_BACK = Operation[put_back.RowsToPutBack, put_back.PutBackJson](
    "POST /api/real-tiles/put-back", put_back.put_back, "search"
)
PICK_FIRST = Operation[first_player.PickWanted, first_player.FirstPlayerJson](
    "POST /api/real-tiles/first", first_player.first_player
)


def record_file(code: str, number: int, text: str) -> File:
    return File(f"rummikub-{code}-{number}.txt", "text/plain", text)
