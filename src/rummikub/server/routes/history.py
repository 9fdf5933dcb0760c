"""A player's own lists: the home page, their ended games and their record."""

import time

from sqlalchemy import Connection

from rummikub.operations import server_only, shared
from rummikub.operations.operation import Empty
from rummikub.people.career import CareerJson
from rummikub.people.circles import views
from rummikub.people.games import HistoryPageJson
from rummikub.people.home import HomeJson
from rummikub.people.ratings import RatingJson
from rummikub.server.routes.context import Context, handles
from rummikub.server.storage.games import circles, events, history, lists
from rummikub.server.storage.people import careers, devices, keys
from rummikub.server.storage.people.players import Person


@handles(shared.HOME)
async def home(context: Context, _: Empty) -> HomeJson:
    services = context.services
    listed = await context.caller.run(_home, context.caller.device, services.time.date())
    return {**listed, "can_find_game": services.config.find_a_game, "bots": services.bots.levels}


@handles(shared.HISTORY)
async def ended_games(context: Context, cursor: shared.HistoryCursor) -> HistoryPageJson:
    return await context.caller.run(history.page, cursor.before or None)


@handles(shared.DROP)
async def drop(context: Context, row: shared.Dropping) -> None:
    if row.number is None:
        await context.caller.run(lists.drop, row.code, is_dropped=row.dropped)
    else:
        await context.caller.run(history.mark, row.code, row.number, is_dropped=row.dropped)


@handles(server_only.MARK_SEEN)
async def mark_seen(context: Context, seen: server_only.Seen) -> server_only.SeenBefore:
    caller, number = context.caller, seen.number or 0
    if seen.turns is None:
        await caller.run(history.mark, seen.code, number, is_unseen=False)
        return {"turns": 0}
    return {"turns": await caller.run(lists.note_seen, seen.code, number, seen.turns)}


@handles(shared.CAREER)
async def career(context: Context, _: Empty) -> CareerJson:
    return await context.caller.run(careers.as_json)


@handles(shared.RATING)
async def rating(context: Context, _: Empty) -> RatingJson:
    return await context.caller.run(careers.ratings_as_json)


def _home(connection: Connection, person: Person, device: str, date: float) -> HomeJson:
    in_circles = []
    for circle in circles.naming(connection, person.id):
        if views.membership(circle, person.id):
            is_member = circle.find(person.id)
            tables = lists.circle_tables(connection, person, circle.id, date) if is_member else []
            in_circles.append(views.for_home(circle, person.id, int(time.time()), tables))
    return {
        "tables": lists.open_tables(connection, person, date),
        "results": history.unseen(connection, person),
        "has_history": history.has_any(connection, person),
        "has_key": keys.has_key(connection, person),
        "invited": devices.lately_invited(connection, person, device),
        "circles": in_circles,
        "events": [one for one in events.of_player(connection, person.id) if not one["is_over"]],
    }
