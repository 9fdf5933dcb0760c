"""The referee and the solver, for boards that have no table behind them."""

from functools import partial
from typing import Any, Literal

from fastapi import APIRouter, Request

from rummikub.core.notation import format_sets, format_tiles
from rummikub.core.position import check_position
from rummikub.core.rules import DEFAULT_RULES
from rummikub.core.sets import as_shown
from rummikub.core.view import View
from rummikub.server import jobs
from rummikub.server.fields import Model, RulesField, TableField, TilesField
from rummikub.server.services import WithServices
from rummikub.server.verdict import verdict

router = APIRouter(prefix="/api")


class Position(Model):
    rack: TilesField = ()
    table: TableField = ()
    opened: bool = True
    rules: RulesField = DEFAULT_RULES

    def check(self) -> None:
        check_position(self.rack, self.table, self.rules)


class Attempt(Position):
    after: TableField


class Question(Position):
    objective: Literal["tiles", "points"] = "tiles"


class HintWanted(Position):
    biggest: bool = False


@router.post("/position")
async def read_position(position: Position) -> dict[str, Any]:
    position.check()
    return {"rack": format_tiles(position.rack), "table": format_sets(as_shown(position.table))}


@router.post("/check")
async def check(attempt: Attempt) -> dict[str, Any]:
    attempt.check()
    return verdict(attempt.rack, attempt.table, attempt.after, attempt.opened, attempt.rules)


@router.post("/solve")
async def solve(asked: Question, request: Request, services: WithServices) -> dict[str, Any]:
    asked.check()
    job = partial(
        jobs.best_play, asked.rack, asked.table, asked.opened, asked.objective, asked.rules
    )
    return {"play": await services.search(request, job)}


@router.post("/hint")
async def hint(asked: HintWanted, request: Request, services: WithServices) -> dict[str, Any]:
    asked.check()
    alone = View(
        seat=0,
        rack=asked.rack,
        rules=asked.rules,
        table=asked.table,
        turn=0,
        rack_sizes=(len(asked.rack),),
        opened=(asked.opened,),
        pool_size=0,
        passes=0,
        history=(),
    )
    job = partial(jobs.hint, alone, biggest=asked.biggest)
    return {"play": await services.search(request, job)}
