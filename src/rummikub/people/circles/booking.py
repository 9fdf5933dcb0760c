"""Which members played a game at a circle's table: by id, never by a name that anyone can type."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from rummikub.people.circles.circle import Circle, Link, SharedSeat
from rummikub.people.games import EndedGame, Participant
from rummikub.tables.seats import Occupant


def as_booked(circle: Circle, game: EndedGame, firsts: Sequence[Occupant | None]) -> EndedGame:
    """A seat that has gone to a device outside the circle is still its first occupant's."""
    seats = list(game.seats)
    own = {player for player, number in game.players.items() if game.is_own(number)}
    for number, (seat, first) in enumerate(zip(game.seats, firsts, strict=True)):
        is_members = game.is_own(number) and circle.find(str(seat.player))
        if first and not is_members and (first.is_guest or first.player not in own):
            seats[number] = replace(seat, **asdict(first))
    return replace(game, seats=tuple(seats))


def members_in(circle: Circle, game: EndedGame, names: Sequence[str]) -> tuple[int, ...]:
    found: dict[int, int] = {}
    for number, seat in enumerate(game.seats):
        link = circle.links.get(str(seat.player)) if game.is_own(number) else None
        if link and link.member not in found.values():
            found[number] = link.member
    for number, seat in enumerate(game.seats):
        if number in found:
            continue
        if seat.level:
            found[number] = _computer(circle, seat.level, set(found.values()))
        elif seat.player and game.is_own(number) and seat.player not in circle.links:
            found[number] = circle.add_from_game(names[number]).id
            circle.links[seat.player] = Link(found[number], "guest")
        else:
            found[number] = _on_shared_device(circle, seat, names[number], set(found.values()))
    return tuple(found[number] for number in sorted(found))


def _computer(circle: Circle, level: str, taken: set[int]) -> int:
    alike = (one for one in circle.members if one.level == level and one.id not in taken)
    return (next(alike, None) or circle.add_from_game(f"Computer ({level})", level)).id


def _on_shared_device(circle: Circle, seat: Participant, name: str, taken: set[int]) -> int:
    shared = circle.shared_seats.get(seat.name)
    if shared and shared.member not in taken:
        return shared.member
    # A member who passes their own phone round vouches for a name that nobody has on theirs.
    namesake = circle.named(name) if circle.find(str(seat.player)) else None
    if namesake and namesake.id not in {*taken, *(one.member for one in circle.links.values())}:
        return namesake.id
    circle.shared_seats[seat.name] = SharedSeat(circle.add_from_game(name).id, seat.player)
    return circle.shared_seats[seat.name].member
