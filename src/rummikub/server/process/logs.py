"""The server's log. An error from anywhere may quote a rack or a secret, so both are struck out."""

import asyncio
import logging
import re

_TILE = r"\b(?:[kbor]|(?:black|blue|orange|red) )(?:1[0-3]|[1-9])\b|\bj\b"
_SECRET = r"(?<![\w-])(?=[\w-]*[0-9A-Z])[\w-]{32,}"
"""A cookie, a key or a player's id, but not a long name from the code."""
_PRIVATE = re.compile(f"{_TILE}|{_SECRET}")


class RedactingFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _PRIVATE.sub("?", super().format(record))


def _is_not_a_cancellation(record: logging.LogRecord) -> bool:
    """A stop cancels the requests that outlast it, and uvicorn would report each as a crash."""
    return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)


def start_logging() -> None:
    logging.getLogger("uvicorn.error").addFilter(_is_not_a_cancellation)
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(handlers=[handler])
    logging.getLogger("rummikub").setLevel(logging.INFO)
