"""`rummikub rate`: a bot's place on the ladder."""

import json
import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from dataclasses import asdict

import click
from rich import box
from rich.table import Column, Table

from rummikub.arena.rating import DEFAULT_GAMES, Estimate, Placement
from rummikub.arena.tournament import Outcome, Tournament
from rummikub.arena.workers import core_count, local_workers
from rummikub.bots import LADDER_NAMES
from rummikub.cli.common.arena_options import MOST_GAMES, progress_bar, seed_option, workers_option
from rummikub.cli.common.arena_report import tell_forfeits
from rummikub.cli.common.bot_names import check_bots
from rummikub.cli.common.console import console
from rummikub.cli.common.options import json_option
from rummikub.coach.rating import LEVEL_RATINGS


@click.command(epilog="BOT is your own, as module:Name, or one of the arena's.")
@click.argument("bot")
@click.option(
    "--games",
    type=click.IntRange(2, MOST_GAMES),
    default=DEFAULT_GAMES,
    show_default=True,
    help="More make the interval narrower.",
)
@seed_option
@workers_option
@json_option
def rate(bot: str, games: int, seed: int, workers: int | None, as_json: bool) -> None:
    """Place a bot on the ladder of levels, with a 95% interval."""
    check_bots([bot])
    placement = Placement(bot, seed)
    try:
        with (
            redirect_stdout(sys.stderr),
            local_workers(min(workers or core_count(), games)) as play_games,
            progress_bar(games) as advance,
        ):

            def play_and_count(tournament: Tournament, numbers: Iterator[int]) -> Iterator[Outcome]:
                for outcome in play_games(tournament, numbers):
                    advance()
                    yield outcome

            placement.play(games, play_and_count)
    except KeyboardInterrupt:
        print(f"Stopped after {placement.games:,} of {games:,} games.", file=sys.stderr)
        if placement.games:
            _report(placement, as_json)
        raise
    _report(placement, as_json)


def _report(placement: Placement, as_json: bool) -> None:
    estimate, forfeits = placement.estimate(), placement.forfeits
    rivals = {
        level: placement.tallies[level] for level in LADDER_NAMES if level in placement.tallies
    }
    reason = f"Game {min(forfeits) + 1}: {forfeits[min(forfeits)]}" if forfeits else None
    if as_json:
        found = {**asdict(estimate), "level": estimate.level, "beyond": estimate.beyond}
        played = {"games": placement.games, "seed": placement.seed}
        faults = {"forfeits": len(forfeits), "forfeit_reason": reason}
        each = [{"level": level, **asdict(tally)} for level, tally in rivals.items()]
        print(json.dumps({"bot": placement.bot, **found, **played, **faults, "rivals": each}))
    else:
        figures = (Column(title, justify="right") for title in ("Rating", "Games", "Wins"))
        caption = f"Games: {placement.games:,}. Seed: {placement.seed}."
        sheet = Table("Against", *figures, box=box.SIMPLE_HEAD, caption=caption)
        for level, tally in rivals.items():
            wins = f"{tally.wins / tally.games:.0%}"
            sheet.add_row(level, str(LEVEL_RATINGS[level]), f"{tally.games:,}", wins)
        console().print(sheet)
        print(_in_words(placement.bot, estimate))
    tell_forfeits(placement.bot, len(forfeits), reason)


def _in_words(bot: str, estimate: Estimate) -> str:
    low, high = estimate.interval
    figure = f"{estimate.rating} (95% interval: {low} to {high})"
    level = f"{estimate.level} ({LEVEL_RATINGS[estimate.level]})"
    if not estimate.beyond:
        return f"{bot} is rated {figure}. The nearest level is {level}."
    bound = f"least {low}" if estimate.beyond == "above" else f"most {high}"
    return (
        f"{bot} is {estimate.beyond} the ladder, which ends at {level}: it is rated at {bound}.\n"
        f"With no rival of its own strength, {figure} is only an extrapolation."
    )
