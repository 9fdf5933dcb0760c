"""The database's tables as they are now. A change here needs a migration."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
)

metadata = MetaData()


def _code() -> Column[str]:
    return Column("code", ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


def _circle() -> Column[str]:
    return Column("circle", ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("code", String(16), primary_key=True),
    Column("document", Text, nullable=False),
    Column("status", String(16), nullable=False),
    Column("turn", Integer),
    Column("has_result", Boolean, nullable=False),  # or is played over days: never cleared away
    Column("updated", BigInteger, nullable=False),
    Column("revision", Integer, nullable=False, server_default="0"),
    Column("due", Double, index=True),
    Column("open_in_circle", String(16), index=True),
    Column("keeper", BigInteger),  # on PostgreSQL, the process that last claimed it
)

# Everyone whom a table's document names. `is_open` puts it on their home page.
table_players = Table(
    "table_players",
    metadata,
    _code(),
    Column("player", String(64), primary_key=True),
    Column("is_seated", Boolean, nullable=False),
    Column("is_open", Boolean, nullable=False),
    Index("ix_table_players_player", "player", "is_open"),
)

# Game records, less their closing line. Part 0 is the deal, and part N the Nth turn.
record_parts = Table(
    "record_parts",
    metadata,
    _code(),
    Column("game", Integer, primary_key=True),
    Column("part", Integer, primary_key=True),
    Column("text", Text, nullable=False),
)

# Ended games, with ids in the order that they ended.
games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("code", ForeignKey("tables.code", ondelete="CASCADE"), nullable=False),
    Column("number", Integer, nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_games_code", "code", "number", unique=True),
)

game_players = Table(
    "game_players",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("is_dropped", Boolean, nullable=False),
)

# A device with no row is the player whose id is its own hash. So a row is never deleted: that
# could hand the device a player whom it has been unlinked from.
devices = Table(
    "devices",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("label", String(64), nullable=False),
    Column("seen", BigInteger, nullable=False),
)

link_keys = Table(
    "link_keys",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("key", String(64), nullable=False, index=True),
    Column("expires", BigInteger, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("document", Text, nullable=False),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("endpoint", Text, nullable=False, index=True),
    Column("document", Text, nullable=False),
)

circles = Table(
    "circles",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("document", Text, nullable=False),
)

# Everyone whom a circle's document names: its members, and those who have asked for a place.
circle_players = Table(
    "circle_players",
    metadata,
    _circle(),
    Column("player", String(64), primary_key=True, index=True),
)

# `source` names a table's game or a sheet's, so that none is entered twice.
ledger_entries = Table(
    "ledger_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("circle", ForeignKey("circles.id", ondelete="CASCADE"), nullable=False),
    Column("source", String(64), nullable=False),
    Column("evening", String(10), nullable=False),
    Column("document", Text, nullable=False),
    Index("ix_ledger_entries_source", "circle", "source", unique=True),
    Index("ix_ledger_entries_evening", "circle", "evening", "id"),
)

# A period is "all", a month such as "2026-12" or an evening; `length` tells those apart.
ledger_totals = Table(
    "ledger_totals",
    metadata,
    _circle(),
    Column("length", Integer, primary_key=True),
    Column("period", String(10), primary_key=True),
    Column("document", Text, nullable=False),
)

# What the server keeps of itself, such as its key for signing pushes.
facts = Table(
    "facts",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
