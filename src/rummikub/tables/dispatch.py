"""Answering a client's message: with a change to the table, a reply of its own, or a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from rummikub.coach.hints import hint_as_json
from rummikub.core.errors import RummikubError
from rummikub.core.position import Position
from rummikub.tables import messages as m
from rummikub.tables.errors import refused_message
from rummikub.tables.runtime import RunSearch
from rummikub.tables.snapshot import recap_message
from rummikub.tables.table import Client, LiveTable


async def dispatch(table: LiveTable, client: Client, message: m.Message, search: RunSearch) -> None:
    """A hint is looked for with `search`, which may count it against this client."""
    with _refusing(client, message):
        match message:
            case (
                m.Ping()
                | m.GoOn()
                | m.SkipWait()
                | m.Linger()
                | m.SetEasyMode()
                | m.React()
                | m.Nudge()
            ):
                table.receive(client, message)
            case m.AskRecap(turns=turns, since=since):
                client.send(recap_message(table.state, turns, since))
            case m.AskHint():
                game = table.preview(client, message).game
                assert game
                table.tasks.start(_give_hint(table, client, message, game.view().position, search))
            case m.AskSeatKey(seat=seat, key=key):
                await table.handle(client, message)
                client.send({"type": "seat_key", "seat": seat, "key": key})
            case _:
                await table.handle(client, message)


async def _give_hint(
    table: LiveTable, client: Client, ask: m.AskHint, position: Position, search: RunSearch
) -> None:
    """The turn is marked as hinted only once there is a hint to give."""
    with _refusing(client, ask):
        play = await search(partial(hint_as_json, position, biggest=ask.biggest))
        await table.handle(client, ask)
        client.send({"type": "hint", "version": ask.version, "biggest": ask.biggest, "play": play})


@contextmanager
def _refusing(client: Client, message: m.Message) -> Iterator[None]:
    try:
        yield
    except RummikubError as error:
        client.send(refused_message(message.type, error))
