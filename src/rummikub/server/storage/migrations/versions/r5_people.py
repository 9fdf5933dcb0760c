"""Names move to a table of their own, players can be joined, and circles know people by id."""

import hashlib
import json
import logging
import re
import secrets
import time
from collections.abc import Callable
from typing import Any

import sqlalchemy as sa
from alembic import op

from rummikub.people.preferences import is_sendable

revision = "5"
down_revision = "4"

_Document = dict[str, Any]
_NO_NAME = "?"
_PLAYER_LINE = re.compile(r"(?m)^(player ([1-9]):).*")


def upgrade() -> None:
    _create_tables()
    _add_columns()
    connection, names = op.get_bind(), _Names()
    _rewrite(connection, "tables", "code", names.take_from_table)
    _rewrite(connection, "preferences", "player", _without_unsendable)
    _strip_records(connection)
    _rewrite(connection, "ledger_entries", "id", _without_winner_of_nothing)
    _rewrite(connection, "circles", "id", lambda circle, _: _with_links(connection, circle))
    _rewrite(
        connection, "games", "id", lambda game, serial: _list_game(connection, names, game, serial)
    )
    names.store(connection)
    _drop_phantom_devices(connection)
    op.execute("INSERT INTO facts VALUES ('derived_is_due', 'yes')")


def _needed(name: str, kind: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False, **options)


def _create_tables() -> None:
    op.drop_table("link_keys")
    op.drop_table("ledger_totals")
    op.create_table(
        "players",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("joined_to", sa.String(64), index=True),
        _needed("is_deleted", sa.Boolean, index=True),
        sa.Column("career", sa.Text),
    )
    op.create_table(
        "names",
        sa.Column("id", sa.String(32), primary_key=True),
        _needed("player", sa.String(64), index=True),
        _needed("name", sa.Text),
        _needed("is_guest", sa.Boolean),
    )
    op.create_table(
        "keys",
        sa.Column("hash", sa.String(64), primary_key=True),
        _needed("player", sa.String(64), index=True),
        sa.Column("expires", sa.BigInteger),
    )
    circle = sa.ForeignKey("circles.id", ondelete="CASCADE")
    op.create_table(
        "ledger_totals",
        sa.Column("circle", sa.String(16), circle, primary_key=True),
        sa.Column("period", sa.String(10), primary_key=True),
        *(sa.Column(name, sa.Integer, primary_key=True) for name in ("rival", "member")),
        *(_needed(name, sa.Integer) for name in ("games", "wins", "points", "losses")),
    )


def _add_columns() -> None:
    def flag(name: str) -> sa.Column[Any]:
        return _needed(name, sa.Boolean, server_default=sa.false())

    def count(name: str, kind: Any = sa.Integer) -> sa.Column[Any]:
        return _needed(name, kind, server_default="0")

    added = {
        "tables": [sa.Column("idle_since", sa.Double)],
        "table_players": [
            flag("is_dropped"),
            sa.Column("news", sa.String(16)),
            count("changed", sa.BigInteger),
            count("seen_game"),
            count("seen_turns"),
        ],
        "games": [sa.Column("identity", sa.String(32), index=True)],
        "game_players": [
            count("seat"),
            count("ended", sa.BigInteger),
            flag("is_unseen"),
            sa.Column("name", sa.String(32)),
        ],
        "devices": [sa.Column("invited", sa.BigInteger), flag("must_forget")],
    }
    for table, columns in added.items():
        for column in columns:
            op.add_column(table, column)
    op.drop_index("ix_table_players_player")
    op.create_index("ix_table_players_player", "table_players", ["player", "is_open", "changed"])
    op.create_index("ix_game_players_ended", "game_players", ["player", "ended", "game"])
    op.create_index("ix_game_players_unseen", "game_players", ["player", "is_unseen"])
    # A dropped table was one that was not open.
    its_table = "FROM tables WHERE tables.code = table_players.code"
    op.execute(f"UPDATE table_players SET changed = (SELECT updated {its_table})")
    op.execute(
        "UPDATE table_players SET is_open = TRUE, is_dropped = TRUE"
        f" WHERE is_seated AND NOT is_open AND (SELECT status {its_table}) <> 'finished'"
    )


