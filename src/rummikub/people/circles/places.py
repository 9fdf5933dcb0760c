"""A stranger asks for the place in a circle that they say is theirs."""

import secrets
from dataclasses import replace

from rummikub.people.circles.circle import Circle, HaveMet, Link, News, PlaceRequest
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import distinct_name
from rummikub.tables.settings import DAY
from rummikub.tables.tokens import new_request_code, unused_code

ORGANISERS_TIME_TO_OBJECT = 3 * DAY
_MOST_REQUESTS = 20


def ask(circle: Circle, player: str, place: int, now: int) -> None:
    member = circle.at(place)
    require(member.is_person and not circle.find(player), "not_now")
    require(circle.find(player, "displaced") is not member, "not_now")  # they can take it back
    circle.withdraw(player)
    waiting = pending(circle)
    require(len(waiting) < _MOST_REQUESTS, "too_fast")
    declined = [one for one in circle.requests if one.is_declined][-_MOST_REQUESTS:]
    code = unused_code(new_request_code(), {one.code for one in waiting})
    request = PlaceRequest(
        secrets.token_hex(8), player, member.id, circle.next_timestamp(now), code
    )
    circle.requests = [*declined, *waiting, request]


def pending(circle: Circle) -> list[PlaceRequest]:
    return [one for one in circle.requests if not one.is_declined]


def may_grant(circle: Circle, player: str, request: PlaceRequest, now: int) -> bool:
    """An organiser who has lost their own place needs someone else to give it back."""
    link = circle.links[player]
    is_overdue = now - request.made >= ORGANISERS_TIME_TO_OBJECT
    has_say = link.member == circle.organiser or (request.member == circle.organiser and is_overdue)
    return has_say and link.since < request.made


def may_decline(circle: Circle, player: str, request: PlaceRequest, now: int) -> bool:
    is_concerned = circle.member(player).id in (request.member, circle.organiser)
    return is_concerned or may_grant(circle, player, request, now)


def answer(
    circle: Circle, player: str, request_id: str, now: int, have_met: HaveMet, *, grant: bool
) -> None:
    by = circle.member(player).id
    if not (request := next((one for one in pending(circle) if one.id == request_id), None)):
        raise RefusedError("stale")
    if not grant:
        require(may_decline(circle, player, request, now), "not_organiser")
        request.is_declined = True
        return
    require(circle.links[player].since < request.made, "joined_later")
    require(may_grant(circle, player, request, now), "not_organiser")
    _give(circle, request, now, have_met)
    circle.add_news(News("given", request.member, by, now))


def take_back(circle: Circle, player: str, now: int) -> None:
    """Takes a place back from the stranger who was given it, and any who have had it since."""
    if not (member := circle.find(player, "displaced")):
        raise RefusedError("no_circle")
    own = circle.links[player]
    circle.withdraw(player)
    evict_successors(circle, own, now)
    if own.lost_name and not circle.named(own.lost_name):
        member.name = own.lost_name
    own.role, own.lost_name = "member", ""
    circle.add_news(News("taken_back", member.id, member.id, now))


def evict_successors(circle: Circle, own: Link, now: int) -> None:
    for other, link in list(circle.links.items()):
        if link.member == own.member and link.since > own.since:
            _evict(circle, other, now)


def _give(circle: Circle, request: PlaceRequest, now: int, have_met: HaveMet) -> None:
    for holder in circle.holders(request.member):
        link = circle.links[holder]
        link.role, link.lost_name = "displaced", circle.members[request.member].name
    guest = circle.find(request.player, "guest")
    is_twin = guest and not circle.holders(guest.id)
    circle.admit(request.player, request.member, now)
    if guest and is_twin:
        circle.absorb(request.player, guest.id, have_met)
    for other in circle.requests:
        other.is_declined |= other.member == request.member


def _evict(circle: Circle, player: str, now: int) -> None:
    """They have their own games again, and see the answer to their request as a no."""
    link = circle.links.pop(player)
    if guest := link.as_guest:
        others = (one.name for one in circle.members if one.id != guest.id)
        circle.members[guest.id] = replace(
            guest, name=guest.name and distinct_name(guest.name, others)
        )
        circle.links[player] = Link(guest.id, "guest")
    if link.role != "guest":
        refusal = PlaceRequest(secrets.token_hex(8), player, link.member, now, is_declined=True)
        circle.requests.append(refusal)
