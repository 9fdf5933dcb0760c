"""A circle's ledger: reading it, sending it a score sheet, correcting it and exporting it."""

import asyncio
from functools import partial

from rummikub.coach.sheet import tally
from rummikub.operations import server_only as ops
from rummikub.operations.operation import File
from rummikub.people.circles.views import LedgerPageJson, shown_names
from rummikub.server import exports
from rummikub.server.routes.context import Context, handles
from rummikub.server.spreadsheet import XLSX, ledger_file
from rummikub.server.storage.games import circles
from rummikub.server.storage.requests import circle_requests


@handles(ops.LEDGER)
async def show(context: Context, page: ops.LedgerPeriod) -> LedgerPageJson:
    return await context.caller.run(
        circle_requests.show_ledger, page.circle, page.period, page.skip
    )


@handles(ops.EXPORT_LEDGER)
async def export(context: Context, wanted: ops.LedgerFormat) -> File:
    caller, store = context.caller, context.services.store
    await caller.run(circles.load_for, wanted.circle)
    entries = [entry async for entry in exports.ledger_entries(store, wanted.circle)]
    # Read again after the entries, the circle has every member whom they name.
    names = shown_names(await caller.run(circles.load_for, wanted.circle))
    content = await context.search("reviews", partial(ledger_file, names, entries, wanted.format))
    media_type = XLSX if wanted.format == "xlsx" else "text/csv"
    return File(f"rummikub-ledger.{wanted.format}", media_type, content)


@handles(ops.SHEET_MEMBERS)
async def sheet_members(context: Context, sheet: ops.SheetKey) -> ops.SheetMembers:
    members = await context.caller.run(circle_requests.sheet_members, sheet.circle, sheet.key)
    return {"members": members}


@handles(ops.SEND_SHEET)
async def send_sheet(context: Context, sent: ops.SheetForLedger) -> None:
    caller = context.caller
    scored = await asyncio.to_thread(tally, sent.sheet)
    await caller.run(circle_requests.enter_sheet, sent.circle, sent, scored["results"])


@handles(ops.CORRECT_LEDGER)
async def correct(context: Context, sent: ops.LedgerCorrection) -> None:
    await context.caller.run(circle_requests.correct_entry, sent.circle, sent.source, sent)
