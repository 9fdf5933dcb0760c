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
    false,
)

metadata = MetaData()


def _code() -> Column[str]:
    return Column("code", ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


def _circle() -> Column[str]:
    return Column("circle", ForeignKey("circles.id", ondelete="CASCADE"), primary_key=True)


def _flag(name: str) -> Column[bool]:
    return Column(name, Boolean, nullable=False, server_default=false())


def _count(name: str, kind: type[Integer] = Integer) -> Column[int]:
    return Column(name, kind, nullable=False, server_default="0")


# An id that has been joined to another stays wherever it is stored, and `joined_to` is the
# current one. A deleted player's row stays too, so that no late write brings their name back.
players = Table(
    "players",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("joined_to", String(64), index=True),
    Column("is_deleted", Boolean, nullable=False, index=True),
    Column("career", Text),
)

# Each name that a player, or a guest on their device, has played under. Apart from their own
# preferences, only a circle's or an event's document holds a name too. `player` may be a circle's
# id, or the placeholder of an entrant who has no device.
names = Table(
    "names",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("is_guest", Boolean, nullable=False),
)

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
    Column("keeper", BigInteger),  # on PostgreSQL, its owner: the process that last claimed it
    Column("idle_since", Double),  # by `ServedTime`; any write clears it
    _flag("is_among_strangers"),
)

# Everyone whom a table's document names. `is_open` puts it on their home page.
table_players = Table(
    "table_players",
    metadata,
    _code(),
    Column("player", String(64), primary_key=True),
    Column("is_seated", Boolean, nullable=False),
    Column("is_open", Boolean, nullable=False),
    _flag("is_dropped"),
    Column("news", String(16)),
    _count("changed", BigInteger),
    _count("seen_game"),
    _count("seen_turns"),
    Index("ix_table_players_player", "player", "is_open", "changed"),
)

# Game records, less their names and closing line. Part 0 is the deal, and part N the Nth turn.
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
    Column("identity", String(32), index=True),
    Index("ix_games_code", "code", "number", unique=True),
)

game_players = Table(
    "game_players",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("game", ForeignKey("games.id", ondelete="CASCADE"), primary_key=True, index=True),
    Column("is_dropped", Boolean, nullable=False),
    _count("seat"),
    _count("ended", BigInteger),
    _flag("is_unseen"),
    Column("name", String(32)),  # the id of their own, if they brought the game in from a download
    Index("ix_game_players_ended", "player", "ended", "game"),
    Index("ix_game_players_unseen", "player", "is_unseen"),
)

# A device with no row is the player whose id is the device's hash. So a row is never deleted:
# the device could then turn back into a player from whom it has been unlinked.
devices = Table(
    "devices",
    metadata,
    Column("device", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("label", String(64), nullable=False),
    Column("seen", BigInteger, nullable=False),
    Column("invited", BigInteger),  # when the host's invitation brought it in
    _flag("must_forget"),
)

# One that `expires` is the host's invitation, and works once.
keys = Table(
    "keys",
    metadata,
    Column("hash", String(64), primary_key=True),
    Column("player", String(64), nullable=False, index=True),
    Column("expires", BigInteger),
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

# A row for each socket that is waiting to find a game, which its process keeps renewing.
queue = Table(
    "queue",
    metadata,
    Column("id", String(32), primary_key=True),
    Column("player", String(64), nullable=False),
    *(Column(name, Double, nullable=False) for name in ("rating", "since", "heard")),
    Column("shows_name", Boolean, nullable=False),
    Column("accepts_computers", Boolean, nullable=False),
)

# Both players' ids are current. `name` is the id of the name under which they met.
avoidances = Table(
    "avoidances",
    metadata,
    Column("player", String(64), primary_key=True),
    Column("name", String(32), primary_key=True),
    Column("avoided", String(64), nullable=False, index=True),
)

circles = Table(
    "circles",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("document", Text, nullable=False),
)

# Everyone whom a circle's document names: members, guests and those who have asked for a place.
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

# A period is "all", a month such as "2026-12" or an evening.
ledger_totals = Table(
    "ledger_totals",
    metadata,
    _circle(),
    Column("period", String(10), primary_key=True),
    Column("rival", Integer, primary_key=True),
    Column("member", Integer, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("games", "wins", "points", "losses")),
)

# `circle` may have gone since. `listed` is its line in a list, so that a list reads no document.
events = Table(
    "events",
    metadata,
    Column("id", String(16), primary_key=True),
    Column("circle", String(16), index=True),
    Column("created", BigInteger, nullable=False),
    Column("listed", Text, nullable=False),
    Column("document", Text, nullable=False),
)

# Its organiser, their assistants, and those who have a name in it or have asked for one.
event_players = Table(
    "event_players",
    metadata,
    Column("event", ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Column("player", String(64), primary_key=True, index=True),
)

# The server's own values, such as its key for signing pushes.
server_metadata = Table(
    "facts",
    metadata,
    Column("name", String(32), primary_key=True),
    Column("value", Text, nullable=False),
)
