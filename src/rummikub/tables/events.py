"""What has happened at a table. A listener is given each with the state that was stored with it."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class TableEvent:
    pass


class GameBegan(TableEvent):
    __slots__ = ()


class TurnBegan(TableEvent):
    __slots__ = ()


class TurnEnded(TableEvent):
    __slots__ = ()


class GameEnded(TableEvent):
    """It has a result, or has been abandoned."""

    __slots__ = ()


class SeatTakenBack(TableEvent):
    """A notice says by whom. More of the state's games may have become void."""

    __slots__ = ()


class SeatAsked(TableEvent):
    """The state's last request is new."""

    __slots__ = ()


class SeatGiven(TableEvent):
    """The state's last notice says whose."""

    __slots__ = ()
