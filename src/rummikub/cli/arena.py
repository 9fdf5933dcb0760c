"""`rummikub arena`: bots against each other."""

import sys
from collections.abc import Callable, Iterator
from contextlib import closing, redirect_stdout
from pathlib import Path

import click

from rummikub.arena.archive import Archive
from rummikub.arena.cluster import play_on_cluster
from rummikub.arena.standings import StandingsByOrder
from rummikub.arena.tournament import MORE_COLUMNS, Outcome, Tournament
from rummikub.arena.workers import Outcomes, core_count, play_locally
from rummikub.bots.roster import BOTS
from rummikub.cli.common.arena_options import MOST_GAMES, progress_bar, seed_option, workers_option
from rummikub.cli.common.arena_report import report
from rummikub.cli.common.bot_names import check_bots
from rummikub.cli.common.csv_files import csv_files, csv_options
from rummikub.cli.common.options import json_option, rule_option
from rummikub.core.rules import parse_options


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
@seed_option
@workers_option
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@click.option(
    "--records",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="Save each game here, and resume from what is there.",
)
@csv_options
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
    csv: Path | None,
    turns_csv: Path | None,
    rule: tuple[str, ...],
    as_json: bool,
) -> None:
    """Play bots against each other, each deal from every seat."""
    tournament = Tournament(
        bots,
        seed,
        parse_options(rule),
        recorded=records is not None,
        all_orders=all_orders,
        exports_players=csv is not None,
        exports_turns=turns_csv is not None,
    )
    check_bots(bots)
    with redirect_stdout(sys.stderr):  # what a user's bot prints must not spoil the results
        tournament.check()
    if all_orders:
        games += -games % (len(bots) * len(tournament.orders))
    archive = Archive(records, tournament) if records else None
    standings = StandingsByOrder(tournament)
    try:
        with redirect_stdout(sys.stderr), csv_files(csv, turns_csv, MORE_COLUMNS) as export:

            def count(outcome: Outcome) -> None:
                standings.add(outcome)
                export(outcome.number, outcome.rows)

            numbers = _resume(archive, games, count) if archive else iter(range(games))
            outcomes = _play(tournament, numbers, min(workers or core_count(), games), scheduler)
            with closing(outcomes), progress_bar(games, standings.games) as advance:
                for outcome in outcomes:
                    if archive:
                        archive.save(outcome)
                    count(outcome)
                    advance()
    except KeyboardInterrupt:
        advice = " Repeat the command to resume." if archive else ""
        print(f"Stopped after {standings.games:,} of {games:,} games.{advice}", file=sys.stderr)
        report(tournament, standings, as_json)
        raise
    report(tournament, standings, as_json)


def _play(
    tournament: Tournament, numbers: Iterator[int], workers: int, scheduler: str | None
) -> Outcomes:
    if scheduler is None:
        return play_locally(tournament, numbers, workers)
    return play_on_cluster(tournament, numbers, scheduler)


def _resume(archive: Archive, games: int, count: Callable[[Outcome], None]) -> Iterator[int]:
    """Count the games on record, and give the numbers of the rest."""
    played = bytearray(games)
    for number in archive.numbers():
        if number < games and (outcome := archive.load(number)):
            count(outcome)
            played[number] = True
    archive.check_code()
    if on_record := played.count(True):
        print(f"Resuming: {on_record:,} games are on record.", file=sys.stderr)
    return (number for number in range(games) if not played[number])
