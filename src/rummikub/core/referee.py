"""The one judge of whether a play is legal. It looks only at the table as the turn ends."""

from itertools import chain

from rummikub.core.advice import ProposedTurn
from rummikub.core.freeing import lock_refusal
from rummikub.core.jokers import JokerMoves
from rummikub.core.notation import format_tiles
from rummikub.core.opening import best_opening, holds_opening
from rummikub.core.refusal import Reason, Refusal
from rummikub.core.rules import Rules
from rummikub.core.sets import all_unchanged, flaw_of, highest_value, new_sets, read_set, set_value
from rummikub.core.tiles import JOKER, Table, Tiles, shared_tiles, tiles_on, without


def judge(
    rack: Tiles,
    before: Table,
    after: Table,
    *,
    opened: bool,
    rules: Rules,
    first_ruling: bool = False,
) -> Refusal | None:
    """Why leaving the table as `after` is not a legal play, or None if it is.

    The `first_ruling` on jokers is for reading version 1 records.
    """
    proposed = ProposedTurn(before, after, opened, rules)
    played = tiles_played(before, after)
    if sum(map(len, after)) < sum(map(len, before)) + len(played):
        taken = without(tiles_on(before), tiles_on(after))
        return Refusal(Reason.TABLE_TILE_TAKEN, details={"tiles": format_tiles(taken)})
    if foreign := without(played, rack):
        return Refusal(Reason.TILE_NOT_ON_RACK, details={"tiles": format_tiles(foreign[:14])})
    if faulty := tuple(place for place, tiles in enumerate(after) if not read_set(tiles, rules)):
        first = after[faulty[0]]
        details = {"tiles": format_tiles(first), "flaw": str(flaw_of(first, rules))}
        return Refusal(Reason.INVALID_SET, faulty, details, proposed)
    if not played:
        return Refusal(Reason.NOTHING_PLAYED, _proposed=proposed)
    if not opened and rules.opening_turn == "sets_only":
        return _opening_refusal(rack, proposed)
    if not opened and not holds_opening(played, rules):
        return _too_low_to_play_on(rack, proposed)
    if rules.joker_freeing == "locked" and (locked := lock_refusal(before, after, played, rules)):
        return locked
    return JokerMoves(before, after, played, rules, first_ruling).refusal()


def tiles_played(before: Table, after: Table) -> Tiles:
    return without(chain.from_iterable(after), chain.from_iterable(before))


def opening_value(rack: Tiles, before: Table, after: Table, rules: Rules) -> int:
    """What the tiles laid from the rack are worth toward an opening."""
    laid = (after[place] for place in new_sets(before, after, rules))
    own = [tiles for tiles in laid if not without(tiles, rack)]
    if rules.opening_jokers == "barred":
        own = [tiles for tiles in own if JOKER not in tiles]
    points = sum(set_value(tiles, rules) for tiles in own)
    if rules.opening_turn == "sets_only":
        return points
    played = tiles_played(before, after)
    held, _ = best_opening(shared_tiles(played, rack), rules)
    # That search stops at enough, so sets that lie there may be worth more.
    return held if without(tiles_on(own), played) else max(held, points)


def _opening_refusal(rack: Tiles, proposed: ProposedTurn) -> Refusal | None:
    before, after, _, rules = proposed
    places = tuple(new_sets(before, after, rules))
    if not all_unchanged(before, after):
        borrowing = tuple(place for place in places if without(after[place], rack))
        return Refusal(Reason.TABLE_USED_BEFORE_OPENING, borrowing or places, _proposed=proposed)
    with_joker = tuple(place for place in places if JOKER in after[place])
    if with_joker and rules.opening_jokers == "barred":
        return Refusal(Reason.JOKER_IN_OPENING, with_joker)
    points, needed = opening_value(rack, before, after, rules), rules.opening_points
    if points >= needed:
        return None
    move = _joker_move(tuple(after[place] for place in places), points, rules)
    return Refusal(Reason.OPENING_TOO_LOW, places, {"points": points, "needed": needed, **move})


def _joker_move(sets: Table, points: int, rules: Rules) -> dict[str, int]:
    """How moving jokers within their sets would make the opening high enough, if it would."""
    for tiles in sets:
        needed = rules.opening_points - points + set_value(tiles, rules)
        first, last = tiles[0], tiles[-1]
        if first is JOKER and last is not JOKER and set_value((*tiles[1:], JOKER), rules) >= needed:
            return {"after": last.number}
        if (
            last is JOKER
            and first is not JOKER
            and set_value((JOKER, *tiles[:-1]), rules) >= needed
        ):
            return {"before": first.number}
    best = sum(highest_value(tiles, rules) for tiles in sets)
    return {"best": best} if best >= rules.opening_points else {}


def _too_low_to_play_on(rack: Tiles, proposed: ProposedTurn) -> Refusal:
    before, after, _, rules = proposed
    has_barred_joker = rules.opening_jokers == "barred" and JOKER in tiles_played(before, after)
    details: dict[str, str | int] = {
        "points": opening_value(rack, before, after, rules),
        "needed": max(1, rules.opening_points),
        "rule": "opening_jokers" if has_barred_joker else "opening_turn",
    }
    return Refusal(Reason.OPENING_TOO_LOW, tuple(new_sets(before, after, rules)), details)
