"""The app's events: with real tiles, and this device as the organiser."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from random import Random
from typing import TypeVar

from rummikub.device.handlers import Context, handles
from rummikub.device.rows import EventRow, Write, ended_in, event_write, visit_write
from rummikub.device.store import DeviceStore
from rummikub.device.validation import read
from rummikub.operations import events as ops
from rummikub.operations.app_only import DEVICE
from rummikub.operations.operation import File
from rummikub.people.events import booking, commands, export, results, rounds, views
from rummikub.people.events.effects import Effects
from rummikub.people.events.event import Event, Place
from rummikub.people.events.listing import ListedEventJson
from rummikub.people.games import Participant
from rummikub.people.spreadsheet import as_csv
from rummikub.tables.errors import ConflictError, RefusedError, require

_T = TypeVar("_T")


@handles(ops.MAKE_EVENT)
async def make_event(context: Context, wanted: commands.NewEvent) -> ops.EventMade:
    event = commands.new_event(secrets.token_hex(8), DEVICE, wanted, None, _now())
    require(not wanted.circle, "no_circle")
    await context.store.write([_write(event, None)])
    return {"id": event.id}


@handles(ops.EVENTS)
async def list_events(context: Context, _: ops.WhoseEvents) -> list[ListedEventJson]:
    listed = (row["listed"] for row in await context.store.events())
    return sorted(listed, key=lambda one: -one["created"])


@handles(ops.EVENT)
async def show(context: Context, sent: ops.InEvent) -> views.EventJson:
    event, _ = await _load(context.store, sent.event)
    return views.for_player(event, views.public(event), DEVICE, time.time())


@handles(ops.CHANGE_EVENT)
async def change(context: Context, sent: ops.EventCommand) -> None:
    def carry_out(event: Event) -> tuple[None, Effects]:
        return None, commands.carry_out(event, DEVICE, sent.command, None, _now())

    await _change(context.store, sent.event, carry_out)


@handles(ops.SEAT_ROUND)
async def seat_round(context: Context, sent: ops.EventRound) -> ops.RoundSeated:
    def seat(event: Event) -> tuple[list[list[str]], Effects]:
        return views.names_by_table(event, rounds.seat(event, sent, Random(), _now())), Effects()

    return {"tables": await _change(context.store, sent.event, seat)}


@handles(ops.ENTER_RESULT)
async def enter_result(context: Context, sent: ops.EventEntry) -> ops.ResultEntered:
    def enter(event: Event) -> tuple[results.Outcome, Effects]:
        return results.enter(event, DEVICE, sent, _now()), Effects(to_book=[sent.place])

    return {"outcome": await _change(context.store, sent.event, enter)}


@handles(ops.EXPORT_EVENT)
async def export_event(context: Context, wanted: ops.EventFormat) -> File:
    require(wanted.format == "csv", "needs_server")
    event, _ = await _load(context.store, wanted.event)
    text = as_csv(export.worksheets(event)[wanted.sheet])
    return File(export.file_name(wanted.sheet, wanted.format), "text/csv", text)


async def _load(store: DeviceStore, event_id: str) -> tuple[Event, EventRow]:
    if not (row := await store.event(event_id)):
        raise RefusedError("no_event")
    return read(Event, row["document"] | {"id": event_id}), row


async def _change(
    store: DeviceStore, event_id: str, change: Callable[[Event], tuple[_T, Effects]]
) -> _T:
    while True:
        event, row = await _load(store, event_id)
        reply, effects = change(event)
        write = _write(event, row)
        write["deletes"] = effects.is_deleted
        visits = await _history_writes(store, event, effects.to_book)
        with suppress(ConflictError):  # with another tab
            await store.write_event(write, visits)
            return reply


def _write(event: Event, stored: EventRow | None) -> Write:
    require(not event.terms.is_online, "needs_server")
    versions = [*(stored["versions"] if stored else ()), secrets.token_hex(3)]
    return event_write(views.listed(event), asdict(event), versions, stored)


async def _history_writes(store: DeviceStore, event: Event, places: Sequence[Place]) -> list[Write]:
    """Each game that the organiser played is stored like one at a friend's table."""
    writes = []
    for place in places:
        result = event.game(place).result
        game = booking.unscored_game(event, place, result.at if result else 0)
        stored = await store.visit(game.code)
        before = ended_in(stored)[0][0] if stored else None
        if result and event.entrant_of(DEVICE) in result.players:
            entrants = (event.entrants[one] for one in result.players)
            seats = (Participant(one.name, one.player, None, has_left=False) for one in entrants)
            after = booking.with_result(before or game, result, seats)
        elif before:
            after = before.voided()
        else:
            continue
        if after != before:
            writes.append(visit_write(game.code, [(after, game.source)], stored))
    return writes


def _now() -> int:
    return int(time.time())
