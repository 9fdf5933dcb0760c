"""Founding a circle, getting into one, and running it."""

import secrets
import time
from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Request

from rummikub.server.circles import views
from rummikub.server.circles.circle import Circle
from rummikub.server.circles.commands import Command, carry_out
from rummikub.server.links import link_to
from rummikub.server.services import AsPlayer, WithServices
from rummikub.server.storage import circles, lists
from rummikub.server.validation import Checked, one_of, parse
from rummikub.tables.messages import NewTable
from rummikub.tables.names import Name
from rummikub.tables.settings import (
    DEFAULT_SETTINGS,
    Settings,
    settings_as_json,
    settings_from_json,
)

router = APIRouter(prefix="/api/circles")

_FURTHEST_ZONE = 14 * 60
_COMMAND = one_of(Command)


@dataclass(frozen=True)
class NewCircle:
    name: Name
    your_name: Name
    settings: Settings = DEFAULT_SETTINGS
    utc_offset: int = 0

    def __post_init__(self) -> None:
        if abs(self.utc_offset) > _FURTHEST_ZONE:
            raise ValueError(f"a time zone is at most {_FURTHEST_ZONE} minutes from UTC")


@dataclass(frozen=True)
class Key:
    key: str


@router.post("")
async def found(
    wanted: Checked[NewCircle], player: AsPlayer, request: Request, services: WithServices
) -> dict[str, str]:
    services.quotas.tables.spend(services.quotas.asker(request))
    settings = settings_as_json(wanted.settings)
    circle = Circle(secrets.token_hex(8), wanted.name, settings, wanted.utc_offset)
    circle.join(player, wanted.your_name, int(time.time()))
    await services.store.run(circles.save, circle)
    return {"id": circle.id}


@router.get("/{circle_id}")
async def show(circle_id: str, player: AsPlayer, services: WithServices) -> dict[str, Any]:
    circle = await services.store.run(circles.load_for, circle_id, player)
    tables = await services.store.run(lists.circle_tables, circle_id, player)
    return views.for_member(circle, player, int(time.time())) | {"tables": tables}


@router.post("/{circle_id}")
async def command(
    circle_id: str, player: AsPlayer, request: Request, services: WithServices
) -> None:
    sent = parse(_COMMAND, await request.body())
    await services.store.run(
        circles.change, circle_id, lambda circle: carry_out(circle, player, sent, int(time.time()))
    )


@router.get("/{circle_id}/link")
async def link(
    circle_id: str, player: AsPlayer, request: Request, services: WithServices
) -> dict[str, Any]:
    circle = await services.store.run(circles.load_for, circle_id, player)
    return link_to(f"/c/{circle.id}#key={circle.key}", request, services.config)


@router.post("/{circle_id}/invitation")
async def invitation(
    circle_id: str, sent: Checked[Key], player: AsPlayer, services: WithServices
) -> dict[str, Any]:
    circle = await services.store.run(circles.load, circle_id)
    if not circle.find(player):
        circle.require_key(sent.key)
    return views.for_invited(circle, player)


@router.post("/{circle_id}/tables")
async def start_table(
    circle_id: str, player: AsPlayer, request: Request, services: WithServices
) -> dict[str, str]:
    circle = await services.store.run(circles.load_for, circle_id, player)
    services.quotas.tables.spend(services.quotas.asker(request))
    wanted = NewTable(circle.member(player).name, settings_from_json(circle.settings))
    code = await services.tables.create(player, wanted, circle.id)
    if services.notifier:
        services.notifier.table_started(circle, player, code)
    return {"code": code}
