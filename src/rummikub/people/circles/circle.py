"""Who is in a circle, and who may change that."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import NO_NAME, distinct_name, name_key
from rummikub.tables.tokens import is_same_secret, new_secret

MOST_NAMES = 200
"""The limit on names that are added or that join. Those that come with games do not count."""
_NEWS_KEPT = 20

Role = Literal["member", "displaced", "guest"]
"""Only a member can see the circle. One who is displaced has had their place given to another."""

HaveMet = Callable[[int, int], bool]
"""Whether two members are in one game of the ledger."""


@dataclass(slots=True)
class Member:
    """A name in the ledger, whether or not anyone has it on a device."""

    id: int
    name: str
    """Empty once it has been deleted, or joined to another."""
    level: str | None = None
    joined_to: int | None = None
    is_from_game: bool = False

    @property
    def is_person(self) -> bool:
        """One who still has a name, and is no computer."""
        return bool(self.name) and not self.level


@dataclass(slots=True)
class Link:
    """Which member a player is. It outlasts their leaving, so that their name can be deleted."""

    member: int
    role: Role
    since: int = 0
    lost_name: str = ""
    """The member's when this player was displaced, which they get back with the place."""
    as_guest: Member | None = None
    """Who they were before they were given the place, and are again if it is taken back."""


@dataclass(slots=True)
class SharedSeat:
    """Which member a guest on the device of `owner` is."""

    member: int
    owner: str | None
    """None once the name is the circle's own, and no longer goes when that player is deleted."""


@dataclass(slots=True)
class PlaceRequest:
    """A stranger says that they are this member."""

    id: str
    player: str
    member: int
    made: int
    code: str = ""
    is_declined: bool = False


@dataclass(slots=True)
class News:
    kind: Literal["joined", "given", "taken_back", "invited", "removed", "left", "merged"]
    member: int
    by: int
    at: int


