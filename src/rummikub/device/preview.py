"""What the page shows of a stored game while Python is starting."""

from rummikub.tables.live_events import Connected
from rummikub.tables.replies import StateMessage
from rummikub.tables.runtime import Waits
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.state import TableState
from rummikub.tables.step import initial, step


def preview_of(state: TableState, player: str) -> StateMessage | None:
    """The first message that `player` would get from the table, but with its clock stopped.

    There is none if that message depends on the date, or on who else is connected.
    """
    if not state.game_in_play or state.players != {player} or state.settings.days_per_turn:
        return None
    live, _ = step(initial(state, 0, Waits()), Connected(0, player), now=0, date=0)
    message = Snapshot(live).for_player(player)
    assert message["game"]
    message["game"]["clock_running"] = False
    return message
