"""Review, puzzles and the score sheet. None of them stores anything on the server."""

import asyncio
from datetime import date
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response

from rummikub.coach.puzzles import list_puzzles, puzzle_as_json
from rummikub.coach.review.report import review_file, some_verdicts
from rummikub.coach.sheet import Sheet, tally
from rummikub.coach.suited_puzzles import Puzzler, suited_puzzle
from rummikub.server.services import WithServices
from rummikub.server.validation import Checked, checker_of, parse

router = APIRouter(prefix="/api")

_SHEET = checker_of(Sheet)


@router.post("/review")
async def review(request: Request, services: WithServices) -> Response:
    reviewed = await services.search("reviews", request, partial(review_file, await request.body()))
    return Response(reviewed, media_type="application/json")


@router.post("/review/verdicts")
async def verdicts(
    request: Request, services: WithServices, seat: int, start: int = 0
) -> dict[str, Any]:
    return await services.search(
        "reviews", request, partial(some_verdicts, await request.body(), seat, start)
    )


@router.post("/puzzles/suited")
def choose_puzzle(puzzler: Checked[Puzzler]) -> dict[str, int]:
    return suited_puzzle(puzzler)


@router.get("/puzzles")
def puzzles(day: date) -> dict[str, Any]:
    return list_puzzles(day)


@router.get("/puzzles/{number}")
def puzzle(number: int) -> dict[str, Any]:
    return puzzle_as_json(number)


@router.post("/sheet")
async def tally_sheet(request: Request) -> dict[str, Any]:
    sheet = await asyncio.to_thread(parse, _SHEET, await request.body())
    return await asyncio.to_thread(tally, sheet)
