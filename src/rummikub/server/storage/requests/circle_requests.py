"""The transaction for each thing that a circle's pages ask. The rules are in `people/circles/`."""

import time
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import fields, replace
from functools import partial

from sqlalchemy import Connection

from rummikub.core.match import ResultJson
from rummikub.people.circles import commands, sheets, views
from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import ALL_TIME, Correcting, Entry, correct, game_as_corrected
from rummikub.people.circles.totals import (
    EVERYONE,
    Totals,
    by_current_member,
    head_to_head,
    running_points,
    standings,
    totals_of,
)
from rummikub.people.games import PAGE_LENGTH
from rummikub.server.storage.games import circles, event_games, history, ledger, lists, results
from rummikub.server.storage.people.players import Person
from rummikub.tables.errors import RefusedError, require

_STEPS_CHARTED = 30
_MOST_ALL_PAIRED = 16
"""With more players than this in a period, head to head shows only the asker's own pairs."""
_BEYOND_THE_LAST = {"month": "9999-99", "evening": "9999-99-99"}


def make(connection: Connection, person: Person, empty: Circle, name: str) -> None:
    circle = deepcopy(empty)  # the transaction may be tried again
    circle.join(person.id, name, _now())
    circles.save(connection, circle)


def show(connection: Connection, person: Person, circle_id: str, date: float) -> views.CircleJson:
    circle = circles.load_for(connection, person, circle_id)
    tables = lists.circle_tables(connection, person, circle_id, date)
    return views.for_member(circle, person.id, _now(), tables)


def show_invitation(
    connection: Connection, person: Person, circle_id: str, key: str
) -> views.CircleInvitationJson:
    circle = circles.load(connection, circle_id)
    if not views.membership(circle, person.id):
        commands.require_key(circle, key)
    return views.for_invited(circle, person.id, _now(), has_link=circle.has_key(key))


def carry_out(
    connection: Connection, person: Person, circle_id: str, command: commands.Command
) -> Circle:
    circle = circles.load(connection, circle_id)
    have_met = partial(ledger.have_met, connection, circle)
    commands.carry_out(circle, person.id, command, _now(), have_met)
    circles.save(connection, circle)
    return circle


def show_ledger(
    connection: Connection, person: Person, circle_id: str, period: str, skip: int
) -> views.LedgerPageJson:
    circle = circles.load_for(connection, person, circle_id)
    if beyond := _BEYOND_THE_LAST.get(period):
        period = ledger.neighbours(connection, circle_id, beyond)[0] or ALL_TIME
    within = "" if period == ALL_TIME else period
    totals = ledger.totals_for(connection, circle, period, [EVERYONE])
    rivals = None if len(totals) <= _MOST_ALL_PAIRED else [circle.member(person.id).id]
    entries = ledger.latest_entries(connection, circle_id, within, skip, PAGE_LENGTH + 1)
    earlier, later = ledger.neighbours(connection, circle_id, period) if within else (None, None)
    events = event_games.in_charge(connection, circle, (entry for _, entry in entries))
    return {
        "period": period,
        "earlier": earlier,
        "later": later,
        "standings": standings(totals),
        "head_to_head": head_to_head(ledger.totals_for(connection, circle, period, rivals)),
        "chart": _chart(connection, circle, within, totals),
        "entries": [
            _as_row(source, entry.with_current_members(circle), events)
            for source, entry in entries[:PAGE_LENGTH]
        ],
        "has_more": len(entries) > PAGE_LENGTH,
    }


def sheet_members(
    connection: Connection, person: Person, circle_id: str, key: str
) -> Sequence[int]:
    circle = circles.load_for(connection, person, circle_id)
    return sheets.members_as_sent(circle, ledger.read_sheet(connection, circle_id, key))


def enter_sheet(
    connection: Connection,
    person: Person,
    circle_id: str,
    sent: sheets.SentSheet,
    scored: list[ResultJson],
) -> None:
    circle = circles.load_for(connection, person, circle_id)
    stored = ledger.read_sheet(connection, circle_id, sent.key)
    entries = sheets.enter_sheet(circle, person.id, sent, scored, stored, _now())
    circles.save(connection, circle)
    before = dict(enumerate(stored))
    changes = {ledger.sheet_source(sent.key, n): (before.get(n), e) for n, e in entries.items()}
    ledger.write(connection, circle_id, changes)


def correct_entry(
    connection: Connection, person: Person, circle_id: str, source: str, wanted: Correcting
) -> None:
    """A game that was played at a table changes in its players' own records too."""
    circle = circles.load_for(connection, person, circle_id)
    if not (before := ledger.read(connection, circle_id, source)):
        raise RefusedError("no_game")
    require(not event_games.in_charge(connection, circle, [before]), "from_event")
    after = correct(circle, person.id, before, wanted, _now())
    circles.save(connection, circle)
    ledger.write(connection, circle_id, {source: (before, after)})
    if after.table and (stored := history.find(connection, *after.table)):
        for member in set(after.members) - set(before.members):
            circles.store_member_name(connection, circle, member)
        game = game_as_corrected(circle, history.read(stored), before, after)
        results.revise(connection, stored, game)


def _as_row(source: str, entry: Entry, events: set[str]) -> views.LedgerRow:
    entry = entry if entry.event in events else replace(entry, event=None)
    return views.LedgerRow(*(getattr(entry, one.name) for one in fields(entry)), source=source)


def _chart(
    connection: Connection, circle: Circle, within: str, totals: Totals
) -> views.LedgerChartJson:
    evenings = ledger.latest_evenings(connection, circle.id, within, _STEPS_CHARTED)
    if is_by_game := len(evenings) == 1:
        games = ledger.latest_entries(connection, circle.id, within, 0, _STEPS_CHARTED)
        steps = [by_current_member(circle, totals_of(e)) for _, e in games if not e.is_struck]
    else:
        steps = ledger.own_totals(connection, circle, evenings)
    return {"by_game": is_by_game, "lines": running_points(totals, steps)}


def _now() -> int:
    return int(time.time())
