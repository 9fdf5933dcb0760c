"""A player's key, and the host's personal invitations."""

from dataclasses import dataclass
from typing import Any

from fastapi import APIRouter, Depends, Request
from sqlalchemy import Connection

from rummikub.server.devices import label_of
from rummikub.server.links import link_to
from rummikub.server.routes.codes import known_code
from rummikub.server.routes.hosting import own_access
from rummikub.server.services import AsCaller, WithServices
from rummikub.server.storage import accounts, careers, devices, keys, lists, players, preferences
from rummikub.server.storage.players import Person
from rummikub.server.validation import Checked
from rummikub.tables.errors import require

router = APIRouter(prefix="/api")


@dataclass(frozen=True)
class Key:
    key: str


@dataclass(frozen=True)
class Destination:
    table: str = ""


@router.post("/v1/me/key")
async def make_key(caller: AsCaller, request: Request) -> dict[str, str]:
    await caller.run(devices.note, caller.device, label_of(request))
    return {"key": await caller.run(keys.replace)}


@router.post("/v1/me/key/use")
async def use_key(
    sent: Checked[Key], caller: AsCaller, request: Request, services: WithServices
) -> dict[str, Any]:
    invited = await services.people.use_key(caller, sent.key, label_of(request))
    if invited and services.notifier:
        services.notifier.invitation_used(invited)
    return {}


@router.post("/me/key/owner")
async def key_owner(sent: Checked[Key], caller: AsCaller) -> dict[str, Any]:
    """Looking does not use an invitation up."""

    def read(connection: Connection, person: Person) -> dict[str, Any]:
        owner, is_invitation = keys.find(connection, sent.key)
        name = preferences.name_of(connection, owner)
        other = players.person(connection, owner)
        shared = lists.open_codes(connection, other) & lists.open_codes(connection, person)
        return {
            "name": name,
            "is_you": owner == person.id,
            "is_invitation": is_invitation,
            "is_opponent": bool(shared) or careers.read(connection, person.id).has_met(other.ids),
        }

    return await caller.run(read)


@router.post("/me/key/link")
async def key_link(
    sent: Checked[Key], caller: AsCaller, request: Request, services: WithServices
) -> dict[str, Any]:
    """The server cannot show a key again, so the device that holds it sends it."""
    found = await services.store.run(keys.find, sent.key)
    require(found == (await caller.player(), False) and len(sent.key) < 100, "unknown_key")
    return link_to(f"/me#key={sent.key}", request, services.config)


@router.get("/visitors", dependencies=[Depends(own_access)])
async def visitors(caller: AsCaller) -> list[dict[str, str | int]]:
    return await caller.run(accounts.visitors)


@router.post("/visitors/{player}/invitation", dependencies=[Depends(own_access)])
async def invite(
    player: str, to: Checked[Destination], request: Request, services: WithServices
) -> dict[str, Any]:
    table = f"&table={await known_code(services, request, to.table)}" if to.table else ""
    path = f"/me#key={await services.store.run(accounts.invite, player)}{table}"
    return link_to(path, request, services.config) | {"days": keys.INVITATION_DAYS}
