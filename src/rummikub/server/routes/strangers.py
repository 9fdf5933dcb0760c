"""A player's rating among strangers, and whom they avoid."""

from rummikub.operations import server_only as ops
from rummikub.operations.operation import Empty
from rummikub.operations.shared import TableCode
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.people import avoidances, strangers


@handles(ops.STRANGERS)
async def overview(context: Context, _: Empty) -> ops.StrangersJson:
    """It is answered with Find a game off too, so that what was stored can still be undone."""
    return await context.caller.run(strangers.as_json)


@handles(ops.AVOIDED_SEATS)
async def avoided_seats(context: Context, table: TableCode) -> list[int]:
    return await context.caller.run(avoidances.seats_at, await context.known_code(table.code))


@handles(ops.AVOID)
async def avoid(context: Context, sent: ops.Avoiding) -> None:
    code = await context.known_code(sent.code)
    await context.caller.run(avoidances.change, code, sent.seat, sent.avoided)


@handles(ops.STOP_AVOIDING)
async def stop_avoiding(context: Context, sent: ops.AvoidedId) -> None:
    await context.caller.run(avoidances.remove, sent.id)
