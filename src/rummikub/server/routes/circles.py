"""Making a circle, getting into one, and running it."""

import secrets

from rummikub.operations import server_only as ops
from rummikub.operations.shared import TableMade
from rummikub.people.circles.circle import Circle
from rummikub.people.circles.commands import AskPlace
from rummikub.people.circles.views import CircleInvitationJson, CircleJson
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.games import circles
from rummikub.server.storage.requests import circle_requests
from rummikub.tables.messages import NewTable
from rummikub.tables.names import NO_NAME
from rummikub.tables.settings import settings_as_json, settings_from_json


@handles(ops.MAKE_CIRCLE)
async def make_circle(context: Context, wanted: ops.NewCircle) -> ops.CircleMade:
    caller, settings = context.caller, settings_as_json(wanted.settings)
    context.services.quotas.tables.spend(context.requester)
    circle = Circle(secrets.token_hex(8), wanted.name, settings, wanted.utc_offset)
    await caller.run(circle_requests.make, circle, wanted.your_name)
    return {"id": circle.id}


@handles(ops.CIRCLE)
async def show(context: Context, sent: ops.InCircle) -> CircleJson:
    return await context.caller.run(circle_requests.show, sent.circle, context.services.time.date())


@handles(ops.CHANGE_CIRCLE)
async def change(context: Context, sent: ops.CircleCommand) -> None:
    command, notifier = sent.command, context.services.notifier
    circle = await context.caller.run(circle_requests.carry_out, sent.circle, command)
    if notifier and isinstance(command, AskPlace) and command.member is not None:
        notifier.place_asked(circle, circle.current(command.member))


@handles(ops.CIRCLE_LINK)
async def link(context: Context, sent: ops.InCircle) -> ops.Link:
    circle = await context.caller.run(circles.load_for, sent.circle)
    return context.link_to(f"/c/{circle.id}#key={circle.key}")


@handles(ops.CIRCLE_INVITATION)
async def invitation(context: Context, sent: ops.CircleKey) -> CircleInvitationJson:
    return await context.caller.run(circle_requests.show_invitation, sent.circle, sent.key)


@handles(ops.MAKE_CIRCLE_TABLE)
async def make_table(context: Context, sent: ops.InCircle) -> TableMade:
    caller, services = context.caller, context.services
    player, circle = await caller.player(), await caller.run(circles.load_for, sent.circle)
    services.quotas.tables.spend(context.requester)
    wanted = NewTable(circle.member(player).name or NO_NAME, settings_from_json(circle.settings))
    code = await services.tables.create(player, wanted, circle.id)
    if services.notifier:
        services.notifier.table_started(circle, player, code)
    return {"code": code}
