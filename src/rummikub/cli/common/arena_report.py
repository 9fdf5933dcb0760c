"""What `rummikub arena` prints."""

import json
import sys
from dataclasses import asdict

from rich import box
from rich.table import Column, Table

from rummikub.arena.standings import Standing, Standings, StandingsByOrder
from rummikub.arena.tournament import Tournament, possible_orders
from rummikub.cli.common.console import console, printable

_Orders = dict[tuple[str, ...], Standings]


def report(tournament: Tournament, standings: StandingsByOrder, as_json: bool) -> None:
    rows = standings.table()
    orders = {
        tuple(tournament.names[entrant] for entrant in order): of_order
        for order, of_order in standings.orders.items()
        if of_order.games
    }
    if as_json:
        each = [{"order": names, **_as_json(of_order)} for names, of_order in orders.items()]
        print(json.dumps({**_as_json(standings), "seed": tournament.seed, "orders": each}))
    elif rows:
        out = console()
        out.print(_sheet(rows, f"Games: {standings.games:,}. Seed: {tournament.seed}."))
        if len(tournament.orders) > 1:
            out.print(_sheet_of_orders(tournament.names, orders))
        else:
            out.print(_order_in_words(tournament.names), soft_wrap=True)
    for row in rows:
        tell_forfeits(row.name, row.forfeits, row.forfeit_reason)


def tell_forfeits(name: str, count: int, first_reason: str | None) -> None:
    if count:
        notice = f"{name} forfeited {count:,} of the games. {first_reason}"
        print(printable(notice), file=sys.stderr)


def _as_json(standings: Standings) -> dict[str, object]:
    return {"games": standings.games, "bots": [*map(asdict, standings.table())]}


def _order_in_words(names: tuple[str, ...]) -> str:
    order, count = printable(", ".join(names)), len(possible_orders(names))
    others = f" It is one of {count}, and --all-orders plays them all." if count > 1 else ""
    return f"Order of play: {order}.{others}"


def _sheet(rows: list[Standing], caption: str) -> Table:
    sheet = _empty_sheet("Bot", ("Wins", "95% interval", "Mean points", "95% interval"), caption)
    for row in rows:
        sheet.add_row(
            printable(row.name),
            *_wins(row),
            f"{row.mean_points:+.1f}",
            "{:+.1f} to {:+.1f}".format(*row.points_interval) if row.points_interval else "",
        )
    return sheet


def _sheet_of_orders(names: tuple[str, ...], orders: _Orders) -> Table:
    caption = f"The wins of {printable(names[0])} in each order."
    sheet = _empty_sheet("Order of play", ("Games", "Wins", "95% interval"), caption)
    for order, standings in orders.items():
        first = standings.table()[0]
        sheet.add_row(printable(", ".join(order)), f"{standings.games:,}", *_wins(first))
    return sheet


def _empty_sheet(subject: str, titles: tuple[str, ...], caption: str) -> Table:
    figures = (Column(title, justify="right", no_wrap=True) for title in titles)
    return Table(Column(subject, overflow="fold"), *figures, box=box.SIMPLE_HEAD, caption=caption)


def _wins(row: Standing) -> tuple[str, str]:
    return f"{row.win_rate:.1%}", "{:.1%} to {:.1%}".format(*row.interval)