def _rewrite(
    connection: sa.Connection, table: str, key: str, change: Callable[[_Document, Any], _Document]
) -> None:
    update = sa.text(f"UPDATE {table} SET document = :document WHERE {key} = :key")
    for value, text in connection.execute(sa.text(f"SELECT {key}, document FROM {table}")).all():
        try:
            document = json.dumps(change(json.loads(text), value))
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            logging.getLogger(__name__).error("A row of %s is damaged: %r", table, type(error))
        else:
            connection.execute(update, {"document": document, "key": value})


class _Names:
    def __init__(self) -> None:
        self._ids: dict[tuple[str, str, bool], str] = {}

    def id_for(self, name: str, player: str | None, is_guest: bool, place: str) -> str:
        """Those who were deleted kept no id, so each `place` at a table counts as one of them."""
        if not player:
            return f"{_NO_NAME}{place}"
        return self._ids.setdefault((player, name, is_guest), secrets.token_hex(8))

    def take_from_table(self, table: _Document, code: str) -> _Document:
        seats = table["seats"]
        owners = [seat["device"] or seat.get("former_player") for seat in seats]
        by_name = {seat["name"]: owner for seat, owner in zip(seats, owners, strict=True)}
        for number, (seat, owner) in enumerate(zip(seats, owners, strict=True)):
            if not seat["level"] or seat.get("has_left"):
                is_guest = owner in owners[:number]
                seat["name"] = self.id_for(seat["name"], owner, is_guest, f"{code}{number}")
        for number, request in enumerate(table.get("requests", ()), 1):
            request["code"] = f"{number:04}"
            if request["seat"] is None:
                request["name"] = self.id_for(request["name"], request["player"], False, code)
        # Their owners were never told of these, so they must be made again.
        table["requests"] = [one for one in table.get("requests", ()) if one["seat"] is None]
        # A notice of a seat that has changed hands bears the name of its new owner.
        for notice in table.get("notices", ()):
            is_own = notice["kind"] in ("left", "removed")
            notice["about"] = notice["player"] if is_own else by_name.get(notice["name"])
            if notice["kind"] == "declined":
                notice["about"] = notice["about"] or notice["player"]
            notice["name"] = self.id_for(notice["name"], notice["about"], True, code)
        return table

    def store(self, connection: sa.Connection) -> None:
        insert = sa.text("INSERT INTO names VALUES (:id, :player, :name, :is_guest)")
        for (player, name, is_guest), name_id in self._ids.items():
            row = {"id": name_id, "player": player, "name": name, "is_guest": is_guest}
            connection.execute(insert, row)


def _without_unsendable(preferences: _Document, _: str) -> _Document:
    return {name: value for name, value in preferences.items() if is_sendable({name: value})}


def _strip_records(connection: sa.Connection) -> None:
    deals = sa.text("SELECT code, game, text FROM record_parts WHERE part = 0")
    update = sa.text("UPDATE record_parts SET text = :t WHERE code = :c AND game = :g AND part = 0")
    for code, game, text in connection.execute(deals).all():
        connection.execute(
            update, {"t": _PLAYER_LINE.sub(r'\1 "Player \2"', text), "c": code, "g": game}
        )


def _without_winner_of_nothing(entry: _Document, _: int) -> _Document:
    was_changed = any(any(one["scores_before"]) for one in entry["corrections"])
    is_as_sent = entry["as_sent"] and not any(entry["as_sent"][len(entry["members"]) :])
    is_corrected_to_zeros = was_changed and not is_as_sent and not any(entry["scores"])
    return entry | {"winners": []} if is_corrected_to_zeros else entry


