"""Making and listing tables, and fetching their records."""

from typing import Any

from fastapi import APIRouter, Request
from starlette.responses import PlainTextResponse, Response

from rummikub.server.devices import COOKIE
from rummikub.server.routes.codes import known_code
from rummikub.server.services import AsPlayer, WithServices
from rummikub.server.storage import history, lists, tables
from rummikub.server.validation import Checked
from rummikub.tables.errors import RefusedError
from rummikub.tables.history import game_as_json
from rummikub.tables.messages import NewTable

router = APIRouter(prefix="/api")


@router.post("/v1/tables")
async def make_table(
    wanted: Checked[NewTable], player: AsPlayer, request: Request, services: WithServices
) -> dict[str, str]:
    services.quotas.tables.spend(services.quotas.asker(request))
    return {"code": await services.tables.create(player, wanted)}


@router.get("/v1/tables")
async def list_tables(player: AsPlayer, services: WithServices) -> list[dict[str, Any]]:
    return await services.store.run(lists.latest_tables, player)


@router.get("/v1/tables/{code}/games")
async def list_games(code: str, request: Request, services: WithServices) -> list[dict[str, Any]]:
    """Like a record, it needs no cookie."""
    code = await known_code(services, request, code)
    player = await services.players.of(request) if COOKIE in request.cookies else ""
    games = await services.store.run(history.at_table, code)
    return [
        game_as_json(game, player)
        for game in games
        if not services.tables.is_in_play(code, game.number)
    ]


@router.get("/v1/tables/{code}/games/{number}")
async def record(code: str, number: int, request: Request, services: WithServices) -> Response:
    code = await known_code(services, request, code)
    text = await services.store.run(tables.ended_record, code, number)
    if text is None or services.tables.is_in_play(code, number):
        raise RefusedError("no_game")
    download = f'attachment; filename="rummikub-{code}-{number}.txt"'
    return PlainTextResponse(text, headers={"content-disposition": download})
