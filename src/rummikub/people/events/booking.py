"""An event's games, as the players' histories and a circle's ledger have them."""

import hashlib
from collections.abc import Iterable
from dataclasses import replace

from rummikub.people.circles.circle import Circle, Link
from rummikub.people.circles.ledger import Entry, evening_of
from rummikub.people.events.event import Entrant, Event, GameResult, Place
from rummikub.people.games import EndedGame, Participant
from rummikub.tables.registry import CODE_LETTERS

_CODE_LENGTH = 16


def source_of(event: Event, place: Place) -> str:
    """It names the game wherever that is stored, so that none is entered twice."""
    return f"event-{event.id}-{place.round}-{place.table}-{place.game}"


def unscored_game(event: Event, place: Place, ended: int) -> EndedGame:
    """One with real tiles. It has no table, so it gets a code that no table has."""
    source = source_of(event, place)
    digest = hashlib.sha256(source.encode()).digest()[:_CODE_LENGTH]
    code = "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)
    return EndedGame(code, 1, ended, (), (), (), event=event.id, source=source)


def with_result(game: EndedGame, result: GameResult, seats: Iterable[Participant]) -> EndedGame:
    scores, winners = tuple(result.scores), tuple(result.winners)
    return replace(game, seats=tuple(seats), scores=scores, winners=winners, is_void=False)


def may_write_to(event: Event, circle: Circle) -> bool:
    """Only members write in a ledger, so one of them must still be running the event."""
    return any(map(event.is_official, circle.players))


def ledger_entry(event: Event, circle: Circle, place: Place, result: GameResult) -> Entry:
    """On the evening of its round, whenever it is entered. Whoever is new joins as a guest."""
    members: list[int] = []
    for number in result.players:
        members.append(_member(event, circle, event.entrants[number], members))
    code = event.table(place.round, place.table).code
    return Entry(
        evening=evening_of(event.round(place.round).seated, circle.utc_offset),
        members=tuple(members),
        scores=tuple(result.scores),
        winners=tuple(result.winners),
        left=tuple(result.stand_ins),
        table=(code, place.game) if code else None,
        event=event.id,
    )


def _member(event: Event, circle: Circle, entrant: Entrant, taken: list[int]) -> int:
    link = circle.links.get(entrant.player or "")
    known = link.member if link else _namesake(circle, entrant.name)
    if entrant.member is None and all(one.member != known for one in event.entrants):
        entrant.member = known
    if entrant.member is None or circle.current(entrant.member) in taken:
        entrant.member = circle.add_from_game(entrant.name).id
        if entrant.player and not link:
            circle.links[entrant.player] = Link(entrant.member, "guest")
    return circle.current(entrant.member)


def _namesake(circle: Circle, name: str) -> int | None:
    """Someone from the door may have come before. They get no claim on a member who is anyone's."""
    member = circle.named(name)
    return member.id if member and not circle.player_who_is(member.id) else None
