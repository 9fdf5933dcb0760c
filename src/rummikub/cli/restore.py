"""`rummikub restore`: a backup, in the place of what a server keeps."""

import time
from pathlib import Path

import click

from rummikub.cli.common.options import database_option
from rummikub.server.storage import backup
from rummikub.server.storage.database import database_url, file_beside


@click.command
@click.argument("file", type=Path)
@database_option
def restore(file: Path, db: str | None) -> None:
    """Replace the server's database with the backup in FILE. Stop every server first.

    What it held until now is saved as a backup too.
    """
    database = database_url(db)
    suffix = time.strftime(".replaced-%Y%m%d-%H%M%S")
    replaced = file_beside(database, suffix) or Path(f"{file}{suffix}")
    count, was_used, was_damaged = backup.restore(file, database, replaced)
    print(f"Restored {count:,} {'table' if count == 1 else 'tables'} from {file}.")
    if was_damaged:
        print(f"The database was damaged. It has been set aside as {replaced}.")
    elif was_used:
        print(f"What the database held before is in {replaced}.")
