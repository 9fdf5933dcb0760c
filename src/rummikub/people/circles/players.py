"""What becomes of a player's place in a circle when they are deleted, or joined to another."""

from dataclasses import replace

from rummikub.people.circles.circle import Circle, HaveMet, Link
from rummikub.people.circles.places import evict_successors

_BEST_FIRST = ("member", "displaced", "guest")


def forget_player(circle: Circle, player: str) -> None:
    """Their name goes. A place that is another's, or that another can take back, keeps one."""
    circle.withdraw(player)
    names = {seat.member for seat in circle.shared_seats.values() if seat.owner == player}
    circle.adopt(list(names))
    if link := circle.links.get(player):
        as_guest = link.as_guest and replace(link.as_guest, name="")
        circle.links[player] = Link(link.member, "guest", link.since, as_guest=as_guest)
        names.add(link.member)
    for member in names:
        if not circle.holders(member):
            circle.erase(member)
            lost_names = (one.lost_name for one in circle.displaced_from(member))
            circle.members[member].name = next(lost_names, "")
    circle.keep_an_organiser()


def join_players(circle: Circle, old: str, new: str, now: int, have_met: HaveMet) -> None:
    """If both have a place, they keep one that nobody can take back, and it absorbs the other."""
    for seat in circle.shared_seats.values():
        seat.owner = new if seat.owner == old else seat.owner
    for request in circle.requests:
        request.player = new if request.player == old else request.player
    links = [link for one in (new, old) if (link := circle.links.pop(one, None))]
    links.sort(
        key=lambda one: (_BEST_FIRST.index(one.role), bool(circle.displaced_from(one.member)))
    )
    if not links:
        return
    kept, *others = links
    for other in others:
        if (other.member, other.role, kept.role) == (kept.member, "displaced", "member"):
            evict_successors(circle, other, now)
            kept.since = min(kept.since, other.since)
    circle.links[new] = kept
    for other in others:
        if other.role == "member" or not circle.holders(other.member):
            circle.absorb(new, other.member, have_met)
    if kept.role == "member":
        circle.withdraw(new)
    circle.keep_an_organiser()
