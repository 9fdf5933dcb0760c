"""The caller's own player: their devices, preferences and notifications, and all that is stored."""

from functools import partial

from sqlalchemy import Connection

from rummikub.operations import server_only as ops
from rummikub.operations.operation import Empty, File
from rummikub.people.download import read_download
from rummikub.people.subscription import Subscription
from rummikub.server import exports
from rummikub.server.cookies import label_of
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.games import circles, results
from rummikub.server.storage.people import devices, keys, preferences, subscriptions
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.requests import accounts, downloads
from rummikub.server.storage.requests.accounts import Change
from rummikub.tables.errors import require

_IMPORTED_AT_A_TIME = 5


@handles(ops.ME)
async def me(context: Context, _: Empty) -> ops.Me:
    caller = context.caller

    def read(connection: Connection, person: Person) -> ops.Me:
        devices.note(connection, person, caller.device, label_of(context.connection))
        in_circles = circles.naming(connection, person.id)
        return {
            "devices": devices.as_json(connection, person, caller.device),
            "has_key": keys.has_key(connection, person),
            "last_member_of": [one.name for one in in_circles if one.players == {person.id}],
            "can_find_game": context.services.config.find_a_game,
        }

    return await caller.run(read)


@handles(ops.SYNC_PREFERENCES)
async def sync_preferences(context: Context, sent: ops.PreferenceChanges) -> ops.Synced:
    """Every page asks, and so also learns whether there are notifications or a key to offer."""
    device, notifier = context.caller.device, context.services.notifier

    def sync(connection: Connection, person: Person) -> tuple[ops.Synced, Change | None]:
        if sent.has_forgotten:
            devices.note_forgotten(connection, device)
        # An unlinked device still holds its former player's data, which must not be stored again.
        must_forget = devices.must_forget(connection, device)
        changes = {} if must_forget else sent.changes
        kept, is_renamed = preferences.change(connection, person.id, changes)
        if kept or person.id != device:  # nothing is stored of someone who only looks in
            devices.note(connection, person, device, label_of(context.connection))
        synced = ops.Synced(
            preferences=kept,
            must_forget=must_forget,
            push=_push_offer(connection, notifier.public_key, device) if notifier else None,
            has_key=keys.has_key(connection, person),
        )
        return synced, Change(person.ids) if is_renamed else None

    synced, change = await context.caller.run(sync)
    if change:
        await context.services.people.announce(change)
    return synced


@handles(ops.UNLINK_DEVICE)
async def unlink(context: Context, device: ops.DeviceId) -> None:
    change = await context.caller.run(accounts.unlink, device.id, context.caller.device)
    await context.services.people.announce(change)


@handles(ops.SUBSCRIBE)
async def subscribe(context: Context, sent: Subscription) -> None:
    device = context.caller.device
    require(context.services.notifier, "not_found")
    await context.services.store.run(subscriptions.save, device, sent)


@handles(ops.UNSUBSCRIBE)
async def unsubscribe(context: Context, _: Empty) -> None:
    await context.services.store.run(subscriptions.cancel, context.caller.device)


@handles(ops.EXPORT_PLAYER)
async def export(context: Context, _: Empty) -> File:
    caller, services = context.caller, context.services
    summary = await caller.run(exports.summary, caller.device, services.time.date())
    text = exports.player_json(services.store, *summary)
    return File("rummikub-player.json", "application/json", text)


@handles(ops.IMPORT_PLAYER)
async def import_player(context: Context, part: ops.DownloadPart) -> ops.Imported:
    """Games that are here already are left out, so a part can be sent again."""
    caller, added = context.caller, 0
    chosen, games = await context.search("reviews", partial(read_download, part.file))
    for start in range(0, len(games), _IMPORTED_AT_A_TIME):
        added += await caller.run(downloads.bring_in, games[start : start + _IMPORTED_AT_A_TIME])
    if added:
        await caller.run(results.recount_streaks)
    await context.services.people.announce(await caller.run(downloads.bring_in_preferences, chosen))
    return {"games": added}


@handles(ops.DELETE_PLAYER)
async def delete(context: Context, _: Empty) -> None:
    await context.services.people.delete(context.caller)


def _push_offer(connection: Connection, key: str, device: str) -> ops.PushOffer:
    subscription = subscriptions.of_device(connection, device)
    if not subscription:
        return {"key": key, "language": None, "endpoint": None}
    return {"key": key, "language": subscription.language, "endpoint": subscription.endpoint}
