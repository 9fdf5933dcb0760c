"""The WebSocket of Find a game. A player is in the queue only while it is open."""

import time
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from rummikub.operations.queue import QueueReply, Seek
from rummikub.server.routes.context import Context
from rummikub.server.routes.socket import socket_route
from rummikub.server.sockets.outbox import Outbox
from rummikub.server.storage.people import careers
from rummikub.server.storage.people.players import Person
from rummikub.server.text_client import encode
from rummikub.server.validation import parse_queue_message
from rummikub.tables.errors import RefusedError, refused_message


async def _serve_queue(context: Context, messages: AsyncIterator[str], outbox: Outbox) -> None:
    def send(message: QueueReply) -> None:
        outbox.put(encode(message))

    services = context.services
    if not services.config.find_a_game:
        raise RefusedError("not_found", "This server was not started with --find-a-game.")
    services.quotas.tables.spend(context.requester)
    with services.matchmaker.entry(*await context.caller.run(_id_and_rating), send) as entry:
        send({"type": "welcome"})
        async for text in messages:
            entry.heard = time.time()
            try:
                message = parse_queue_message(text)
            except RefusedError as error:
                send(refused_message(None, error))
                continue
            if isinstance(message, Seek):
                services.matchmaker.seek(entry, message)
            else:
                send({"type": "pong"})


def _id_and_rating(connection: Connection, person: Person) -> tuple[str, float]:
    return person.id, careers.read(connection, person.id).stranger_ratings.rating.mean


QUEUE_ROUTE = socket_route("/api/v1/queue", _serve_queue)
