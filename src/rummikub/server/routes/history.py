"""A player's own lists: the home page, their ended games and their record."""

import asyncio
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from rummikub.server.services import AsPlayer, WithServices
from rummikub.server.storage import circles, history, lists
from rummikub.server.validation import Checked
from rummikub.tables.career import career_as_json
from rummikub.tables.history import Dropping
from rummikub.tables.progress import progress_as_json

router = APIRouter(prefix="/api")


@router.get("/home")
async def home(player: AsPlayer, services: WithServices) -> dict[str, Any]:
    return await services.store.run(_home, player)


@router.get("/history")
async def ended_games(
    player: AsPlayer,
    services: WithServices,
    before: Annotated[int | None, Query(ge=0, lt=2**31)] = None,
) -> dict[str, Any]:
    return await services.store.run(history.page, player, before)


@router.post("/dropped")
async def drop(row: Checked[Dropping], player: AsPlayer, services: WithServices) -> None:
    if row.number is None:
        await services.store.run(lists.drop, player, row.code, is_dropped=row.dropped)
    else:
        await services.store.run(history.drop, player, row.code, row.number, is_dropped=row.dropped)


@router.get("/career")
async def career(player: AsPlayer, services: WithServices) -> dict[str, Any]:
    games = await services.store.run(history.of_player, player)
    return await asyncio.to_thread(career_as_json, games, player)


@router.get("/rating")
async def rating(player: AsPlayer, services: WithServices) -> dict[str, Any]:
    games = await services.store.run(history.of_player, player)
    return await asyncio.to_thread(progress_as_json, games, player)


def _home(connection: Connection, player: str) -> dict[str, Any]:
    return {
        "tables": lists.open_tables(connection, player),
        "has_history": history.has_any(connection, player),
        "circles": [
            {
                "id": circle.id,
                "name": circle.name,
                "requests": len(circle.requests),
                "tables": lists.circle_tables(connection, circle.id, player),
            }
            for circle in circles.naming(connection, player)
            if circle.find(player)
        ],
    }
