"""A player's key, and the host's personal invitations."""

from sqlalchemy import Connection

from rummikub.operations import server_only as ops
from rummikub.operations.operation import Empty
from rummikub.server.cookies import label_of
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.games import lists
from rummikub.server.storage.people import careers, devices, keys, players, preferences
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.requests import accounts
from rummikub.tables.errors import require


@handles(ops.MAKE_KEY)
async def make_key(context: Context, _: Empty) -> ops.KeyMade:
    caller = context.caller
    await caller.run(devices.note, caller.device, label_of(context.connection))
    return {"key": await caller.run(keys.replace)}


@handles(ops.USE_KEY)
async def use_key(context: Context, sent: ops.Key) -> Empty:
    services = context.services
    invited = await services.people.use_key(context.caller, sent.key, label_of(context.connection))
    if invited and services.notifier:
        services.notifier.invitation_used(invited)
    return Empty()


@handles(ops.KEY_OWNER)
async def key_owner(context: Context, sent: ops.Key) -> ops.KeyOwner:
    """Looking does not use an invitation up."""

    def read(connection: Connection, person: Person) -> ops.KeyOwner:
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

    return await context.caller.run(read)


@handles(ops.KEY_LINK)
async def key_link(context: Context, sent: ops.Key) -> ops.Link:
    """The server stores only a key's hash, so the device that holds the key sends it."""
    player = await context.caller.player()
    found = await context.services.store.run(keys.find, sent.key)
    require(found == (player, False) and len(sent.key) < 100, "unknown_key")
    return context.link_to(f"/me#key={sent.key}")


@handles(ops.VISITORS)
async def visitors(context: Context, _: Empty) -> list[ops.Visitor]:
    context.require_own_computer()
    return await context.caller.run(accounts.visitors)


@handles(ops.INVITE_VISITOR)
async def invite(context: Context, invitee: ops.Invitee) -> ops.PersonalLink:
    context.require_own_computer()
    table = f"&table={await context.known_code(invitee.table)}" if invitee.table else ""
    key = await context.services.store.run(accounts.invite, invitee.player)
    return {**context.link_to(f"/me#key={key}{table}"), "days": keys.INVITATION_DAYS}
