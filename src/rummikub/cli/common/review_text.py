"""A review's verdicts in English."""

from rummikub.coach.review.patterns import Pattern
from rummikub.coach.review.turns import ReviewedTurn
from rummikub.coach.review.verdicts import Verdict
from rummikub.core.notation import format_table, format_tiles

PATTERNS: dict[Pattern, str] = {
    "win_joker": "Win a joker",
    "rebuild": "Take sets apart",
    "split_run": "Split a run",
    "borrow_group": "Borrow from a group of four",
    "borrow_end": "Borrow from the end of a run",
    "plain": "Lay what fits as the table stands",
    "opening": "Find the opening",
    "high_tiles": "Shed high tiles before the end",
    "keep_joker": "Keep the joker",
    "hold": "Hold tiles back",
}
_WHY: dict[Pattern, str] = {
    "win_joker": "a joker from the table would have made room for {}",
    "rebuild": "that would have made room for {}",
    "split_run": "that would have made room for {}",
    "borrow_group": "one had a tile to spare for {}",
    "borrow_end": "one had a tile to spare for {}",
    "plain": "there was room for {} without breaking up a set",
    "opening": "{} would have unlocked the table",
    "high_tiles": "with the pool running out, it was time to shed {}",
    "keep_joker": "keeping {} was worth more, as a joker on the rack helps to go out later",
    "hold": "keeping {} would have given the others less to build on",
}
_WHY_HELD = {
    "keep_joker": "a joker on the rack helps to go out later",
    "hold": "waiting gave the others less to build on",
}


def describe_move(reviewed: ReviewedTurn, verdict: Verdict) -> str:
    turn, other = reviewed.turn, verdict.other
    did = {"play": f"played {len(turn.played)}", "draw": "drew", "pass": "passed"}[turn.action]
    late = "ran out of time and " if turn.timed_out else ""
    if not (verdict.is_miss and other):
        return f"{late}{did}."
    if verdict.mark == "missed_win":
        could = "gone out"
    elif not other.played:
        could = "drawn" if reviewed.before.pool else "passed"
    elif verdict.pattern == "opening":
        could = f"opened with {len(other.played)} tiles"
    else:
        could = f"played {len(other.played)}"
    how = f" by breaking up {other.broken} set{'s' * (other.broken > 1)}" if other.broken else ""
    return f"{late}{did}, and could have {could}{how}."


def describe_reason(verdict: Verdict) -> str:
    """The lesson of a marked turn."""
    assert verdict.lesson
    lesson = verdict.lesson
    pattern, tiles = lesson.pattern, format_tiles(sorted(lesson.tiles))
    if verdict.mark == "fine_rebuild":
        return f"A fine rebuild: breaking up sets made room for {tiles}."
    if verdict.mark == "good_hold":
        return f"A good hold: there was a place for {tiles}, but {_WHY_HELD[pattern]}."
    details = {
        "A draw might have brought a partner for": format_tiles(sorted(lesson.stuck)),
        "That means breaking up": format_table(lesson.sets),
        "There was also a place for": format_tiles(sorted(lesson.extra)),
    }
    more = "".join(f" {words} {named}." for words, named in details.items() if named)
    return f"{PATTERNS[pattern]}: {_WHY[pattern].format(tiles)}.{more}"


def describe_chances(verdict: Verdict) -> str:
    assert verdict.other
    made, other = f"{verdict.chance:.0%}", f"{verdict.other.chance.mean:.0%}"
    if verdict.is_miss:
        return f"The chance of winning was {other} that way, and {made} as played."
    return f"The chance of winning was {made} as played, and {other} otherwise."