def _with_links(connection: sa.Connection, circle: _Document) -> _Document:
    admitted = {n["member"]: n["at"] for n in circle["news"] if n["kind"] in ("joined", "given")}
    links = {
        player: {"member": member["id"], "role": "member", "since": admitted.get(member["id"], 0)}
        for member in circle["members"]
        if (player := member.pop("player"))
    }
    held = {link["member"] for link in links.values()}
    played = sa.text(
        "SELECT ledger_entries.document, games.document FROM ledger_entries JOIN games"
        " ON source = code || '-' || CAST(number AS TEXT) WHERE circle = :circle ORDER BY games.id"
    )
    # Guests and former members were known only by name. Their games say who they are.
    named_only: dict[int, set[str | None]] = {}
    for entry, game in connection.execute(played, {"circle": circle["id"]}).all():
        owners = [seat["player"] for seat in json.loads(game)["seats"]]
        for number, member in enumerate(json.loads(entry)["members"]):
            if member not in held and owners[number] and owners[number] not in owners[:number]:
                named_only.setdefault(member, set()).add(owners[number])
    for member, players in named_only.items():
        for player in filter(None, players):
            _link_guest(connection, circle, links, player, member, is_sole=len(players) == 1)
    for member in circle["members"]:
        member["name"] = (
            "" if member["name"] == _NO_NAME and member["id"] not in held else member["name"]
        )
    for number, request in enumerate(circle["requests"], 1):
        request["code"] = f"{number:04}"
    return circle | {"links": links}


def _link_guest(
    connection: sa.Connection,
    circle: _Document,
    links: dict[str, _Document],
    player: str,
    member: int,
    *,
    is_sole: bool,
) -> None:
    if player not in links:
        links[player] = {"member": member, "role": "guest", "since": 0}
        listing = "INSERT INTO circle_players VALUES (:circle, :player) ON CONFLICT DO NOTHING"
        connection.execute(sa.text(listing), {"circle": circle["id"], "player": player})
    elif is_sole:  # a second name of theirs stays apart in the standings, but goes when they do
        circle.setdefault("shared_seats", {})[f"member {member}"] = {
            "member": member,
            "owner": player,
        }


def _list_game(connection: sa.Connection, names: _Names, game: _Document, serial: int) -> _Document:
    code, number, owners = game["code"], game["number"], [s["player"] for s in game["seats"]]
    listing = sa.text(
        "UPDATE game_players SET seat = :seat, ended = :ended"
        " WHERE game = :game AND player = :player"
    )
    for place, seat in enumerate(game["seats"]):
        is_guest = seat["is_guest"] = bool(seat["player"]) and seat["player"] in owners[:place]
        if not seat["level"]:
            seat["name"] = names.id_for(seat["name"], seat["player"], is_guest, f"{code}{place}")
        if seat["player"] and not is_guest:
            row = {"seat": place, "ended": game["ended"], "game": serial, "player": seat["player"]}
            connection.execute(listing, row)
    parts = sa.text("SELECT text FROM record_parts WHERE code = :code AND game = :n ORDER BY part")
    record = "\n".join([*connection.scalars(parts, {"code": code, "n": number}), "end", ""])
    identity = hashlib.sha256(record.encode()).hexdigest()[:32]
    connection.execute(
        sa.text("UPDATE games SET identity = :i WHERE id = :id"), {"i": identity, "id": serial}
    )
    return game | _corrections(connection, code, number)


def _corrections(connection: sa.Connection, code: str, number: int) -> _Document:
    """What its circle's ledger says of a game, which its players' own records did not follow."""
    table = connection.scalar(sa.text("SELECT document FROM tables WHERE code = :c"), {"c": code})
    query = sa.text(
        "SELECT document FROM ledger_entries WHERE circle = :circle AND source = :source"
    )
    key = {"circle": json.loads(table).get("circle") or "", "source": f"{code}-{number}"}
    entry = json.loads(connection.scalar(query, key) or "null")
    if not (entry and entry["corrections"]):
        return {}
    if entry["is_struck"]:
        return {"scores": [], "winners": [], "is_void": True}
    return {"scores": entry["scores"], "winners": entry["winners"]}


def _drop_phantom_devices(connection: sa.Connection) -> None:
    """Linking an unlinked device listed its made-up player as a device too, never seen."""
    has_real_one = "player IN (SELECT player FROM devices WHERE seen > 0)"
    connection.execute(sa.text(f"DELETE FROM devices WHERE seen = 0 AND {has_real_one}"))
    # What is left at 0 was unlinked or deleted and has not been back, so it still has the old name.
    unlinked = sa.text("UPDATE devices SET seen = :now, must_forget = TRUE WHERE seen = 0")
    connection.execute(unlinked, {"now": int(time.time())})
