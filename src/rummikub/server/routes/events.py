"""Setting up an event, running it, and its links and spreadsheet."""

import asyncio
from functools import partial

from rummikub.operations import events as ops
from rummikub.operations import server_only
from rummikub.operations.operation import File
from rummikub.people.events import export, seating
from rummikub.people.events.commands import NewEvent, RunRound
from rummikub.people.events.event import Event
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.events.views import EventJson
from rummikub.people.spreadsheet import as_csv
from rummikub.server.routes.context import Context, handles
from rummikub.server.spreadsheet import XLSX, as_xlsx
from rummikub.server.storage.caller import Caller
from rummikub.server.storage.games import events
from rummikub.server.storage.requests import event_requests
from rummikub.tables.errors import require


@handles(ops.MAKE_EVENT)
async def make_event(context: Context, wanted: NewEvent) -> ops.EventMade:
    caller = context.caller
    context.services.quotas.tables.spend(context.requester)
    return {"id": await caller.run(event_requests.make, wanted)}


@handles(ops.EVENTS)
async def list_events(context: Context, whose: ops.WhoseEvents) -> list[ListedEventJson]:
    return await context.caller.run(event_requests.listed, whose.circle)


@handles(ops.EVENT)
async def show(context: Context, sent: ops.InEvent) -> EventJson:
    """It needs no cookie."""
    caller = Caller(context.services.store, context.requester.device)
    return await caller.run(event_requests.show, sent.event)


@handles(ops.CHANGE_EVENT)
async def change(context: Context, sent: ops.EventCommand) -> None:
    """A round may overdraw the quota of tables, so that no round is too large to deal."""
    command, services = sent.command, context.services
    quota, deal = services.quotas.tables, services.tables.runtime.deal
    if isinstance(command, RunRound) and command.type == "start_round":
        require(not quota.is_spent(context.requester), "too_fast")
    for _ in range(await context.caller.run(event_requests.carry_out, sent.event, command, deal)):
        quota.charge(context.requester)


@handles(ops.SEAT_ROUND)
async def seat_round(context: Context, sent: ops.EventRound) -> ops.RoundSeated:
    caller = context.caller
    context.services.quotas.searches.spend(context.requester)
    return {"tables": await caller.run(event_requests.seat_round, sent.event, sent)}


@handles(ops.ENTER_RESULT)
async def enter_result(context: Context, sent: ops.EventEntry) -> ops.ResultEntered:
    return {"outcome": await context.caller.run(event_requests.enter_result, sent.event, sent)}


@handles(ops.EXPORT_EVENT)
async def export_event(context: Context, wanted: ops.EventFormat) -> File:
    event, _ = await context.services.store.run(events.read, wanted.event)
    sheets = await asyncio.to_thread(export.worksheets, event)
    name = export.file_name(wanted.sheet, wanted.format)
    if wanted.format == "csv":
        return File(name, "text/csv", await asyncio.to_thread(as_csv, sheets[wanted.sheet]))
    return File(name, XLSX, await context.search("reviews", partial(as_xlsx, [*sheets.values()])))


@handles(server_only.EVENT_LINKS)
async def links(context: Context, sent: ops.InEvent) -> server_only.EventLinks:
    event, is_organiser = await context.caller.run(event_requests.read_as_official, sent.event)
    return await asyncio.to_thread(_links, context, event, is_organiser)


def _links(context: Context, event: Event, is_organiser: bool) -> server_only.EventLinks:
    def link(rest: str) -> server_only.Link:
        return context.link_to(f"/e/{event.id}{rest}")

    coming = seating.table_count(sum(one.status != "left" for one in event.entrants))
    tables = 0 if event.terms.is_online else max([coming, *(len(r.tables) for r in event.rounds)])
    return {
        "wall": link("/wall"),
        "door": link(f"#join={event.door_key}"),
        "assistant": link(f"#assist={event.assistant_key}") if is_organiser else None,
        "tables": [link(f"/t/{n}#key={event.table_key(n)}") for n in range(1, tables + 1)],
    }
