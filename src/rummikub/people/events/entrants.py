"""Who is in an event, and on whose device."""

import secrets
from collections.abc import Sequence

from rummikub.people.circles.circle import Circle
from rummikub.people.events.effects import (
    Effects,
    after_change_of_device,
    after_change_of_name,
    table_in_play,
)
from rummikub.people.events.event import Assistant, Entrant, Event, NameRequest
from rummikub.people.events.terms import MAX_PLAYERS
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import NO_NAME, name_key
from rummikub.tables.tokens import new_request_code, unused_code

MAX_ASSISTANTS = 20
_MAX_REQUESTS = 50


def add(event: Event, names: Sequence[str], circle: Circle | None = None) -> list[int]:
    """An official vouches that a name which is in the `circle` is that member's."""
    require(not event.is_over, "event_over")
    taken = {name_key(one.name) for one in event.entrants if one.name}
    require(sum(bool(one.name) for one in event.entrants) + len(names) <= MAX_PLAYERS, "event_full")
    unused = [number for number, one in enumerate(event.entrants) if not one.name]
    added = []
    for name in names:
        if name_key(name) in taken:
            raise _name_taken(name)
        taken.add(name_key(name))
        entrant = Entrant(name, secrets.randbits(30))
        if circle:
            _link_to_member(event, entrant, circle)
        number = unused.pop(0) if unused else len(event.entrants)
        event.entrants[number : number + 1] = [entrant]
        added.append(number)
    return added


def join(event: Event, player: str, name: str) -> None:
    """A device's first name is its own. It may add more, for people who have no phone."""
    own = event.entrant_of(player)
    if own is not None and name_key(event.entrants[own].name) == name_key(name):
        return
    (number,) = add(event, [name])
    if own is None:
        event.entrants[number].player = player
        withdraw_request(event, player)


def claim(event: Event, player: str, number: int) -> Effects:
    """A name on another device, or with a rack in play, is only the organiser's to give."""
    entrant = event.entrant(number)
    if entrant.player == player:
        return Effects()
    require(event.entrant_of(player) is None, "already_entered")
    if not (entrant.player or table_in_play(event, number)):
        return give(event, number, player)
    if not any((one.player, one.entrant) == (player, number) for one in event.requests):
        withdraw_request(event, player)
        code = unused_code(new_request_code(), {one.code for one in event.requests})
        event.requests = [*event.requests, NameRequest(player, number, code)][-_MAX_REQUESTS:]
    return Effects()


def answer(event: Event, code: str, *, grant: bool) -> Effects:
    request = next((one for one in event.requests if one.code == code), None)
    if not request:
        raise RefusedError("stale", "That request has been answered or withdrawn.")
    withdraw_request(event, request.player)
    return give(event, request.entrant, request.player) if grant else Effects()


def give(event: Event, number: int, player: str | None) -> Effects:
    """Their games go with the name."""
    event.entrant(number).player = player
    event.requests = [r for r in event.requests if r.player != player and r.entrant != number]
    return after_change_of_device(event, number)


def withdraw_request(event: Event, player: str) -> None:
    event.requests = [one for one in event.requests if one.player != player]


def rename(event: Event, number: int, name: str) -> Effects:
    entrant = event.entrant(number)
    if any(one is not entrant and name_key(one.name) == name_key(name) for one in event.entrants):
        raise _name_taken(name)
    entrant.name = name
    return after_change_of_name(event, number)


def remove(event: Event, number: int) -> None:
    """Someone who has had a seat can only leave, since the others' games need them."""
    entrant = event.entrant(number)
    require(not any(played.table_of(number) for played in event.rounds), "has_played")
    event.entrants[number] = Entrant("", entrant.lot, "left")
    event.requests = [one for one in event.requests if one.entrant != number]
    for played in event.rounds:
        played.rested = [one for one in played.rested if one != number]


def appoint(event: Event, player: str, name: str) -> None:
    if not event.is_official(player):
        require(len(event.assistants) < MAX_ASSISTANTS, "event_full")
        event.assistants.append(Assistant(secrets.token_hex(4), player, name))


def dismiss(event: Event, assistant: str) -> None:
    kept = [one for one in event.assistants if one.id != assistant]
    event.assistants_dismissed += len(event.assistants) - len(kept)
    event.assistants = kept


def forget_player(event: Event, player: str) -> None:
    """Their name goes. Their games stay, so that the others' scores still add up."""
    withdraw_request(event, player)
    event.assistants = [one for one in event.assistants if one.player != player]
    if event.organiser == player:
        event.organiser = event.assistants.pop(0).player if event.assistants else None
        event.is_over |= not event.organiser
    while (number := event.entrant_of(player)) is not None:
        entrant = event.entrants[number]
        entrant.name, entrant.player, entrant.status = NO_NAME, None, "left"
        event.requests = [one for one in event.requests if one.entrant != number]


def join_players(event: Event, old: str, new: str) -> None:
    """If both had a name, the second stays in the event on no device."""
    event.organiser = new if event.organiser == old else event.organiser
    for holder in event.holders:
        holder.player = new if holder.player == old else holder.player
    for second in [one for one in event.entrants if one.player == new][1:]:
        second.player = None
    by_player = {one.player: one for one in event.assistants if one.player != event.organiser}
    event.assistants = list(by_player.values())
    if event.entrant_of(new) is not None:
        withdraw_request(event, new)


def _link_to_member(event: Event, entrant: Entrant, circle: Circle) -> None:
    member = circle.named(entrant.name)
    if member and all(one.member != member.id for one in event.entrants):
        free = (one for one in circle.holders(member.id) if event.entrant_of(one) is None)
        entrant.member, entrant.player = member.id, next(free, None)


def _name_taken(name: str) -> RefusedError:
    return RefusedError("name_in_event", f"{name} is in the event already.", {"name": name})
