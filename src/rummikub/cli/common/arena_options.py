"""What `arena` and `rate` share."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

MOST_GAMES = 100_000_000
MOST_WORKERS = 1024

seed_option = click.option(
    "--seed", default=0, show_default=True, help="Decides the deals and the bots' luck."
)
workers_option = click.option(
    "--workers", type=click.IntRange(1, MOST_WORKERS), help="Processes.", show_default="one a core"
)


@contextmanager
def progress_bar(games: int, played: int = 0) -> Iterator[Callable[[], None]]:
    """Gives a function to call after each game."""
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True)) as progress:
        bar = progress.add_task("Playing", total=games, completed=played)
        yield lambda: progress.advance(bar)