@dataclass(slots=True)
class Circle:
    """Members stay for good, so that an id is a place in `members` and the ledger adds up."""

    id: str
    name: str
    settings: Mapping[str, object]
    """A `SettingsJson`, of any release. Before Python 3.12, Pydantic cannot read a `TypedDict`."""
    utc_offset: int
    """In minutes. It says which evening a game belongs to."""
    key: str = field(default_factory=new_secret)
    organiser: int = 0
    members: list[Member] = field(default_factory=list)
    links: dict[str, Link] = field(default_factory=dict)
    """By player."""
    shared_seats: dict[str, SharedSeat] = field(default_factory=dict)
    """By the id of the guest's name."""
    requests: list[PlaceRequest] = field(default_factory=list)
    news: list[News] = field(default_factory=list)

    @property
    def players(self) -> set[str]:
        return {player for player, link in self.links.items() if link.role == "member"}

    @property
    def players_named(self) -> set[str]:
        owners = {seat.owner for seat in self.shared_seats.values() if seat.owner}
        return {*self.links, *owners, *(request.player for request in self.requests)}

    def current(self, member: int) -> int:
        """The id that a member has now, if they have been joined to another."""
        joined_to = self.members[member].joined_to
        return member if joined_to is None else joined_to

    def at(self, member: int) -> Member:
        if member not in range(len(self.members)):
            raise RefusedError("malformed", "There is no such member.")
        return self.members[self.current(member)]

    def find(self, player: str, role: Role = "member") -> Member | None:
        link = self.links.get(player)
        return self.members[link.member] if link and link.role == role else None

    def member(self, player: str) -> Member:
        """An outsider cannot tell a circle from one that does not exist."""
        if member := self.find(player):
            return member
        raise RefusedError("no_circle")

    def holders(self, member: int) -> list[str]:
        """The players who are in the circle as this member."""
        links = self.links.items()
        return [player for player, link in links if (link.member, link.role) == (member, "member")]

    def displaced_from(self, member: int) -> list[Link]:
        """Whoever can take this place back."""
        return [
            one for one in self.links.values() if (one.member, one.role) == (member, "displaced")
        ]

    def player_who_is(self, member: int) -> str | None:
        """If several have been this member: the one who is in the circle, or else the latest."""
        links = self.links.items()
        found = [
            (one.role == "member", one.since, who) for who, one in links if one.member == member
        ]
        return max(found)[-1] if found else None

    def named(self, name: str) -> Member | None:
        people, key = (one for one in self.members if one.is_person), name_key(name)
        return next((one for one in people if name_key(one.name) == key), None)

    def request_of(self, player: str) -> PlaceRequest | None:
        return next((one for one in self.requests if one.player == player), None)

    def has_key(self, key: str) -> bool:
        return is_same_secret(key, self.key)

    def require_organiser(self, player: str) -> None:
        require(self.member(player).id == self.organiser, "not_organiser")

    def join(self, player: str, name: str, now: int) -> None:
        """Someone who has been a guest, or has left, is the same member again."""
        if self.find(player):
            return
        member = self.find(player, "guest")
        if member and not self.holders(member.id):
            self.rename(member, name)
        else:
            member = self.add(name)
        self.admit(player, member.id, now)
        self.add_news(News("joined", member.id, member.id, now))

    def admit(self, player: str, member: int, now: int) -> None:
        self.withdraw(player)
        before = self.links.get(player)
        as_guest = before.as_guest if before and before.member == member else None
        self.links[player] = Link(member, "member", self.next_timestamp(now), as_guest=as_guest)

    def add(self, name: str) -> Member:
        self._require_free(name)
        added = [one for one in self.members if one.name and not one.is_from_game]
        require(len(added) < MOST_NAMES, "circle_full")
        self.members.append(Member(len(self.members), name))
        return self.members[-1]

    def rename(self, member: Member, name: str) -> None:
        self._require_free(name, member)
        member.name = name
        self.adopt([member.id])

    def remove(self, member: int, by: int, now: int) -> None:
        """Their games stay in the ledger, under their name."""
        if not self.holders(member):
            return
        for link in self.links.values():
            if link.member == member and (link.role == "member" or by != member):
                link.role, link.lost_name = "guest", ""
        self.add_news(News("left" if member == by else "removed", member, by, now))
        self.keep_an_organiser()

    def erase(self, member: int) -> None:
        """The name goes. Any games stay, so that the others' scores still add up."""
        self.members[member].name = ""
        self.requests = [one for one in self.requests if one.member != member]

    def unlink(self, member: int) -> None:
        """Whoever was this member is new to the circle if they play again."""
        self.links = {who: one for who, one in self.links.items() if one.member != member}
        self.shared_seats = {k: one for k, one in self.shared_seats.items() if one.member != member}

    def join_members(self, gone: int, kept: int) -> None:
        name, self.members[gone].name = self.members[gone].name, ""
        self.members[kept].name = self.members[kept].name or name
        for member in self.members:
            if gone in (member.id, member.joined_to):
                member.joined_to = kept
        pointers: list[Link | SharedSeat | PlaceRequest] = [*self.requests, *self.links.values()]
        for one in (*pointers, *self.shared_seats.values()):
            one.member = kept if one.member == gone else one.member
        self.organiser = self.current(self.organiser)
        self.adopt([kept])

    def adopt(self, members: Sequence[int]) -> None:
        """The circle has used these names itself, so they are no longer just one device's."""
        for seat in self.shared_seats.values():
            if seat.member in members:
                seat.owner = None

    def withdraw(self, player: str) -> None:
        self.requests = [one for one in self.requests if one.player != player]

    def next_timestamp(self, now: int) -> int:
        """Later than every admission and request so far, so that their order is never in doubt."""
        earlier = [*(one.since for one in self.links.values()), *(r.made for r in self.requests)]
        return max(now, 1 + max(earlier, default=0))

    def add_news(self, news: News) -> None:
        self.news = [*self.news, news][-_NEWS_KEPT:]

    def absorb(self, player: str, member: int, have_met: HaveMet) -> None:
        """A player is this member too. Where the two cannot be joined, it is their second name."""
        own = self.links[player]
        if member == own.member or self.displaced_from(member):
            return
        is_disputed = self.displaced_from(own.member)
        can_be_undone = not (is_disputed and own.as_guest)
        if is_disputed and can_be_undone:
            own.as_guest = replace(self.members[member])
        if can_be_undone and not have_met(member, own.member):
            self.join_members(member, own.member)
        else:
            self.shared_seats[f"member {member}"] = SharedSeat(member, player)
            self.organiser = own.member if self.organiser == member else self.organiser

    def add_from_game(self, name: str, level: str | None = None) -> Member:
        """A name that is taken gets a number, since a game has to be entered whatever it is."""
        name = "" if name == NO_NAME else distinct_name(name, (one.name for one in self.members))
        self.members.append(Member(len(self.members), name, level, is_from_game=True))
        return self.members[-1]

    def _require_free(self, name: str, but_for: Member | None = None) -> None:
        if (namesake := self.named(name)) and namesake is not but_for:
            raise RefusedError("name_taken", details={"member": namesake.id, "name": namesake.name})

    def keep_an_organiser(self) -> None:
        """If the organiser has gone, the member of longest standing takes over."""
        admissions = [(self.links[one].since, self.links[one].member) for one in self.players]
        if admissions and not self.holders(self.organiser):
            self.organiser = min(admissions)[1]
