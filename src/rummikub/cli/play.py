"""`rummikub play`: a match in the terminal."""

import asyncio
from contextlib import closing
from pathlib import Path

import click

from rummikub.bots import DEFAULT_LEVEL, LEVELS
from rummikub.bots.custom import is_custom
from rummikub.cli.common.bot_names import bot_seconds_option, check_bots
from rummikub.cli.common.console import console
from rummikub.cli.common.options import rule_option
from rummikub.cli.terminal import saves
from rummikub.cli.terminal.keyboard import open_keyboard
from rummikub.cli.terminal.saves import SavedMatch
from rummikub.cli.terminal.screen import Screen
from rummikub.cli.terminal.seats import seats_for
from rummikub.cli.terminal.session import Session
from rummikub.core.errors import RummikubError
from rummikub.core.rules import parse_options
from rummikub.server.workers.bot_processes import BotProcesses
from rummikub.tables.runtime import Time
from rummikub.tables.settings import Settings
from rummikub.tables.state import TableState

_PLAYERS_HELP = (
    "List the PLAYERS in seat order: a person's name, your own bot as module:Name, or a level"
    f" ({', '.join(LEVELS)}). By default, you and two computers."
)


@click.command(epilog=_PLAYERS_HELP)
@click.argument("players", nargs=-1)
@click.option("--rounds", type=click.IntRange(1), help="Play this many rounds, not a single game.")
@rule_option
@click.option("--resume", is_flag=True, help="Go on with the last unfinished match.")
@click.option(
    "--save",
    type=click.Path(path_type=Path),
    metavar="FOLDER",
    help="Keep the match in this folder.",
)
@click.option("--watch", is_flag=True, help="Let computers play alone.")
@click.option("--seed", type=int, help="Deal the same tiles every time.")
@bot_seconds_option
def play(
    players: tuple[str, ...],
    rounds: int | None,
    rule: tuple[str, ...],
    resume: bool,
    save: Path | None,
    watch: bool,
    seed: int | None,
    bot_seconds: int,
) -> None:
    """Play in the terminal. There is no clock unless you add --rule turn_seconds=60."""
    words = [player.strip() for player in players]
    bots = [word for word in words if is_custom(word)]
    if resume:
        if words != bots or rounds or rule or watch or seed is not None:
            raise RummikubError("A resumed match keeps its players and rules. Give only --resume.")
        saved, new_table = SavedMatch.found_in(save or saves.latest_folder()), None
    else:
        saved = SavedMatch(save or saves.new_folder(), seed)
        settings = Settings(rounds, parse_options(["turn_seconds=none", *rule]))
        seats = seats_for(players, watch=watch)
        new_table = TableState("", seats, settings).with_new_game(saved.deal)
    check_bots(bots)
    with saves.claimed(saved.folder), closing(BotProcesses(bots, bot_seconds)) as processes:
        is_unfinished = asyncio.run(_play(saved, new_table, processes))
    if is_unfinished:
        more = [*processes.levels, *([f'--save "{save}"'] if save else [])]
        print("\nThe match is saved. To go on: rummikub play --resume", *more)


async def _play(saved: SavedMatch, new_table: TableState | None, bots: BotProcesses) -> bool:
    if new_table:
        await saved.save(new_table, None)
    state = await saved.load()
    seated = {seat.level: None for seat in state.seats if is_custom(seat.level)}
    if strangers := [level for level in bots.levels if level not in seated]:
        raise RummikubError(f"{strangers[0]} has no seat in that match.")
    for level in seated:
        if level not in bots.levels:
            print(
                f"{DEFAULT_LEVEL} plays for {level}, since a saved match cannot load code. "
                "To have it play, name it after --resume."
            )
    screen = Screen(console(), state.seats)
    return await Session(state, saved, screen, open_keyboard(), Time(), bots).run()
