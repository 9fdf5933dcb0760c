"""The `View` that a table's messages describe."""

from itertools import takewhile

from rummikub.core.game import View
from rummikub.core.moves import Turn
from rummikub.core.notation import as_table, parse_tiles
from rummikub.core.rules import DEFAULT_RULES, with_options
from rummikub.tables.replies import RecapMessage, StateMessage


def turns_in(recap: RecapMessage) -> tuple[Turn, ...]:
    return tuple(
        Turn(
            one["seat"], as_table(table), parse_tiles(one["played"]), one["drawn"], one["timed_out"]
        )
        for one, table in zip(recap["log"], recap["tables"][1:], strict=True)
    )


def view_of(state: StateMessage, history: tuple[Turn, ...]) -> View:
    game, seat = state["game"], state["you"]["seat"]
    assert game
    assert seat is not None
    return View(
        seat=seat,
        rack=parse_tiles(state["you"]["rack"]),
        rules=with_options(DEFAULT_RULES, game["rules"]),
        table=as_table(game["table"]),
        turn=game["turn"],
        rack_sizes=tuple(game["rack_sizes"]),
        opened=tuple(game["opened"]),
        pool_size=game["pool"],
        passes=len(list(takewhile(lambda turn: turn.action == "pass", reversed(history)))),
        history=history,
    )
