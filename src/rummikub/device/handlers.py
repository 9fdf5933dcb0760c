"""The app's answers to the operations that need its store."""

import json
from datetime import date
from typing import NamedTuple

from rummikub.device import backup, received
from rummikub.device.store import DeviceStore
from rummikub.operations import app_only, shared
from rummikub.operations.app_only import DEVICE
from rummikub.operations.operation import Empty, File, Handlers
from rummikub.people.career import CareerJson
from rummikub.people.games import EndedGameJson, HistoryPageJson
from rummikub.people.ratings import RatingJson
from rummikub.tables.messages import NewTable
from rummikub.tables.registry import Registry


class Context(NamedTuple):
    store: DeviceStore
    tables: Registry


handles: Handlers[Context] = Handlers()


@handles(shared.MAKE_TABLE)
async def make_table(context: Context, wanted: NewTable) -> shared.TableMade:
    return {"code": await context.tables.create(DEVICE, wanted)}


@handles(app_only.DEAL_AHEAD)
async def deal_ahead(context: Context, wanted: NewTable) -> str:
    state = await context.tables.prepare(DEVICE, wanted)
    (write,) = await context.store.writes_to_save(state, None)
    return json.dumps(write)


@handles(shared.TABLE_GAMES)
async def table_games(context: Context, table: shared.TableCode) -> list[EndedGameJson]:
    return await context.store.games_at(table.code.upper())


@handles(shared.RECORD)
async def record(context: Context, game: shared.GameNumber) -> File:
    code = game.code.upper()
    text = await context.store.ended_record(code, game.number)
    return shared.record_file(code, game.number, text)


@handles(shared.HISTORY)
async def history(context: Context, cursor: shared.HistoryCursor) -> HistoryPageJson:
    return await context.store.history(cursor.before or None)


@handles(shared.CAREER)
async def career(context: Context, _: Empty) -> CareerJson:
    return (await context.store.career()).as_json({})


@handles(shared.RATING)
async def rating(context: Context, _: Empty) -> RatingJson:
    return (await context.store.career()).ratings.as_json()


@handles(app_only.KEEP_GAME)
async def keep_game(context: Context, sent: app_only.ReceivedGame) -> None:
    await context.store.keep(*received.checked(sent))


@handles(app_only.MAKE_BACKUP)
async def make_backup(context: Context, browser: app_only.BrowserValues) -> File:
    text = await backup.make_backup(context.store, browser.values)
    return File(f"rummikub-backup-{date.today()}.json", "application/json", text)


@handles(app_only.RESTORE_BACKUP)
async def restore_backup(context: Context, sent: app_only.BackupFile) -> app_only.Restored:
    return await backup.restore(context.store, sent.file)
