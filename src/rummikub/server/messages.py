"""The messages that a client may send over its socket. See docs/protocol.md."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from rummikub.bots import DEFAULT_LEVEL
from rummikub.server.errors import malformed
from rummikub.server.fields import Level, Model, Name, Pace, Settings, TableField


class Versioned(Model):
    """A message that makes sense only in the state that its sender saw."""

    version: int


class Ping(Model):
    type: Literal["ping"]


class Join(Model):
    type: Literal["join"]
    name: Name


class AddGuest(Versioned):
    type: Literal["add_guest"]
    name: Name


class Rename(Model):
    type: Literal["rename"]
    seat: int
    name: Name


class AddComputer(Versioned):
    type: Literal["add_computer"]
    level: Level = DEFAULT_LEVEL


class SetLevel(Versioned):
    type: Literal["set_level"]
    seat: int
    level: Level


class Remove(Versioned):
    type: Literal["remove"]
    seat: int


class Configure(Model):
    type: Literal["configure"]
    settings: Settings


class Start(Versioned):
    type: Literal["start"]


class Draft(Versioned):
    type: Literal["draft"]
    table: TableField


class PlayTable(Versioned):
    type: Literal["play"]
    table: TableField


class DrawTile(Versioned):
    type: Literal["draw"]


class AskHint(Versioned):
    type: Literal["hint"]
    biggest: bool = False


class SetPace(Model):
    type: Literal["set_pace"]
    pace: Pace


class SetPaused(Model):
    type: Literal["pause", "resume"]


class Cover(Model):
    type: Literal["cover"]
    seat: int


class Abandon(Versioned):
    type: Literal["abandon"]


class NextGame(Versioned):
    type: Literal["next_game"]


class AskSeatKey(Model):
    type: Literal["seat_key"]
    seat: int


class Claim(Model):
    type: Literal["claim"]
    key: str


WaitingRoomMessage = Join | AddGuest | AddComputer | SetLevel | Remove | Configure | Start
TurnMessage = Draft | PlayTable | DrawTile | AskHint
HostMessage = SetPace | SetPaused | Cover | Abandon
SeatMessage = Rename | NextGame | AskSeatKey | Claim
Command = WaitingRoomMessage | TurnMessage | HostMessage | SeatMessage
Message = Ping | Command

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse_message(text: str | bytes) -> Message:
    try:
        return _MESSAGE.validate_json(text)
    except ValidationError as error:
        raise malformed(error.errors()) from error
