"""Typed tiles, positions and records: each is refused with its own error, or survives writing."""

from rummikub import (
    NotationError,
    Position,
    Record,
    RecordError,
    RummikubError,
    format_table,
    format_tiles,
    parse_table,
    parse_tiles,
)
from rummikub.core.notation import MAX_TEXT_LENGTH

LONGEST_MESSAGE = 1000


def check_tiles(data):
    text = data.decode(errors="surrogateescape")  # as Python reads a command's arguments
    _check(parse_tiles, format_tiles, text, NotationError)
    _check(parse_table, format_table, text, NotationError)


def check_position(data):
    _check(Position.parse, str, data.decode(errors="surrogateescape"), RummikubError)


def check_record(data):
    _check(Record.parse, str, data, RecordError)


def _check(parse, write, given, error_type):
    try:
        value = parse(given)
    except error_type as error:
        message = str(error)
    else:
        written = write(value)
        # A few ranges can stand for more tiles than may be written out.
        assert len(written) > MAX_TEXT_LENGTH or parse(written) == value
        return
    assert message.isprintable()
    assert 10 < len(message) < LONGEST_MESSAGE
