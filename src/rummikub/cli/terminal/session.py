"""A match at the terminal: the table's events go to the screen, and what is typed to the table."""

import asyncio

from rummikub.cli.terminal.keyboard import Keyboard
from rummikub.cli.terminal.saves import SavedMatch
from rummikub.cli.terminal.screen import QUIET, Screen
from rummikub.cli.terminal.seats import KEYBOARD
from rummikub.cli.terminal.turn import PersonsTurn, QuitError
from rummikub.core.errors import RummikubError
from rummikub.core.game import Game, last_drawn
from rummikub.core.tiles import Tiles
from rummikub.tables import messages as m
from rummikub.tables.events import GameBegan, GameEnded, TableEvent, TurnBegan, TurnEnded
from rummikub.tables.replies import Reply
from rummikub.tables.runtime import CustomBots, Runtime, Time, Waits
from rummikub.tables.snapshot import Snapshot
from rummikub.tables.state import TableState
from rummikub.tables.table import LiveTable

_NO_WAITS = Waits(late_move=0, computer={"normal": 0})
"""There is no network delay to allow for, and what a computer did stays on the screen."""

_EventAndState = tuple[TableEvent, TableState]


class Session:
    """The table's one client, which holds every person's seat."""

    player = KEYBOARD

    def __init__(
        self,
        state: TableState,
        saved: SavedMatch,
        screen: Screen,
        keyboard: Keyboard,
        time: Time,
        bots: CustomBots | None = None,
    ) -> None:
        runtime = Runtime(
            saved,
            asyncio.to_thread,
            time,
            saved.deal,
            _NO_WAITS,
            self._on_event,
            bot_seed=saved.seed,
            custom_bots=bots,
        )
        self._table = LiveTable(state, runtime)
        self._saved = saved
        self._screen = screen
        self._keyboard = keyboard
        self._people = len(state.people)
        self._rack_orders = ["runs"] * len(state.seats)
        self._events: asyncio.Queue[_EventAndState | RummikubError] = asyncio.Queue()
        self._typing: asyncio.Task[None] | None = None

    async def run(self) -> bool:
        """Play on, and say whether there is anything left to resume."""
        state = self._table.state
        self._on_event(GameBegan(), state)
        self._on_event(TurnBegan() if state.game_in_play else GameEnded(), state)
        try:
            await self._table.enter(self)
            event: _EventAndState | None = await self._next_event()
            while event:
                event = await self._respond_to(*event)
        except (QuitError, EOFError, asyncio.CancelledError):  # the last is Ctrl-C
            return True
        finally:
            self._table.stop()
        self._saved.close()
        return False

    def show(self, snapshot: Snapshot) -> None:
        """Text scrolls, so it tells the events in order rather than the latest state."""

    def send(self, message: Reply) -> None:
        if message["type"] == "refused":
            self._interrupt_with(RummikubError(message["message"]))

    def _on_event(self, event: TableEvent, state: TableState) -> None:
        self._interrupt_with((event, state))

    def _interrupt_with(self, event: _EventAndState | RummikubError) -> None:
        self._events.put_nowait(event)
        if self._typing:
            self._typing.cancel()

    async def _next_event(self) -> _EventAndState:
        if isinstance(event := await self._events.get(), RummikubError):
            raise event
        return event

    async def _respond_to(self, event: TableEvent, state: TableState) -> _EventAndState | None:
        """Returns the next event, or None once the match is over."""
        game = state.game
        assert game
        if self._table.state.paused:  # by time-outs, but each has already waited for Enter
            await self._table.handle(self, m.SetPaused("resume"))
        match event:
            case GameBegan():
                self._screen.introduce(game, state.game_number, state.match)
            case TurnBegan() if state.seats[game.turn].level:
                with self._screen.thinking(game.turn):
                    return await self._next_event()
            case TurnBegan():
                await self._take_turn(state, game)
            case TurnEnded():
                await self._tell_turn(state, game)
            case GameEnded():
                self._tell_end(state, game)
                if state.abandoned or state.match.is_over:
                    return None
                await self._wait("Press Enter for the next game.")
                await self._table.handle(self, m.NextGame(state.version))
        return await self._next_event()

    async def _take_turn(self, state: TableState, game: Game) -> None:
        seat, name = game.turn, state.seats[game.turn].name
        turn = PersonsTurn(game.view(), state, self._screen, self._rack_orders[seat])
        if self._people > 1 and self._keyboard.is_live:
            await self._wait(f"{name}, press Enter to see your rack.")
            with self._screen.private():
                self._screen.recap(game)
                turn.begin(_drawn_last_turn(game))
                await self._type_until_over(turn)
            self._keyboard.forget()
            if turn.hints.were_used:
                self._screen.say(f"{name} took a hint.", style=QUIET)
        else:
            turn.begin()
            await self._type_until_over(turn)
        self._rack_orders[seat] = turn.rack_order

    async def _type_until_over(self, turn: PersonsTurn) -> None:
        """Any event ends the turn: it is the player's own move, or their time running out."""
        if self._table.live_state.awaits_hand_over:
            await self._table.handle(self, m.Reveal(self._table.state.version))

        async def type_commands() -> None:
            while self._events.empty():
                line = await self._keyboard.read(lambda: self._table.seconds_left)
                await self._table.handle(self, turn.execute(line))

        self._typing = typing = asyncio.create_task(type_commands())
        await asyncio.wait([typing])
        if not typing.cancelled():
            typing.result()

    async def _tell_turn(self, state: TableState, game: Game) -> None:
        turn = game.history[-1]
        is_private = state.people == [turn.seat]
        self._screen.turn(turn, last_drawn(game) if is_private else ())
        if turn.timed_out:
            # Otherwise the end of a late command would be taken for the next turn's.
            await self._wait("Press Enter to go on.")

    def _tell_end(self, state: TableState, game: Game) -> None:
        if state.abandoned:
            self._screen.say("The match is abandoned.")
            return
        self._screen.result(game)
        if state.match.games != 1:
            self._screen.standings(state.match)
        record = self._saved.record_path(state.game_number)
        self._screen.say_verbatim(f'To look back: rummikub review "{record}"')

    async def _wait(self, message: str) -> None:
        """Leave the table until Enter is pressed, which stops the clock and the computers."""
        if self._people and self._keyboard.is_live:
            self._table.leave(self)
            self._screen.say(message, style="bold")
            if (await self._keyboard.read()).strip().lower() in ("q", "quit", "exit"):
                raise QuitError
            await self._table.enter(self)


def _drawn_last_turn(game: Game) -> Tiles:
    """What the seat to move drew a round ago, which is at the end of its rack."""
    count = game.history[-game.players].drawn if len(game.history) >= game.players else 0
    return game.racks[game.turn][-count:] if count else ()
