"""A table as the lists of a player's tables show it."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from rummikub.tables import seat_requests
from rummikub.tables.identities import ids_in
from rummikub.tables.live_state import LiveState
from rummikub.tables.state import Status, TableState

News = Literal["must_answer", "has_asked", "refused", "displaced"]


class Involvement(NamedTuple):
    is_seated: bool = False
    is_open: bool = False
    """Whether the table is on their home page."""
    news: News | None = None


class TableStandingJson(TypedDict):
    """A person's total over all the games at a table."""

    name: str
    is_you: bool
    wins: int
    points: int


class ListedTableJson(TypedDict):
    code: str
    names: list[str]
    levels: list[str | None]
    status: Status
    turn: int | None
    your_turn: bool
    is_seated: bool
    over_days: bool
    paused: bool
    abandoned: bool
    games: int
    updated: int
    due_in: NotRequired[float | None]
    news: NotRequired[News | None]
    standings: NotRequired[list[TableStandingJson]]
    """In the app, at a table with people on other devices."""


def involvements(state: TableState) -> dict[str, Involvement]:
    """How the table concerns each player whom it names."""
    news: dict[str, News] = {}
    for notice in state.notices:
        if notice.player and notice.kind in ("declined", "lapsed"):
            news[notice.player] = "refused"
    for seat in state.seats:
        if seat.player:
            news.pop(seat.player, None)
    news |= {one.player: "displaced" for seat in state.seats for one in seat.displaced}
    deserted = LiveState.deserted(state)
    for request in state.requests:
        news[request.player] = "has_asked"
        news |= dict.fromkeys(seat_requests.asked(deserted, request), "must_answer")
    seated, goes_on = state.players, state.status != "finished"
    return {
        one: Involvement(one in seated, one in news or (one in seated and goes_on), news.get(one))
        for one in ids_in(state)
    }


def listed(
    state: TableState, status: Status, turn: int | None, updated: int, player: str
) -> ListedTableJson:
    """`state` need not have its game, so that none has to be replayed for this."""
    return {
        "code": state.code,
        "names": state.names,
        "levels": [None if seat.has_left else seat.level for seat in state.seats],
        "status": status,
        "turn": turn,
        "your_turn": turn is not None and state.seats[turn].player == player,
        "is_seated": player in state.players,
        "over_days": bool(state.settings.days_per_turn),
        "paused": state.paused,
        "abandoned": state.abandoned,
        "games": state.game_number,
        "updated": updated,
    }
