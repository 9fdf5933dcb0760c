"""The key that makes any device a player. It is made to be written down and typed."""

import re
import secrets
import unicodedata

from rummikub.tables.registry import CODE_LETTERS
from rummikub.tables.tokens import hashed

_GROUPS = 6
_GROUP_LENGTH = 4
"""24 letters of 20 kinds are over 100 bits, so the hash needs no salt and no stretching."""


def new_key() -> str:
    groups = ([secrets.choice(CODE_LETTERS) for _ in range(_GROUP_LENGTH)] for _ in range(_GROUPS))
    return "-".join(map("".join, groups))


def key_hash(typed: str) -> str:
    """The same in any case, and whatever stands between its letters."""
    return hashed(re.sub("[^A-Z]", "", unicodedata.normalize("NFKC", typed).upper()))
