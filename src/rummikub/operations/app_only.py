"""The operations that only the app answers."""

from dataclasses import dataclass
from typing import TypedDict

from rummikub.operations.operation import File, Operation
from rummikub.people.preferences import Preferences
from rummikub.tables.messages import NewTable


@dataclass(frozen=True)
class BrowserValues:
    values: Preferences
    """What the pages store for themselves, such as settings."""


@dataclass(frozen=True)
class BackupFile:
    file: bytes


class Restored(TypedDict):
    tables: int
    values: Preferences


DEAL_AHEAD = Operation[NewTable, str]()
"""Stores nothing. The reply is the write that would make the table, as JSON."""
MAKE_BACKUP = Operation[BrowserValues, File]()
RESTORE_BACKUP = Operation[BackupFile, Restored]()
