"""A circle's entries, and their totals for each evening, each month and all time."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import (
    Connection,
    Row,
    Select,
    bindparam,
    delete,
    func,
    insert,
    select,
    tuple_,
    update,
)

from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import ALL_TIME, Entry
from rummikub.people.circles.totals import (
    EVERYONE,
    Total,
    Totals,
    by_current_member,
    changes_to_totals,
)
from rummikub.server.storage.changes import note
from rummikub.server.storage.rows import insert_into
from rummikub.server.storage.schema import ledger_entries, ledger_totals

_ENTRY = TypeAdapter(Entry)
_IN_ORDER = (ledger_entries.c.evening, ledger_entries.c.id)
_AT_A_TIME = 200

Changes = Mapping[str, tuple[Entry | None, Entry | None]]
"""By source, what the ledger has and what it is to have."""


def read(connection: Connection, circle: str, source: str) -> Entry | None:
    query = select(ledger_entries).filter_by(circle=circle, source=source)
    return next((entry for _, entry in _read(connection, query)), None)


def sheet_source(key: str, number: int) -> str:
    return f"sheet-{key}-{number}"


def read_sheet(connection: Connection, circle: str, key: str) -> list[Entry]:
    """Its games, in the order in which they were first sent."""
    entries: list[Entry] = []
    for size in (min(8**power, _AT_A_TIME) for power in count(1)):
        sources = [sheet_source(key, len(entries) + step) for step in range(size)]
        query = select(ledger_entries).filter_by(circle=circle)
        found = dict(_read(connection, query.where(ledger_entries.c.source.in_(sources))))
        entries += (found[source] for source in sources[: len(found)])
        if len(found) < size:
            break
    return entries


def write(connection: Connection, circle: str, changes: Changes) -> None:
    is_it = (ledger_entries.c.circle == circle) & (ledger_entries.c.source == bindparam("of"))
    new, changed = [], []
    for source, (before, after) in changes.items():
        if before and after:
            changed.append(_row(after) | {"of": source})
        elif after:
            new.append(_row(after) | {"circle": circle, "source": source})
        else:
            connection.execute(delete(ledger_entries).where(is_it), {"of": source})
    if new:
        connection.execute(insert(ledger_entries), new)
    if changed:
        connection.execute(update(ledger_entries).where(is_it), changed)
    note(connection, f"circle-{circle}")
    removed = [before for before, _ in changes.values() if before]
    add_to_totals(connection, circle, removed, [after for _, after in changes.values() if after])


def add_to_totals(
    connection: Connection, circle: str, removed: Iterable[Entry], added: Iterable[Entry]
) -> None:
    rows = [
        {"circle": circle, "period": period, "member": member, "rival": rival, **total._asdict()}
        for period, totals in changes_to_totals(removed, added).items()
        for (member, rival), total in totals.items()
        if any(total)
    ]
    if rows:
        statement = insert_into(connection, ledger_totals)
        sums = {name: ledger_totals.c[name] + statement.excluded[name] for name in Total._fields}
        key = ledger_totals.primary_key
        connection.execute(statement.on_conflict_do_update(index_elements=key, set_=sums), rows)


def entries_after(
    connection: Connection, circle: str, after: tuple[str, int]
) -> tuple[list[Entry], tuple[str, int]]:
    """The next few, oldest first, and what the rest come after."""
    query = select(ledger_entries).filter_by(circle=circle).where(tuple_(*_IN_ORDER) > after)
    rows = connection.execute(query.order_by(*_IN_ORDER).limit(_AT_A_TIME)).all()
    entries = [_ENTRY.validate_json(row.document) for row in rows]
    return entries, (rows[-1].evening, rows[-1].id) if rows else after


def latest_entries(
    connection: Connection, circle: str, within: str, skip: int, count: int
) -> list[tuple[str, Entry]]:
    """With their sources. `within` is a month, an evening, or "" for any."""
    query = select(ledger_entries).filter_by(circle=circle)
    query = query.where(ledger_entries.c.evening.between(*_evenings(within)))
    query = query.order_by(*(column.desc() for column in _IN_ORDER))
    return list(_read(connection, query.offset(skip).limit(count)))


def totals_for(
    connection: Connection, circle: Circle, period: str, rivals: Iterable[int] | None
) -> Totals:
    """Against these `rivals` alone, if any are given."""
    query = select(ledger_totals).filter_by(circle=circle.id, period=period)
    if rivals is not None:
        wanted = set(rivals)
        stored = [EVERYONE] * (EVERYONE in wanted)
        stored += [one.id for one in circle.members if circle.current(one.id) in wanted]
        query = query.where(ledger_totals.c.rival.in_(stored))
    return _totals(circle, connection.execute(query))


def have_met(connection: Connection, circle: Circle, one: int, other: int) -> bool:
    return totals_for(connection, circle, ALL_TIME, [other]).get((one, other), Total()).games > 0


def own_totals(connection: Connection, circle: Circle, periods: list[str]) -> list[Totals]:
    """The members' totals for each period, without those against rivals."""
    query = select(ledger_totals).filter_by(circle=circle.id, rival=EVERYONE)
    rows = connection.execute(query.where(ledger_totals.c.period.in_(periods))).all()
    return [_totals(circle, (row for row in rows if row.period == one)) for one in periods]


def latest_evenings(connection: Connection, circle: str, within: str, count: int) -> list[str]:
    evening = ledger_entries.c.evening
    query = select(evening).filter_by(circle=circle).where(evening.between(*_evenings(within)))
    return list(connection.scalars(query.distinct().order_by(evening.desc()).limit(count)))


def neighbours(connection: Connection, circle: str, period: str) -> list[str | None]:
    """The nearest earlier and later month or evening in which anyone played."""
    evening, (first, last) = ledger_entries.c.evening, _evenings(period)
    in_circle = ledger_entries.c.circle == circle
    earlier = connection.scalar(select(func.max(evening)).where(in_circle, evening < first))
    later = connection.scalar(select(func.min(evening)).where(in_circle, evening > last))
    return [one and one[: len(period)] for one in (earlier, later)]


def _totals(circle: Circle, rows: Iterable[Row[Any]]) -> Totals:
    totals = (((r.member, r.rival), Total(r.games, r.wins, r.points, r.losses)) for r in rows)
    return by_current_member(circle, totals)


def _row(entry: Entry) -> dict[str, str]:
    return {"evening": entry.evening, "document": _ENTRY.dump_json(entry).decode()}


def _evenings(within: str) -> tuple[str, str]:
    first, last = "0000-00-00", "9999-99-99"
    return within + first[len(within) :], within + last[len(within) :]


def _read(connection: Connection, query: Select[Any]) -> Iterator[tuple[str, Entry]]:
    for row in connection.execute(query):
        yield row.source, _ENTRY.validate_json(row.document)
