"""Review, puzzles and the score sheet. None of them stores anything on the server."""

from datetime import date
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from rummikub.coach.puzzles import LEVELS, daily_number, puzzles
from rummikub.coach.sheet import Entry, SheetError, score_entries
from rummikub.core.match import Match
from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.rules import DEFAULT_RULES, PLAYERS, for_players
from rummikub.server import jobs
from rummikub.server.errors import RefusedError
from rummikub.server.fields import MAX_ROUNDS, MAX_TILES, Model, RulesField
from rummikub.server.services import WithServices
from rummikub.server.tables.snapshot import match_json

router = APIRouter(prefix="/api")


class NotedRack(Model):
    rack: Annotated[str, Field(max_length=200)]
    count: Annotated[int, Field(ge=1, le=MAX_TILES)] | None = None


class Sheet(Model):
    players: int
    rounds: Annotated[int, Field(le=MAX_ROUNDS)] | None = None
    rules: RulesField = DEFAULT_RULES
    games: Annotated[
        list[Annotated[list[NotedRack], Field(min_length=PLAYERS[0], max_length=PLAYERS[-1])]],
        Field(max_length=MAX_ROUNDS * PLAYERS[-1]),
    ]


@router.post("/review")
async def review(request: Request, services: WithServices) -> Response:
    """The body is a record file."""
    reviewed = await services.search(request, partial(jobs.review, await request.body()))
    return Response(reviewed, media_type="application/json")


@router.get("/puzzles")
def list_puzzles(day: date) -> dict[str, Any]:
    """`day` is the player's own date, so that the daily puzzle changes at their midnight."""
    levels = {name: [n for n, p in puzzles().items() if p.level == name] for name in LEVELS}
    return {"daily": daily_number(day), "levels": levels}


@router.get("/puzzles/{number}")
def get_puzzle(number: int) -> dict[str, Any]:
    if not (puzzle := puzzles().get(number)):
        raise RefusedError("not_found")
    return {
        "level": puzzle.level,
        "broken": puzzle.broken,
        "rack": format_tiles(puzzle.rack),
        "table": format_sets(puzzle.table),
    }


@router.post("/sheet")
def tally(sheet: Sheet) -> dict[str, Any]:
    match = Match(sheet.players, sheet.rounds, for_players(sheet.rules, sheet.players))
    for number, racks in enumerate(sheet.games, 1):
        try:
            match = match.add(score_entries([Entry(r.rack, r.count) for r in racks], match.rules))
        except SheetError as error:
            details = {"game": number, "seats": error.seats}
            raise RefusedError(error.code, str(error), details) from error
    return match_json(match)
