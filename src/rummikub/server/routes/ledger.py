"""A circle's ledger: reading it, sending it a score sheet, correcting it and exporting it."""

import re
import time
from dataclasses import asdict, dataclass, replace
from datetime import date
from typing import Annotated, Any

from fastapi import APIRouter, Path, Query, Response
from sqlalchemy import Connection

from rummikub.coach.sheet import Sheet, tally
from rummikub.server.circles.circle import MOST_MEMBERS
from rummikub.server.circles.ledger import (
    ALL_TIME,
    Entry,
    head_to_head,
    running_points,
    sheet_changes,
    standings,
    totals_of,
)
from rummikub.server.circles.spreadsheet import ledger_as_csv
from rummikub.server.services import AsPlayer, WithServices
from rummikub.server.storage import circles, ledger
from rummikub.server.validation import Checked
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.history import PAGE_LENGTH, Participant
from rummikub.tables.names import Name

router = APIRouter(prefix="/api/circles/{circle_id}")

_STEPS_CHARTED = 30
_HIGHEST_SCORE = 9999
_MOST_CORRECTIONS = 50
_BEYOND_THE_LAST = {"month": "9999-99", "evening": "9999-99-99"}
_Period = Annotated[str, Query(pattern=r"^(all|month|evening|[0-9]{4}(-[0-9]{2}){1,2})$")]
_Source = Annotated[str, Path(pattern=r"^[A-Za-z0-9-]{1,64}$")]


@dataclass(frozen=True)
class SentSheet:
    key: str
    """The sheet's own, so that sending it again corrects its games and adds only the new."""
    evening: str
    names: list[Name]
    sheet: Sheet

    def __post_init__(self) -> None:
        if not re.fullmatch("[a-z0-9]{8,32}", self.key):
            raise ValueError("a sheet's key is 8 to 32 small letters and digits")
        if date.fromisoformat(self.evening).isoformat() != self.evening:
            raise ValueError("an evening is written as 2026-12-31")
        if len({name.casefold() for name in self.names}) != self.sheet.players:
            raise ValueError("each player has a name, and no two the same")
        if len(self.names) != self.sheet.players:
            raise ValueError("there are more names than players")


@dataclass(frozen=True)
class Correcting:
    corrections: int
    """How many the sender has seen, so that one cannot silently undo another."""
    scores: list[int]
    is_struck: bool

    def __post_init__(self) -> None:
        if any(abs(score) > _HIGHEST_SCORE for score in self.scores):
            raise ValueError(f"a score is at most {_HIGHEST_SCORE}")


@router.get("/ledger")
async def show(
    circle_id: str,
    player: AsPlayer,
    services: WithServices,
    period: _Period = ALL_TIME,
    skip: Annotated[int, Query(ge=0, lt=2**31)] = 0,
) -> dict[str, Any]:
    return await services.store.run(_show, circle_id, player, period, skip)


@router.get("/ledger.csv")
async def export(circle_id: str, player: AsPlayer, services: WithServices) -> Response:
    def read(connection: Connection) -> bytes:
        circle = circles.load_for(connection, circle_id, player)
        return ledger_as_csv(circle, ledger.entries(connection, circle_id))

    headers = {"content-disposition": 'attachment; filename="rummikub-ledger.csv"'}
    return Response(await services.store.run(read), headers=headers, media_type="text/csv")


@router.post("/sheets")
async def send_sheet(
    circle_id: str, sent: Checked[SentSheet], player: AsPlayer, services: WithServices
) -> None:
    await services.store.run(_enter_sheet, circle_id, player, sent, tally(sent.sheet)["results"])


@router.post("/ledger/{source}")
async def correct(
    circle_id: str,
    source: _Source,
    sent: Checked[Correcting],
    player: AsPlayer,
    services: WithServices,
) -> None:
    await services.store.run(_correct, circle_id, player, source, sent)


def _show(
    connection: Connection, circle_id: str, player: str, period: str, skip: int
) -> dict[str, Any]:
    circles.load_for(connection, circle_id, player)
    if beyond := _BEYOND_THE_LAST.get(period):
        period = ledger.neighbours(connection, circle_id, beyond)[0] or ALL_TIME
    within = "" if period == ALL_TIME else period
    totals = ledger.totals_for(connection, circle_id, period)
    entries = ledger.latest_entries(connection, circle_id, within, skip, PAGE_LENGTH + 1)
    steps = ledger.latest_evenings(connection, circle_id, within, _STEPS_CHARTED)
    if is_by_game := len(steps) == 1:
        games = ledger.latest_entries(connection, circle_id, within, 0, _STEPS_CHARTED)
        steps = [totals_of(entry) for _, entry in games if not entry.is_struck]
    earlier, later = ledger.neighbours(connection, circle_id, period)
    return {
        "period": period,
        "earlier": earlier,
        "later": later,
        "standings": standings(totals),
        "head_to_head": head_to_head(totals),
        "chart": {"by_game": is_by_game, "lines": running_points(totals, steps)},
        "entries": [{"source": source} | asdict(entry) for source, entry in entries[:PAGE_LENGTH]],
        "has_more": len(entries) > PAGE_LENGTH,
    }


def _enter_sheet(
    connection: Connection, circle_id: str, player: str, sent: SentSheet, results: list[Any]
) -> None:
    circle, now = circles.load_for(connection, circle_id, player), int(time.time())
    sender, known = circle.member(player).id, len(circle.members)
    people = [Participant(name, None, None, has_left=False) for name in sent.names]
    members = tuple(circle.members_for(people))
    require(len(circle.members) <= max(known, MOST_MEMBERS), "circle_full")
    circles.save(connection, circle)
    stored: list[Entry] = []
    while entry := ledger.read(connection, circle_id, f"sheet-{sent.key}-{len(stored)}"):
        stored.append(entry)
    games = []
    for result in results:
        scores, winners = tuple(result["scores"]), tuple(result["winners"])
        entry = Entry(sent.evening, members, scores, winners, sent_by=sender)
        games.append(replace(entry, as_sent=(*members, *scores)))
    for number, entry in sheet_changes(stored, games):
        noted = stored[number].corrected(entry, sender, now) if number < len(stored) else entry
        ledger.write(connection, circle_id, f"sheet-{sent.key}-{number}", noted)


def _correct(
    connection: Connection, circle_id: str, player: str, source: str, sent: Correcting
) -> None:
    member = circles.load_for(connection, circle_id, player).member(player)
    if not (entry := ledger.read(connection, circle_id, source)):
        raise RefusedError("no_game")
    require(sent.corrections == len(entry.corrections), "stale")
    require(sent.corrections < _MOST_CORRECTIONS, "too_large")
    wanted = replace(entry.with_scores(sent.scores), is_struck=sent.is_struck)
    ledger.write(
        connection, circle_id, source, entry.corrected(wanted, member.id, int(time.time()))
    )
