"""Whether typed tiles are refused, and with what."""

import pytest

from rummikub import NotationError, parse_tiles


def is_readable(text):
    try:
        parse_tiles(text)
    except NotationError:
        return False
    return True


def refusal_of(text, parse=parse_tiles):
    with pytest.raises(NotationError) as refusal:
        parse(text)
    return refusal.value
