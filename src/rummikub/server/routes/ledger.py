"""A circle's ledger: reading it, sending it a score sheet, correcting it and exporting it."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Request, Response

from rummikub.coach.sheet import tally
from rummikub.people.circles.ledger import ALL_TIME, Correcting, Entry
from rummikub.people.circles.sheets import SHEET_KEY, SentSheet
from rummikub.people.circles.views import shown_names
from rummikub.server import exports, spreadsheet
from rummikub.server.caller import Caller
from rummikub.server.services import AsCaller, Services, WithServices
from rummikub.server.storage import circle_requests, circles
from rummikub.server.validation import Checked, checker_of, parse

router = APIRouter(prefix="/api/circles/{circle_id}")

_Period = Annotated[str, Query(pattern=r"^(all|month|evening|[0-9]{4}(-[0-9]{2}){1,2})$")]
_Source = Annotated[str, Path(pattern=r"^[A-Za-z0-9-]{1,64}$")]
_SheetKey = Annotated[str, Path(pattern=f"^{SHEET_KEY}$")]
_SENT_SHEET = checker_of(SentSheet)
_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


@router.get("/ledger")
async def show(
    circle_id: str,
    caller: AsCaller,
    period: _Period = ALL_TIME,
    skip: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> dict[str, Any]:
    return await caller.run(circle_requests.show_ledger, circle_id, period, skip)


@router.get("/ledger.xlsx")
async def export_xlsx(
    circle_id: str, caller: AsCaller, request: Request, services: WithServices
) -> Response:
    file = await _export(circle_id, caller, request, services, spreadsheet.as_xlsx)
    return Response(file, headers=_as_download("xlsx"), media_type=_XLSX)


@router.get("/ledger.csv")
async def export_csv(
    circle_id: str, caller: AsCaller, request: Request, services: WithServices
) -> Response:
    file = await _export(circle_id, caller, request, services, spreadsheet.as_csv)
    return Response(file, headers=_as_download("csv"), media_type="text/csv")


@router.get("/sheets/{key}")
async def sheet_members(circle_id: str, key: _SheetKey, caller: AsCaller) -> dict[str, Any]:
    return {"members": await caller.run(circle_requests.sheet_members, circle_id, key)}


@router.post("/sheets")
async def send_sheet(circle_id: str, caller: AsCaller, request: Request) -> None:
    sent = await asyncio.to_thread(parse, _SENT_SHEET, await request.body())
    scored = await asyncio.to_thread(tally, sent.sheet)
    await caller.run(circle_requests.enter_sheet, circle_id, sent, scored["results"])


@router.post("/ledger/{source}")
async def correct(
    circle_id: str, source: _Source, sent: Checked[Correcting], caller: AsCaller
) -> None:
    await caller.run(circle_requests.correct_entry, circle_id, source, sent)


async def _export(
    circle_id: str,
    caller: Caller,
    request: Request,
    services: Services,
    write: Callable[[Sequence[str], Sequence[Entry]], bytes],
) -> bytes:
    await caller.run(circles.load_for, circle_id)
    entries = [entry async for entry in exports.ledger_entries(services.store, circle_id)]
    # Read again after the entries, it has every member whom they name.
    names = shown_names(await caller.run(circles.load_for, circle_id))
    return await services.search("reviews", request, partial(write, names, entries))


def _as_download(ending: str) -> dict[str, str]:
    return {"content-disposition": f'attachment; filename="rummikub-ledger.{ending}"'}
