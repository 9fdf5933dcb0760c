"""Making and listing tables, inviting to them, and fetching their records."""

from typing import Any

import segno
from fastapi import APIRouter, Request
from pydantic import Field
from starlette.responses import PlainTextResponse, Response

from rummikub.server.devices import device_of
from rummikub.server.errors import RefusedError
from rummikub.server.fields import Level, Model, Name, Settings
from rummikub.server.network import is_loopback
from rummikub.server.routes.codes import known_code
from rummikub.server.services import WithServices
from rummikub.server.tables import commands
from rummikub.server.tables.state import Seat, TableState

router = APIRouter(prefix="/api")


class NewTable(Model):
    name: Name
    settings: Settings = Settings()
    computers: list[Level] = Field(default_factory=list, fail_fast=True)
    start: bool = False


@router.post("/v1/tables")
async def make_table(new: NewTable, request: Request, services: WithServices) -> dict[str, str]:
    host = Seat(new.name, device=device_of(request))
    services.quotas.tables.of(request).spend()
    state = TableState(await services.hall.unused_code(), (host,), new.settings)
    for level in new.computers:
        state = commands.seat_player(state, Seat("", level=level))
    await services.store.create(commands.start(state) if new.start else state)
    return {"code": state.code}


@router.get("/v1/tables")
async def list_tables(request: Request, services: WithServices) -> list[dict[str, Any]]:
    return await services.store.tables_of(device_of(request))


@router.get("/v1/tables/{code}/games/{number}")
async def record(code: str, number: int, request: Request, services: WithServices) -> Response:
    code = await known_code(services, request, code)
    text = await services.store.ended_record(code, number)
    # After a write that only seemed to fail, the database may hold an end that never came.
    live = services.hall.live.get(code)
    if text is None or (live and live.state.game_in_play and live.state.game_number == number):
        raise RefusedError("no_game")
    download = f'attachment; filename="rummikub-{code}-{number}.txt"'
    return PlainTextResponse(text, headers={"content-disposition": download})


@router.get("/invitations/{code}")
async def invitation(code: str, request: Request, services: WithServices) -> dict[str, Any]:
    """The link to give others, which is not the asker's own address if that is loopback."""
    code = await known_code(services, request, code)
    config = services.config
    own_url = str(request.base_url).rstrip("/")
    shared_url = config.public_url or (
        config.lan_url if is_loopback(request.url.hostname or "") else own_url
    )
    url = f"{shared_url or own_url}/t/{code}"
    qr = segno.make_qr(url).svg_data_uri(border=2, light="white", omitsize=True)
    return {"url": url, "qr": qr, "loopback_only": not shared_url}
