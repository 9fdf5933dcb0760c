"""The referee and the solver, for boards that have no table behind them."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request

from rummikub.coach import practice
from rummikub.coach.small_steps import StepsWanted, steps_of_turns
from rummikub.server.services import WithServices
from rummikub.server.validation import Checked

router = APIRouter(prefix="/api")


@router.post("/position")
async def read_board(board: Checked[practice.Typed]) -> dict[str, Any]:
    return practice.read_board(board)


@router.post("/check")
async def check(attempt: Checked[practice.Attempt]) -> dict[str, Any]:
    return practice.check(attempt)


@router.post("/solve")
async def solve(
    wanted: Checked[practice.PlayWanted], request: Request, services: WithServices
) -> dict[str, Any]:
    return await services.search("hints", request, partial(practice.best_play, wanted))


@router.post("/steps")
async def steps(
    wanted: Checked[StepsWanted], request: Request, services: WithServices
) -> dict[str, Any]:
    return await services.search("hints", request, partial(steps_of_turns, wanted))


@router.post("/hint")
async def hint(
    wanted: Checked[practice.HintWanted], request: Request, services: WithServices
) -> dict[str, Any]:
    return await services.search("hints", request, partial(practice.hint, wanted))
