"""Making and listing tables, and fetching their records."""

from rummikub.operations import server_only, shared
from rummikub.operations.operation import Empty, File
from rummikub.people.games import EndedGameJson
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.caller import Caller
from rummikub.server.storage.games import history, lists
from rummikub.tables.errors import RefusedError
from rummikub.tables.listing import ListedTableJson
from rummikub.tables.messages import NewTable


@handles(shared.MAKE_TABLE)
async def make_table(context: Context, wanted: NewTable) -> shared.TableMade:
    caller, services = context.caller, context.services
    services.quotas.tables.spend(context.requester)
    return {"code": await services.tables.create(await caller.player(), wanted)}


@handles(server_only.LIST_TABLES)
async def list_tables(context: Context, _: Empty) -> list[ListedTableJson]:
    return await context.caller.run(lists.latest_tables, context.services.time.date())


@handles(server_only.TABLE_LINK)
async def table_link(context: Context, table: shared.TableCode) -> server_only.Link:
    return context.link_to(f"/t/{await context.known_code(table.code)}")


@handles(shared.TABLE_GAMES)
async def table_games(context: Context, table: shared.TableCode) -> list[EndedGameJson]:
    """Like a record, it needs no cookie."""
    code = await context.known_code(table.code)
    return await Caller(context.services.store, context.requester.device).run(
        history.at_table, code
    )


@handles(shared.RECORD)
async def record(context: Context, game: shared.GameNumber) -> File:
    code, number = await context.known_code(game.code), game.number
    is_plausible = 0 < number <= shared.MAX_ROW_NUMBER
    text = await context.services.store.run(history.record, code, number) if is_plausible else None
    if text is None:
        raise RefusedError("no_game")
    return shared.record_file(code, number, text)
