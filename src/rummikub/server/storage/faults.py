"""The errors for a database that fails."""

from sqlalchemy.exc import DBAPIError

from rummikub.core.errors import RummikubError


class DatabaseInUseError(RummikubError):
    def __init__(self, name: object) -> None:
        super().__init__(f"Another rummikub server is using {name}. Stop it, or give another --db.")


def cause_of(error: BaseException) -> str:
    """Only the first line, since PostgreSQL goes on to quote the row."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    return str(cause).partition("\n")[0] or type(cause).__name__
