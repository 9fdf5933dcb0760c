"""Bots that are named on the command line, which is the one place that can name code to load."""

import sys
from collections.abc import Iterable
from contextlib import redirect_stdout
from pathlib import Path

import click

from rummikub.bots.custom import load_bot
from rummikub.tables.limits import BOT_SECONDS

bot_seconds_option = click.option(
    "--bot-seconds",
    type=click.IntRange(1, 3600),
    default=BOT_SECONDS,
    show_default=True,
    help="How long your own bot may think before it must draw.",
)


def check_bots(names: Iterable[str]) -> None:
    """Raise `RummikubError` unless each can be made. Modules are looked for in this folder too."""
    for name in names:
        if ":" in name and str(Path.cwd()) not in sys.path:
            sys.path.append(str(Path.cwd()))
        with redirect_stdout(sys.stderr):
            load_bot(name, seed=0)
