"""`rummikub arena`: bots against each other."""

import sys
from collections.abc import Iterator
from contextlib import closing, redirect_stdout
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from rummikub.arena.archive import Archive
from rummikub.arena.cluster import play_on_cluster
from rummikub.arena.standings import Standings, StandingsByOrder
from rummikub.arena.tournament import Tournament
from rummikub.arena.workers import core_count, play_locally
from rummikub.bots.roster import BOTS
from rummikub.cli.arena_report import report
from rummikub.cli.options import json_option, rule_option
from rummikub.core.rules import parse_options

MOST_GAMES = 100_000_000
MOST_WORKERS = 1024


@click.command(epilog=f"Name one of the BOTS for each seat: {', '.join(BOTS)}, or module:Name.")
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, MOST_GAMES),
    default=100,
    show_default=True,
    help="Games, not deals.",
)
@click.option("--all-orders", is_flag=True, help="Play every order of seats, not only that given.")
@click.option("--seed", default=0, show_default=True, help="Decides the deals and the bots' luck.")
@click.option(
    "--workers", type=click.IntRange(1, MOST_WORKERS), help="Processes.", show_default="one a core"
)
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option(
    "--records",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save each game here, and resume from what is there.",
)
@rule_option
@json_option
def arena(
    bots: tuple[str, ...],
    games: int,
    all_orders: bool,
    seed: int,
    workers: int | None,
    scheduler: str | None,
    records: Path | None,
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play bots against each other, each deal from every seat."""
    tournament = Tournament(bots, seed, parse_options(rule), records is not None, all_orders)
    archive = Archive(records, tournament) if records else None
    # A user's bot is looked for in this folder too, and what it prints must not spoil the results.
    sys.path.append(str(Path.cwd()))
    with redirect_stdout(sys.stderr):
        tournament.check()
    if all_orders:
        games += -games % (len(bots) * len(tournament.orders))
    standings = StandingsByOrder(tournament)
    try:
        with redirect_stdout(sys.stderr):
            _play(
                tournament,
                games,
                standings,
                archive,
                min(workers or core_count(), games),
                scheduler,
            )
    except KeyboardInterrupt:
        advice = " Repeat the command to resume." if archive else ""
        print(f"Stopped after {standings.games:,} of {games:,} games.{advice}", file=sys.stderr)
        report(tournament, standings, as_json)
        raise
    report(tournament, standings, as_json)


def _play(
    tournament: Tournament,
    games: int,
    standings: Standings,
    archive: Archive | None,
    workers: int,
    scheduler: str | None,
) -> None:
    numbers = _resume(archive, games, standings) if archive else iter(range(games))
    outcomes = (
        play_locally(tournament, numbers, workers)
        if scheduler is None
        else play_on_cluster(tournament, numbers, scheduler)
    )
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with closing(outcomes), Progress(*columns, console=Console(stderr=True)) as progress:
        bar = progress.add_task("Playing", total=games, completed=standings.games)
        for outcome in outcomes:
            if archive:
                archive.save(outcome)
            standings.add(outcome)
            progress.advance(bar)


def _resume(archive: Archive, games: int, standings: Standings) -> Iterator[int]:
    """Count the games on record, and give the numbers of the rest."""
    played = bytearray(games)
    for number in archive.numbers():
        if number < games and (outcome := archive.load(number)):
            standings.add(outcome)
            played[number] = True
    if standings.games:
        print(f"Resuming: {standings.games:,} games are on record.", file=sys.stderr)
    return (number for number in range(games) if not played[number])
