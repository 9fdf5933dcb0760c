"""`rummikub backup`: all that a server keeps, as one file."""

from pathlib import Path

import click

from rummikub.cli.common.options import database_option
from rummikub.server.storage.backup import back_up
from rummikub.server.storage.database import database_url


@click.command
@click.argument("file", type=Path)
@database_option
def backup(file: Path, db: str | None) -> None:
    """Copy the server's database to a new FILE. The server may be running."""
    count = back_up(database_url(db), file)
    print(f"Backed up {count:,} {'table' if count == 1 else 'tables'} to {file}.")
