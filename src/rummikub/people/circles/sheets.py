"""A score sheet sent to a circle, for the first time or again."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import count, zip_longest

from rummikub.coach.sheet import Sheet
from rummikub.core.match import ResultJson
from rummikub.people.circles.circle import Circle
from rummikub.people.circles.ledger import Entry, Evening
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.names import read_name


def check_sheet_key(key: str) -> None:
    if not re.fullmatch("[a-z0-9]{8,32}", key):
        raise ValueError("a sheet's key is 8 to 32 small letters and digits")


@dataclass(frozen=True)
class SentSheet:
    key: str
    """The sheet's own, so that sending it again corrects its games and adds only the new."""
    evening: Evening
    names: list[str]
    sheet: Sheet
    members: list[int | None] | None = None
    """Who each is, or None to go by their name. Without it, whoever they were the last time."""

    def __post_init__(self) -> None:
        check_sheet_key(self.key)
        if not len(self.names) == len(self.members or self.names) == self.sheet.players:
            raise ValueError("each player has one name")


def members_as_sent(circle: Circle, stored: Sequence[Entry]) -> tuple[int, ...]:
    """Who a sheet's players were said to be, given its games in the ledger."""
    on_sheet = [entry for entry in stored if entry.as_sent]
    said = _sent_members(on_sheet[-1]) if on_sheet else stored[-1].members if stored else ()
    return tuple(map(circle.current, said))


def enter_sheet(
    circle: Circle,
    player: str,
    sent: SentSheet,
    results: Sequence[ResultJson],
    stored: Sequence[Entry],
    now: int,
) -> dict[int, Entry]:
    """The entries that are new or changed, by their number in `stored`. No correction is undone."""
    sender = circle.member(player).id
    members = _members_for(circle, sent, members_as_sent(circle, stored))
    games = [_entry(sent.evening, members, result, sender) for result in results]
    changes, unused = {}, count(len(stored))
    for number, game in _paired(stored, games):
        if number is None:
            assert game
            changes[next(unused)] = game
            continue
        before = stored[number].with_current_members(circle)
        after = _sent_again(circle, before, game)
        if after != before:
            changes[number] = before.corrected(after, sender, now)
    return changes


def _entry(evening: str, members: tuple[int, ...], result: ResultJson, sender: int) -> Entry:
    scores, winners = tuple(result["scores"]), tuple(result["winners"])
    return Entry(evening, members, scores, winners, sent_by=sender, as_sent=members + scores)


def _members_for(circle: Circle, sent: SentSheet, earlier: tuple[int, ...]) -> tuple[int, ...]:
    # A player who has been added comes last. If one has gone, there is no telling which.
    before: list[int | None] = list(earlier) if len(earlier) <= len(sent.names) else []
    before += [None] * (len(sent.names) - len(before))
    members = []
    for name, said, was in zip(sent.names, sent.members or before, before, strict=True):
        if said is not None:
            member = circle.at(said)
        elif was is not None and not circle.at(was).name:  # a deleted name does not come back
            member = circle.at(was)
        else:
            member = circle.named(name) or circle.add(_new_name(name))
        require(not member.level, "not_now")
        members.append(member.id)
    require(len(set(members)) == len(members), "same_person")
    circle.adopt(members)
    return tuple(members)


def _new_name(text: str) -> str:
    """The name of a player who is already known is not read, so it cannot be refused."""
    try:
        return read_name(text)
    except ValueError as error:
        raise RefusedError("bad_name", str(error)) from error


def _paired(
    stored: Sequence[Entry], sent: Sequence[Entry]
) -> Iterator[tuple[int | None, Entry | None]]:
    """Each game is known by its scores as sent, even if one before it has been deleted."""
    on_sheet = [number for number, entry in enumerate(stored) if entry.as_sent]
    old, new = [_sent_scores(stored[number]) for number in on_sheet], [e.scores for e in sent]
    # Usually games have only been added, and matching many that are alike is slow.
    same = next((n for n, (a, b) in enumerate(zip_longest(old, new)) if a != b), len(old))
    yield from zip(on_sheet[:same], sent, strict=False)
    matcher = SequenceMatcher(None, old[same:], new[same:], autojunk=False)
    for _, start, end, first, last in matcher.get_opcodes():
        yield from zip_longest(on_sheet[same:][start:end], sent[same:][first:last])


def _sent_again(circle: Circle, before: Entry, game: Entry | None) -> Entry:
    if not game:
        return replace(before, is_struck=True, as_sent=())
    if len(game.members) != len(before.members):
        return replace(game, evening=before.evening, is_struck=before.is_struck)
    said_before = map(circle.current, _sent_members(before))
    seats = zip(before.members, said_before, game.members, strict=True)
    members = tuple(entered if old == new else new for entered, old, new in seats)
    members = members if len(set(members)) == len(members) else game.members
    after = replace(before, members=members, as_sent=game.as_sent)
    is_changed = game.scores != _sent_scores(before)
    return replace(after, scores=game.scores, winners=game.winners) if is_changed else after


def _sent_members(entry: Entry) -> tuple[int, ...]:
    return entry.as_sent[: len(entry.members)]


def _sent_scores(entry: Entry) -> tuple[int, ...]:
    return entry.as_sent[len(entry.members) :]
