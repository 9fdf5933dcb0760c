"""Each device's subscription to pushes."""

import json
from dataclasses import asdict

from sqlalchemy import Connection, delete, select

from rummikub.people.subscription import Subscription as Subscription
from rummikub.server.storage.people import devices, players
from rummikub.server.storage.rows import put
from rummikub.server.storage.schema import subscriptions


def save(connection: Connection, device: str, subscription: Subscription) -> None:
    # A browser that has lost its cookie keeps its endpoint, which is then no longer the old one's.
    drop(connection, subscription.endpoint)
    document = json.dumps(asdict(subscription))
    put(connection, subscriptions, device=device, endpoint=subscription.endpoint, document=document)


def drop(connection: Connection, endpoint: str) -> None:
    connection.execute(delete(subscriptions).filter_by(endpoint=endpoint))


def cancel(connection: Connection, device: str) -> None:
    connection.execute(delete(subscriptions).filter_by(device=device))


def of_device(connection: Connection, device: str) -> Subscription | None:
    text = connection.scalar(select(subscriptions.c.document).filter_by(device=device))
    return Subscription(**json.loads(text)) if text else None


def of(connection: Connection, ids: list[str]) -> list[Subscription]:
    current = set(players.current_ids(connection, ids).values())
    linked = (device for player in current for device in devices.of(connection, player))
    return list(filter(None, (of_device(connection, device) for device in linked)))
