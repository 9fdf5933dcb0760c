"""What must hold, whatever the monkey does."""

import re
import time
from collections import Counter

from rummikub import format_tiles
from rummikub.core.tiles import tiles_on
from tests.browser.monkey.tab import FaultError

LONGEST_GAP_MS = 420
"""A busy machine can stretch a double tap into two deliberate ones. Those are not judged."""

GRACE_SECONDS = 10
"""For a page that looks at rest, but has yet to receive work done elsewhere."""

KEEPS_WORK = re.compile(r"/(t/|puzzles/|lesson|position|review|sheet|real-tiles)")

# The browser's own remarks on a cut connection, and on nonsense that the server rightly refused.
_EXPECTED = re.compile(
    r"net::ERR_|WebSocket connection|status of 4(00|04|09|22) .*/api/|403 .*/api/me/link/owner"
)


def no_errors(errors):
    if unexpected := [error for error in errors if not _EXPECTED.search(error)]:
        raise FaultError(f"Page error: {unexpected[0]}")


def work_on(tab, with_history=False):
    """Walking the undo history saves the work anew, so it is not done every time."""
    if not KEEPS_WORK.match(tab.path) or tab.has_finished_attempt:
        return {}
    work = tab.ask("work", with_history)
    if "history" in work:
        tab.rest()
    return work


def no_work_lost(tab, work):
    deadline = time.monotonic() + GRACE_SECONDS
    while True:
        is_last_look = time.monotonic() > deadline
        if "rack" in work:
            if tab.ask("curtain") and tab.ask("hasAside"):
                tab.press("Close")
            tab.press("Show my tiles")
        now = work_on(tab, "history" in work)
        lost = {name: (was, now.get(name)) for name, was in work.items() if now.get(name) != was}
        if not lost:
            return
        if is_last_look:
            changes = (f"{name} was {was!r}, and is {now!r}" for name, (was, now) in lost.items())
            raise FaultError(f"Lost work: {'; '.join(changes)}")
        tab.page.wait_for_timeout(50)
        tab.rest()


def no_second_action(journal):
    """Of the last two taps. Says whether they could be judged."""
    taps = []
    for entry in journal:
        if entry["kind"] == "touch":
            taps.append(None)
        elif entry["kind"] == "act" and taps:
            taps[-1] = taps[-1] or entry
    first, second = [None, None, *taps][-2:]
    if not (first and second):
        return len(taps) == 2
    gap = second["at"] - first["at"]
    if gap <= LONGEST_GAP_MS and not (first["repeats"] and second["repeats"]):
        raise FaultError(f"Second action: {second['on']!r}, {gap} ms after {first['on']!r}")
    return gap <= LONGEST_GAP_MS


def no_wrong_rack(tab, journal, earlier):
    """`earlier` is the table as the server had it before the journal's events."""
    state = tab.state
    if not (state and state.game_in_play):
        return
    if earlier and earlier.game and earlier.code == state.code:
        for entry in (entry for entry in journal if entry["kind"] == "rack"):
            seat = _owner(state, entry.get("revealed"), entry["rack"])
            if not any(_count(entry["rack"]) <= _held(one, seat) for one in (earlier, state)):
                raise FaultError(f"Wrong rack: {entry['rack']} is not {state.seats[seat].name}'s")
    if rack := " ".join(tab.ask("rack")):
        _is_the_rack_on_turn(tab, state, rack)


def _is_the_rack_on_turn(tab, state, rack):
    seat = _owner(state, tab.page.evaluate("monkey.revealed"), rack)
    if len(state.people) > 1 and (state.paused or seat != state.game.turn):
        raise FaultError(f"Wrong rack: {state.seats[seat].name}'s shows out of turn")
    on_page = _count(rack, *tab.ask("sets"))
    on_server = _held(state, seat) + _count(format_tiles(tiles_on(state.game.table)))
    is_playing = tab.page.locator(".board[data-mode=play]").count()
    if on_page != on_server if is_playing else not _count(rack) <= _held(state, seat):
        raise FaultError(f"Wrong rack: {rack}, and the server has {state.game.racks[seat]}")


def _owner(state, curtain, rack):
    """The seat whose rack may show. Every person at the monkey's tables shares its phone."""
    if len(state.people) == 1:
        return state.people[0]
    named = [seat for seat in state.people if state.seats[seat].name in (curtain or "")]
    if not named:
        raise FaultError(f"Wrong rack: {rack} shows, and nobody has asked to see it")
    return max(named, key=lambda seat: len(state.seats[seat].name))


def _held(state, seat):
    return _count(format_tiles(state.game.racks[seat]))


def _count(*rows):
    return Counter(" ".join(rows).split())
