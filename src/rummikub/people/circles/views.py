"""What is shown of a circle. Each view lists what may be seen, and none names a player's id."""

from dataclasses import dataclass
from itertools import count
from typing import Literal, TypedDict

from rummikub.people.circles import places
from rummikub.people.circles.circle import Circle, News, PlaceRequest
from rummikub.people.circles.ledger import Entry
from rummikub.people.circles.totals import HeadToHeadJson, RunningPointsJson, StandingJson
from rummikub.tables.listing import ListedTableJson
from rummikub.tables.names import NO_NAME
from rummikub.tables.settings import SettingsJson, settings_as_json, settings_from_json

Membership = Literal["member", "displaced", "has_asked", "refused"]


class MemberJson(TypedDict):
    name: str
    level: str | None
    has_device: bool
    is_person: bool


class PlaceRequestJson(TypedDict):
    id: str
    member: int
    code: str
    may_grant: bool
    may_decline: bool


class CircleJson(TypedDict):
    """Everyone in it is known by their index in `members`."""

    id: str
    name: str
    settings: SettingsJson
    you: int
    organiser: int
    is_last: bool
    """Whether nobody else is left in it."""
    members: list[MemberJson]
    requests: list[PlaceRequestJson]
    news: list[News]
    tables: list[ListedTableJson]


class ListedCircleJson(TypedDict):
    id: str
    name: str
    standing: Membership | None
    requests: int
    tables: list[ListedTableJson]


class NamedMemberJson(TypedDict):
    id: int
    name: str


class OwnPlaceRequestJson(TypedDict):
    name: str
    code: str
    is_declined: bool
    organiser: str
    others_may_grant_in: int | None
    """Given if it is for the organiser's own place."""


class CircleInvitationJson(TypedDict):
    name: str
    is_member: bool
    people: list[NamedMemberJson]
    lost_place: str | None
    """The caller's name, if their place has been given to another device."""
    request: OwnPlaceRequestJson | None


@dataclass(frozen=True, kw_only=True)
class LedgerRow(Entry):
    source: str


class LedgerChartJson(TypedDict):
    by_game: bool
    lines: list[RunningPointsJson]


class LedgerPageJson(TypedDict):
    period: str
    earlier: str | None
    later: str | None
    standings: list[StandingJson]
    head_to_head: list[HeadToHeadJson]
    chart: LedgerChartJson
    entries: list[LedgerRow]
    has_more: bool


def shown_names(circle: Circle) -> list[str]:
    """Each member's name. Those who have been deleted are numbered, so that no two are confused."""
    deleted = (NO_NAME if number == 1 else f"{NO_NAME} {number}" for number in count(1))
    own = {one.id: one.name or next(deleted) for one in circle.members if one.joined_to is None}
    return [own[circle.current(one.id)] for one in circle.members]


def for_member(circle: Circle, player: str, now: int, tables: list[ListedTableJson]) -> CircleJson:
    you, held = circle.member(player), {circle.links[one].member for one in circle.players}
    return {
        "id": circle.id,
        "name": circle.name,
        "settings": settings_as_json(settings_from_json(circle.settings)),
        "you": you.id,
        "organiser": circle.organiser,
        "is_last": circle.players == {player},
        "members": [
            {
                "name": name,
                "level": one.level,
                "has_device": one.id in held,
                "is_person": one.is_person,
            }
            for one, name in zip(circle.members, shown_names(circle), strict=True)
        ],
        "requests": [
            {
                "id": one.id,
                "member": one.member,
                "code": one.code,
                "may_grant": places.may_grant(circle, player, one, now),
                "may_decline": places.may_decline(circle, player, one, now),
            }
            for one in places.pending(circle)
        ],
        "news": circle.news,
        "tables": tables,
    }


def membership(circle: Circle, player: str) -> Membership | None:
    """Why the circle is on their home page, if it is. Whoever has asked has had its link."""
    if (link := circle.links.get(player)) and link.role != "guest":
        return link.role
    if request := circle.request_of(player):
        return "refused" if request.is_declined else "has_asked"
    return None


def for_home(
    circle: Circle, player: str, now: int, tables: list[ListedTableJson]
) -> ListedCircleJson:
    """The circle's line on the home page of someone who has a `membership`."""
    waiting = places.pending(circle) if circle.find(player) else []
    return {
        "id": circle.id,
        "name": circle.name,
        "standing": membership(circle, player),
        "requests": sum(places.may_decline(circle, player, one, now) for one in waiting),
        "tables": tables,
    }


def for_invited(circle: Circle, player: str, now: int, *, has_link: bool) -> CircleInvitationJson:
    """With the link, enough to join or to say which of these they are. Without, only their own."""
    request = circle.request_of(player)
    lost = circle.find(player, "displaced")
    people = [one for one in circle.members if has_link and one.is_person]
    return {
        "name": circle.name,
        "is_member": bool(circle.find(player)),
        "people": [{"id": one.id, "name": one.name} for one in people],
        "lost_place": shown_names(circle)[lost.id] if lost else None,
        "request": _own_request(circle, request, now) if request else None,
    }


def _own_request(circle: Circle, request: PlaceRequest, now: int) -> OwnPlaceRequestJson:
    seconds_left = max(0, request.made + places.ORGANISERS_TIME_TO_OBJECT - now)
    return {
        "name": circle.members[request.member].name,
        "code": request.code,
        "is_declined": request.is_declined,
        "organiser": circle.members[circle.organiser].name,
        "others_may_grant_in": seconds_left if request.member == circle.organiser else None,
    }
