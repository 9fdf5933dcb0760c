"""`rummikub join`: a bot at anyone's table."""

import asyncio
from contextlib import closing

import click

from rummikub.bots.custom import short_name
from rummikub.cli.common.bot_names import check_bots
from rummikub.cli.remote.connection import stay_connected
from rummikub.cli.remote.link import Link, stored_cookie
from rummikub.cli.remote.player import Player
from rummikub.server.workers.bot_processes import BotProcesses
from rummikub.tables.names import MAX_NAME_LENGTH, read_name


@click.command(epilog="LINK is a table's. BOT is your own, as module:Name, or one of the arena's.")
@click.argument("link")
@click.argument("bot")
@click.option("--name", type=read_name, metavar="TEXT", help="By default, the name of its class.")
@click.option("--matches", type=click.IntRange(1), help="Leave after this many.")
@click.option("--seed", type=int, help="Decides the bot's luck.")
def join(link: str, bot: str, name: str | None, matches: int | None, seed: int | None) -> None:
    """Seat a bot at a table on any server, and play match after match."""
    table = Link.parse(link)
    check_bots([bot])
    with stored_cookie(table, bot) as cookie, closing(BotProcesses([bot])) as bots:
        player = Player(bots, name or short_name(bot)[:MAX_NAME_LENGTH], seed, matches)
        asyncio.run(stay_connected(table, cookie, player))
