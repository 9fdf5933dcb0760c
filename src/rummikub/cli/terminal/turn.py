"""A person's turn: commands change a draft until one of them makes a move."""

from rummikub.cli.common.console import coloured_tiles
from rummikub.cli.terminal.commands import (
    Command,
    CommandError,
    read_arguments,
    read_command,
    split_line,
)
from rummikub.cli.terminal.draft import Draft
from rummikub.cli.terminal.hints import Hints
from rummikub.cli.terminal.screen import BAD, GOOD, QUIET, RACK_ORDERS, Screen
from rummikub.core.errors import NotationError
from rummikub.core.game import View
from rummikub.core.notation import parse_table
from rummikub.core.referee import judge
from rummikub.core.refusal import Reason, Refusal, for_pool
from rummikub.core.tiles import Tiles
from rummikub.tables import messages as m
from rummikub.tables.state import TableState


class QuitError(Exception):
    """The player is leaving, and may come back."""


class PersonsTurn:
    def __init__(self, view: View, state: TableState, screen: Screen, rack_order: str) -> None:
        self.view = view
        self.state = state
        self.screen = screen
        self.rack_order = rack_order
        self.hints = Hints(view, screen)
        self._drafts = [Draft(view, view.table)]
        self._last_command = ""
        self._is_stale = False

    @property
    def draft(self) -> Draft:
        return self._drafts[-1]

    def begin(self, last_drawn: Tiles = ()) -> None:
        self.screen.players(self.view)
        if last_drawn:
            self.screen.say("Last turn you drew ", coloured_tiles(last_drawn), ".")
        self._show()

    def execute(self, line: str) -> m.Command:
        """What to tell the table: the move that this line makes, or else the draft that it leaves.

        A command that fails stops its line, so that `lay ...; done` cannot end a wrong turn.
        """
        problem = None
        try:
            for text in split_line(line):
                command = read_command(text)
                is_repeat, self._last_command = command.name == self._last_command, command.name
                if move := self._execute(command, is_repeat):
                    return move
        except (CommandError, NotationError) as error:
            problem = error
        if self._is_stale:
            self._show()
        if problem:
            self.screen.say(str(problem), style=BAD)
        return m.Draft(self.state.version, self.draft.table)

    def _execute(self, command: Command, is_repeat: bool) -> m.Command | None:
        match command.name, command.text:
            case ("lay" | "add" | "move" | "split" | "join" | "back" | "table", _):
                self._change(_edited(self.draft, command))
            case "undo", "":
                self._undo()
            case "reset", "":
                self._change(self._drafts[0])
            case "done", "":
                if refusal := self._refusal():
                    raise CommandError(refusal.message)
                return m.PlayTable(self.state.version, self.draft.table)
            case "draw", "":
                if not (is_repeat or self._refusal()):
                    raise CommandError("That throws away a legal play. Type done, or draw again.")
                return m.DrawTile(self.state.version)
            case "hint", "" | "best":
                if table := self.hints.give(best=bool(command.text)):
                    self._change(self.draft.with_table(table))
            case "sort", order if not order or order in RACK_ORDERS:
                self.rack_order = order or next(o for o in RACK_ORDERS if o != self.rack_order)
                self._is_stale = True
            case "show", _:
                self.screen.players(self.view)
                self._show()
            case "scores", _:
                self.screen.standings(self.state.match)
            case "help", _:
                self.screen.help()
            case "quit", "":
                raise QuitError
            case "abandon", "":
                if not is_repeat:
                    raise CommandError("That ends the match for good. To be sure, abandon again.")
                return m.Abandon(self.state.version)
            case _:
                self._last_command = ""
                raise command.misuse()
        return None

    def _change(self, draft: Draft) -> None:
        if draft != self.draft:
            self._drafts.append(draft)
        self._is_stale = True

    def _undo(self) -> None:
        if len(self._drafts) == 1:
            raise CommandError("There is nothing to undo.")
        self._drafts.pop()
        self._is_stale = True

    def _refusal(self) -> Refusal | None:
        view = self.view
        refusal = judge(
            view.rack, view.table, self.draft.table, opened=view.has_opened, rules=view.rules
        )
        return for_pool(refusal, view.pool_size)

    def _show(self) -> None:
        self.screen.console.line()
        refusal = self._refusal()
        needs_mending = refusal and refusal.reason is not Reason.OPENING_TOO_LOW
        self.screen.table(self.draft, refusal.sets if refusal and needs_mending else ())
        self.screen.rack(self.draft.rack, self.rack_order)
        if not refusal:
            self.screen.say("That is a legal play. Type done to finish.", style=GOOD)
        elif self.draft.table == self.view.table:
            self.screen.say(self._advice(), style=QUIET)
        else:
            self.screen.say(refusal.message)
        self._is_stale = False

    def _advice(self) -> str:
        view = self.view
        otherwise = "draw" if view.pool_size else "pass"
        if view.has_opened:
            return f"Lay, add or move tiles, or {otherwise}. Type help for the commands."
        worth = f" worth {view.rules.opening_points}" if view.rules.opening_points else ""
        return f"Lay sets{worth} to open, or {otherwise}. Type help for the commands."


def _edited(draft: Draft, command: Command) -> Draft:
    if command.name in ("lay", "table"):
        if not (sets := parse_table(command.text)):
            raise command.misuse()
        return draft.lay(sets) if command.name == "lay" else draft.with_table(sets)
    given = read_arguments(command)
    tiles = given.tiles
    if command.name == "join":
        numbers = [n for n in (given.source, *given.sets, given.target) if n is not None]
        if len(numbers) != 2 or tiles or given.to_new_set:
            raise command.misuse()
        return draft.join(*numbers)
    source, target, spare = given.source, given.target, list(given.sets)
    if spare and target is None and command.name in ("add", "move") and not given.to_new_set:
        target = spare.pop()
    if spare and source is None:
        source = spare.pop()
    if tiles and not spare:
        match command.name, source, target:
            case "add", None, _:
                return draft.lay((tiles,)) if given.to_new_set else draft.add(tiles, target)
            case "move", _, _:
                return draft.move(tiles, source, target)
            case "split", _, None if len(tiles) == 1:
                return draft.split(tiles[0], source)
            case "back", _, None:
                return draft.take_back(tiles, source)
    raise command.misuse()
