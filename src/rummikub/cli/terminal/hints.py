"""Hints that say a little more each time: that there is a play, its tiles, and then its steps."""

from rummikub.cli.common.console import coloured_tiles
from rummikub.cli.terminal.commands import CommandError
from rummikub.cli.terminal.screen import Screen
from rummikub.coach.hints import find_hint
from rummikub.core.game import View
from rummikub.core.tiles import Table
from rummikub.solver import Solution, Step, TooHardError

_WHETHER, _WHICH_TILES = 1, 2


class Hints:
    """The hints of one turn. They work from its start, whatever has been moved since."""

    def __init__(self, view: View, screen: Screen) -> None:
        self._view = view
        self._screen = screen
        self._depth = 0
        self._biggest = False

    @property
    def were_used(self) -> bool:
        return self._depth > 0

    def give(self, *, best: bool) -> Table | None:
        """Say the next hint. The last one returns the table that its steps lead to."""
        play = self._find(best or self._biggest)
        if best and not self._biggest:
            self._biggest, self._depth = True, _WHICH_TILES
        else:
            self._depth += 1
        say = self._screen.say
        if play is None:
            task = "play" if self._view.has_opened else "opening"
            say(f"You have no {task}. Type {'draw' if self._view.pool_size else 'pass'}.")
        elif self._depth == _WHETHER:
            task = "play" if self._view.has_opened else "open"
            say(f"You can {task}. Type hint again to see with which tiles.")
        elif self._depth == _WHICH_TILES:
            lead = "The most that you can play is " if self._biggest else "You can play "
            say(lead, coloured_tiles(sorted(play.played)), ". Type hint again to see how.")
        else:
            for sentence, step in zip(play.steps, play.moves, strict=True):
                say(f"- {sentence}{self._sets_used_in(step)}")
            say("That is now on the table, and undo takes it back.")
            return play.table
        return None

    def _sets_used_in(self, step: Step) -> str:
        spots = [*(spot for spot, _ in step.taken), *filter(None, [step.onto])]
        table = self._view.table
        numbers = [str(table.index(spot.tiles) + 1) for spot in spots if spot.tiles in table]
        return f" (Set{'s' * (len(numbers) > 1)} {', '.join(numbers)}.)" if numbers else ""

    def _find(self, biggest: bool) -> Solution | None:
        try:
            return find_hint(self._view.position, biggest=biggest)
        except TooHardError as error:
            raise CommandError(str(error)) from error
