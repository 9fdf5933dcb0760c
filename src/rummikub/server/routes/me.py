"""The asker's own player: their devices, preferences and notifications, and all that is kept."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection

from rummikub.people.download import read_download
from rummikub.server import exports
from rummikub.server.devices import label_of
from rummikub.server.push.subscription import Subscription
from rummikub.server.services import AsCaller, WithServices
from rummikub.server.storage import (
    accounts,
    circles,
    devices,
    downloads,
    keys,
    preferences,
    subscriptions,
)
from rummikub.server.storage.accounts import Change
from rummikub.server.storage.players import Person
from rummikub.server.validation import Checked
from rummikub.tables.errors import require

router = APIRouter(prefix="/api/me")

_IMPORTED_AT_A_TIME = 5


@dataclass(frozen=True)
class Changes:
    changes: dict[str, Any]
    has_forgotten: bool = False
    """The page has done as `must_forget` told it."""


@dataclass(frozen=True)
class DeviceId:
    id: str


@router.get("")
async def me(caller: AsCaller, request: Request) -> dict[str, Any]:
    def read(connection: Connection, person: Person) -> dict[str, Any]:
        devices.note(connection, person, caller.device, label_of(request))
        in_circles = circles.naming(connection, person.id)
        return {
            "devices": devices.as_json(connection, person, caller.device),
            "has_key": keys.has_key(connection, person),
            "last_member_of": [one.name for one in in_circles if one.players == {person.id}],
        }

    return await caller.run(read)


@router.post("/preferences")
async def share_preferences(
    sent: Checked[Changes], caller: AsCaller, request: Request, services: WithServices
) -> dict[str, Any]:
    """Every page asks, and so also learns whether there are notifications or a key to offer."""
    device, notifier = caller.device, services.notifier

    def share(connection: Connection, person: Person) -> tuple[dict[str, Any], Change | None]:
        if sent.has_forgotten:
            devices.note_forgotten(connection, device)
        # What an unlinked device still holds is of someone else, who may have had it deleted.
        must_forget = devices.must_forget(connection, device)
        changes = {} if must_forget else sent.changes
        kept, is_renamed = preferences.change(connection, person.id, changes)
        if kept or person.id != device:  # nothing is stored of someone who only looks in
            devices.note(connection, person, device, label_of(request))
        push = notifier and _push_offer(connection, notifier.public_key, device)
        answer = {"preferences": kept, "must_forget": must_forget, "push": push}
        answer["has_key"] = keys.has_key(connection, person)
        return answer, Change(person.ids) if is_renamed else None

    answer, change = await caller.run(share)
    if change:
        await services.people.announce(change)
    return answer


@router.post("/unlink")
async def unlink(device: Checked[DeviceId], caller: AsCaller, services: WithServices) -> None:
    await services.people.announce(await caller.run(accounts.unlink, device.id, caller.device))


@router.post("/subscribe")
async def subscribe(sent: Checked[Subscription], caller: AsCaller, services: WithServices) -> None:
    require(services.notifier, "not_found")
    await services.store.run(subscriptions.keep, caller.device, sent)


@router.post("/unsubscribe")
async def unsubscribe(caller: AsCaller, services: WithServices) -> None:
    await services.store.run(subscriptions.cancel, caller.device)


@router.get("/export")
async def export(caller: AsCaller, services: WithServices) -> Response:
    summary = await caller.run(exports.summary, caller.device, services.time.date())
    headers = {"content-disposition": 'attachment; filename="rummikub-player.json"'}
    text = exports.player_json(services.store, *summary)
    return StreamingResponse(text, headers=headers, media_type="application/json")


@router.post("/import")
async def bring_in(caller: AsCaller, request: Request, services: WithServices) -> dict[str, int]:
    """A download, or a part of one. What is here already is left out, so it can be sent again."""
    job = partial(read_download, await request.body())
    (chosen, games), added = await services.search("reviews", request, job), 0
    for start in range(0, len(games), _IMPORTED_AT_A_TIME):
        added += await caller.run(downloads.bring_in, games[start : start + _IMPORTED_AT_A_TIME])
    await services.people.announce(await caller.run(downloads.bring_in_preferences, chosen))
    return {"games": added}


@router.post("/delete")
async def delete(caller: AsCaller, services: WithServices) -> None:
    await services.people.delete(caller)


def _push_offer(connection: Connection, key: str, device: str) -> dict[str, str | None]:
    subscription = subscriptions.of_device(connection, device)
    language, endpoint = (
        (subscription.language, subscription.endpoint) if subscription else (None, None)
    )
    return {"key": key, "language": language, "endpoint": endpoint}
