"""Writing a game's result: to the history, its players' careers and its circle's ledger."""

import json
import time
from dataclasses import replace
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from rummikub.people.circles.booking import as_booked
from rummikub.people.circles.ledger import entry_for
from rummikub.people.games import EndedGame, ended_game, game_just_ended, identity_of, to_stored
from rummikub.people.ratings import with_seat_ratings
from rummikub.server.storage.games import circles, history, ledger, records
from rummikub.server.storage.people import careers, names, players
from rummikub.server.storage.people.players import Person
from rummikub.server.storage.schema import game_players, games
from rummikub.tables.identities import ids_in, with_ids
from rummikub.tables.state import TableState


def enter(connection: Connection, state: TableState) -> None:
    """The game that has just ended at this table."""
    circle = circles.find(connection, state.circle) if state.circle else None
    state = names.as_stored(connection, state)
    game, seats = _with_players_locked(connection, game_just_ended(state, int(time.time())))
    if game.is_among_strangers and game.scores:
        before = {n: careers.read(connection, p).stranger_ratings.rating for p, n in seats.items()}
        game = with_seat_ratings(game, before)
    serial = add(connection, game, records.read(connection, game.code, game.number) or "")
    for player, seat in seats.items():
        credit(connection, serial, game, player, seat, is_unseen=bool(state.settings.days_per_turn))
    if circle and game.scores:
        state = with_ids(state, players.current_ids(connection, ids_in(state)))
        game = as_booked(circle, game, [seat.first for seat in state.seats])
        entry = entry_for(circle, game, *names.of_games(connection, [game]))
        circles.save(connection, circle)
        ledger.write(connection, circle.id, {game.key: (None, entry)})


def void(connection: Connection, state: TableState) -> None:
    """The table's void games lose their results, and pass to whoever has taken their seat back."""
    circle = circles.find(connection, state.circle) if state.circle else None
    state = names.as_stored(connection, state)
    notice = next(one for one in reversed(state.notices) if one.kind == "taken_back")
    stranger, owner = notice.player, notice.about
    own = next(seat for seat in ended_game(state, 0).seats if seat.player == owner)
    for stored in filter(None, (history.find(connection, state.code, n) for n in state.void_games)):
        game = history.read(stored).voided()
        seats = (own if seat.player and seat.player == stranger else seat for seat in game.seats)
        revise(connection, stored, replace(game, seats=tuple(seats)))
        if circle and (entry := ledger.read(connection, circle.id, game.key)):
            ledger.write(connection, circle.id, {game.key: (entry, None)})
    if stranger:  # the seat's name became theirs when they were given it
        names.forget_if_unused(connection, stranger, but_at=state)


def add(connection: Connection, game: EndedGame, record: str) -> int:
    row = {"code": game.code, "number": game.number, "identity": identity_of(record)}
    statement = insert(games).values(row | {"document": json.dumps(to_stored(game))})
    return int(connection.execute(statement.returning(games.c.id)).scalar_one())


def credit(
    connection: Connection, serial: int, game: EndedGame, player: str, seat: int, **listing: Any
) -> None:
    """List a game as a locked player's, count it and rate it."""
    with careers.changing(connection, player) as career:
        rated = career.record(game, seat, serial)
    if rated.ratings and not game.ratings:
        write_document(connection, serial, rated)
    _list(connection, serial, game, player, seat, listing)


def revise(connection: Connection, stored: Row[Any], game: EndedGame) -> None:
    """Put `game` in the place of a stored one, in every career that counted either."""
    before, kept, to_recount = history.read(stored), {}, set()
    game, seats = _with_players_locked(connection, game)
    listings = delete(game_players).filter_by(game=stored.id).returning(game_players)
    for listing in connection.execute(listings).all():
        if player := players.lock(connection, listing.player):
            with careers.changing(connection, player) as career:
                if career.is_before_recent(before.ended, stored.id):
                    to_recount.add(player)
                career.remove(before, listing.seat, stored.id)
            kept[player] = {n: getattr(listing, n) for n in ("is_dropped", "is_unseen", "name")}
            if listing.name:
                seats.setdefault(player, listing.seat)
    for player, seat in seats.items():
        with careers.changing(connection, player) as career:
            if career.is_before_recent(game.ended, stored.id):
                to_recount.add(player)
            career.add(game, seat, stored.id)
        _list(connection, stored.id, game, player, seat, kept.get(player, {}))
    write_document(connection, stored.id, game)
    for player in to_recount:
        recount_streaks(connection, players.person(connection, player))


def recount_streaks(connection: Connection, person: Person) -> None:
    """Call it when older games may have changed. Unlike the rest, it reads their whole history."""
    players.lock(connection, person.id)
    query = select(games, game_players.c.seat).join(game_players)
    rows = connection.execute(query.where(game_players.c.player.in_(person.ids))).all()
    with careers.changing(connection, person.id) as career:
        career.recount_streaks((history.read(row), row.seat, row.id) for row in rows)


def join_careers(connection: Connection, old: Person, new: Person) -> None:
    """A game at which both sat counts once, for the earlier seat that was no guest's."""
    olds, news = careers.read(connection, old.id), careers.read(connection, new.id)
    needs_recount = olds.overlaps_before_recent(news) or news.overlaps_before_recent(olds)
    may_have_met = olds.stranger_ratings.games and news.stranger_ratings.games
    if olds.has_met(new.ids) or may_have_met or olds.has_imports or news.has_imports:
        one, other = game_players.alias(), game_players.alias()
        query = select(games, one.c.player, one.c.seat, other.c.player, other.c.seat)
        query = query.join(one, one.c.game == games.c.id).join(other, other.c.game == games.c.id)
        both = query.where(one.c.player.in_(old.ids), other.c.player.in_(new.ids))
        for row in connection.execute(both).all():
            old_id, old_seat, new_id, new_seat = row[-4:]
            game = history.read(row)
            career, player, seat = max(
                [(olds, old_id, old_seat), (news, new_id, new_seat)],
                key=lambda one: (game.seats[one[-1]].is_guest, one[-1]),
            )
            if connection.execute(
                delete(game_players).filter_by(game=row.id, player=player)
            ).rowcount:
                career.remove(game, seat, row.id)
    news.join(olds)
    careers.write(connection, new.id, news)
    if needs_recount:
        recount_streaks(connection, Person(new.id, new.ids + old.ids))


def write_document(connection: Connection, serial: int, game: EndedGame) -> None:
    row = update(games).filter_by(id=serial)
    connection.execute(row.values(document=json.dumps(to_stored(game))))


def _with_players_locked(
    connection: Connection, game: EndedGame
) -> tuple[EndedGame, dict[str, int]]:
    """The game under their current ids, and the seat of each who has not been deleted."""
    current = {player: players.lock(connection, player) for player in sorted(game.players)}
    seats = (replace(s, player=current.get(s.player or "") or s.player) for s in game.seats)
    game = replace(game, seats=tuple(seats))
    return game, {one: seat for one, seat in game.players.items() if one in current.values()}


def _list(
    connection: Connection,
    serial: int,
    game: EndedGame,
    player: str,
    seat: int,
    more: dict[str, object],
) -> None:
    row = {"player": player, "game": serial, "seat": seat, "ended": game.ended}
    connection.execute(insert(game_players), {"is_dropped": False, "is_unseen": False} | row | more)
