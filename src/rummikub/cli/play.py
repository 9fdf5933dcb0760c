"""`rummikub play`: a match in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from rummikub.bots import LEVELS
from rummikub.cli.options import RuleOption, rules_from
from rummikub.cli.paint import console
from rummikub.cli.terminal import saves
from rummikub.cli.terminal.keyboard import open_keyboard
from rummikub.cli.terminal.screen import Screen
from rummikub.cli.terminal.seats import seats_for
from rummikub.cli.terminal.session import Session, new_game
from rummikub.core.errors import RummikubError

_PLAYERS_HELP = (
    f"In seat order: a person's name, or a computer's level ({', '.join(LEVELS)}). "
    "By default, you and two computers."
)


def play(
    players: Annotated[list[str] | None, typer.Argument(help=_PLAYERS_HELP)] = None,
    rounds: Annotated[
        int | None, typer.Option(min=1, help="Play this many rounds, not a single game.")
    ] = None,
    rule: RuleOption = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on with the last unfinished match.")
    ] = False,
    save: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Keep the match in this folder.")
    ] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Let computers play alone.")] = False,
    seed: Annotated[int | None, typer.Option(help="Deal the same tiles every time.")] = None,
) -> None:
    """Play in the terminal. There is no clock unless you add --rule turn_seconds=60."""
    if resume:
        if players or rounds or rule or watch or seed is not None:
            raise RummikubError("A resumed match keeps its players and rules. Give only --resume.")
        folder = save or saves.latest_folder()
        saves.check_resumable(folder)
        with saves.claimed(folder):
            _run(saves.load(folder), save)
        return
    seats = seats_for(players or [], watch=watch)
    game = new_game(len(seats), rules_from(["turn_seconds=none", *(rule or [])]), seed, 1)
    saved = saves.SavedMatch(save or saves.new_folder(), seats, rounds, seed)
    with saves.claimed(saved.folder):
        saved.begin(game)
        _run(saved, save)


def _run(saved: saves.SavedMatch, chosen_folder: Path | None) -> None:
    screen = Screen(console(), saved.seats)
    if Session(saved, screen, open_keyboard()).run():
        where = f' --save "{chosen_folder}"' if chosen_folder else ""
        screen.say_verbatim(f"\nThe match is saved. To go on: rummikub play --resume{where}")
