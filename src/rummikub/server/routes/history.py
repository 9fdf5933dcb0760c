"""A player's own lists: the home page, their ended games and their record."""

import time
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Query
from sqlalchemy import Connection

from rummikub.people.circles import views
from rummikub.server.services import AsCaller, WithServices
from rummikub.server.storage import careers, circles, devices, history, keys, lists
from rummikub.server.storage.players import Person
from rummikub.server.validation import Checked
from rummikub.tables.messages import Count

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class ListedRow:
    """A row of the asker's lists: a game, or with no number a table."""

    code: str
    number: Count = None

    def __post_init__(self) -> None:
        if not (self.code.isascii() and self.code.isalpha()):
            raise ValueError("a table's code is made of letters")


@dataclass(frozen=True)
class Dropping(ListedRow):
    dropped: bool = True


@dataclass(frozen=True)
class Seeing(ListedRow):
    turns: Count = None
    """How many of the game's have been seen. Without it, its result has."""


@router.get("/home")
async def home(caller: AsCaller, services: WithServices) -> dict[str, Any]:
    return await caller.run(_home, caller.device, services.time.date())


@router.get("/history")
async def ended_games(
    caller: AsCaller, before: Annotated[int | None, Query(ge=0, lt=2**31)] = None
) -> dict[str, Any]:
    return await caller.run(history.page, before)


@router.post("/dropped")
async def drop(row: Checked[Dropping], caller: AsCaller) -> None:
    if row.number is None:
        await caller.run(lists.drop, row.code, is_dropped=row.dropped)
    else:
        await caller.run(history.mark, row.code, row.number, is_dropped=row.dropped)


@router.post("/seen")
async def note_seen(row: Checked[Seeing], caller: AsCaller) -> dict[str, int]:
    """Answers with how many turns had been seen before."""
    if row.turns is None:
        await caller.run(history.mark, row.code, row.number or 0, is_unseen=False)
        return {}
    return {"turns": await caller.run(lists.note_seen, row.code, row.number or 0, row.turns)}


@router.get("/career")
async def career(caller: AsCaller) -> dict[str, Any]:
    return await caller.run(careers.as_json)


@router.get("/rating")
async def rating(caller: AsCaller) -> dict[str, Any]:
    return await caller.run(careers.ratings_as_json)


def _home(connection: Connection, person: Person, device: str, date: float) -> dict[str, Any]:
    in_circles = []
    for circle in circles.naming(connection, person.id):
        if views.standing(circle, person.id):
            is_member = circle.find(person.id)
            tables = lists.circle_tables(connection, person, circle.id, date) if is_member else []
            in_circles.append(
                views.for_home(circle, person.id, int(time.time())) | {"tables": tables}
            )
    return {
        "tables": lists.open_tables(connection, person, date),
        "results": history.unseen(connection, person),
        "has_history": history.has_any(connection, person),
        "has_key": keys.has_key(connection, person),
        "invited": devices.lately_invited(connection, person, device),
        "circles": in_circles,
    }
