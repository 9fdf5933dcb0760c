"""A match from its first deal, or from where it was left, to its winner."""

import logging

from rummikub.bots import make_bot
from rummikub.cli.terminal.keyboard import Clock, Keyboard
from rummikub.cli.terminal.saves import SavedMatch
from rummikub.cli.terminal.screen import QUIET, Screen
from rummikub.cli.terminal.turn import AbandonedError, PersonsTurn, QuitError
from rummikub.core.game import Game, last_drawn
from rummikub.core.rules import Rules
from rummikub.core.tiles import Tiles

log = logging.getLogger(__name__)


def new_game(players: int, rules: Rules, seed: int | None, number: int) -> Game:
    """Game `number` of a match. With a seed, the first is `Game.new` of that seed."""
    return Game.new(players, rules=rules, seed=None if seed is None else seed + number - 1)


class Session:
    def __init__(self, saved: SavedMatch, screen: Screen, keyboard: Keyboard) -> None:
        self.saved = saved
        self.screen = screen
        self.keyboard = keyboard
        self.rack_orders = ["runs"] * len(saved.seats)
        self.people = sum(seat.level is None for seat in saved.seats)

    def run(self) -> bool:
        """Play on, and say whether there is anything left to resume."""
        try:
            self._play_match()
        except (QuitError, EOFError, KeyboardInterrupt):
            return True
        except AbandonedError:
            self.screen.say("The match is abandoned.")
        self.saved.close()
        return False

    def _play_match(self) -> None:
        saved = self.saved
        while True:
            self._introduce_game()
            while not saved.game.is_over:
                self._play_turn()
            self.screen.result(saved.game)
            if saved.rounds:
                self.screen.standings(saved.match)
            self.screen.say_verbatim(f'To look back: rummikub review "{saved.record_path}"')
            if saved.match.is_over:
                return
            self._wait("Press Enter for the next game.")
            number = len(saved.games) + 1
            saved.deal(new_game(len(saved.seats), saved.game.rules, saved.seed, number))

    def _introduce_game(self) -> None:
        saved, game = self.saved, self.saved.game
        number = f"game {len(saved.games)} of {saved.match.games}"
        self.screen.heading(f"Rummikub, {number}" if saved.rounds else "Rummikub")
        names = (f"{seat.name} ({seat.level})" if seat.level else seat.name for seat in saved.seats)
        self.screen.say(f"Players: {', '.join(names)}")
        if game.history:
            self.screen.say(f"Resumed after turn {len(game.history)}.")
            self._recap()
        else:
            self.screen.deal(game)

    def _recap(self) -> None:
        game = self.saved.game
        for turn in game.history[1 - game.players :]:
            self.screen.turn(turn)

    def _play_turn(self) -> None:
        before = self.saved.game
        seat = self.saved.seats[before.turn]
        game = (
            self._computers_turn(before, seat.level) if seat.level else self._persons_turn(before)
        )
        self.saved.update(game)
        turn = game.history[-1]
        is_private = self.people == 1 and not seat.level
        self.screen.turn(turn, last_drawn(game) if is_private else ())
        if turn.timed_out:
            # Otherwise the end of a late command would be taken for the next turn's.
            self._wait("Press Enter to go on.")

    def _computers_turn(self, game: Game, level: str) -> Game:
        name, view = self.saved.seats[game.turn].name, game.view()
        try:
            with self.screen.thinking(name):
                return game.apply(make_bot(level, seed=self.saved.seed).choose(view))
        except Exception:
            log.exception("%s failed to choose a move, and plays nothing.", name)
            return game.apply(view.draw_or_pass())

    def _persons_turn(self, game: Game) -> Game:
        seat, name = game.turn, self.saved.seats[game.turn].name
        turn = PersonsTurn(game.view(), self.saved.match, self.screen, self.rack_orders[seat])
        if self.people > 1 and self.keyboard.is_live:
            self._wait(f"{name}, press Enter to see your rack.")
            with self.screen.private():
                self._recap()
                move = turn.take(self.keyboard, _drawn_last_turn(game))
            self.keyboard.forget()
            if turn.hints.were_used:
                self.screen.say(f"{name} took a hint.", style=QUIET)
        else:
            move = turn.take(self.keyboard)
        self.rack_orders[seat] = turn.rack_order
        return game.apply(move)

    def _wait(self, message: str) -> None:
        if self.people and self.keyboard.is_live:
            self.screen.say(message, style="bold")
            if self.keyboard.read(Clock()).strip().lower() in ("q", "quit", "exit"):
                raise QuitError


def _drawn_last_turn(game: Game) -> Tiles:
    """What the seat to move drew a round ago, which is at the end of its rack."""
    count = game.history[-game.players].drawn if len(game.history) >= game.players else 0
    return game.racks[game.turn][-count:] if count else ()
