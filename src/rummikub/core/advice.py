"""What a player should mend first in a refused turn, down to the tile.

The referee's reason is the first rule broken, which is not always the thing to mend. This is
worked out only when somebody is to be told, so bots do not pay for it.
"""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from rummikub.core.rules import Rules
from rummikub.core.sets import (
    Flaw,
    cut_into_sets,
    flaw_of,
    new_sets,
    read_set,
    run_numbers,
    set_value,
)
from rummikub.core.tiles import (
    JOKER,
    NUMBERS,
    Table,
    Tile,
    Tiles,
    holds,
    tiles_on,
    without,
    without_jokers,
)


class ProposedTurn(NamedTuple):
    """A turn that uses all of the table's tiles, and no others but the player's own."""

    before: Table
    after: Table
    opened: bool
    rules: Rules


@dataclass(frozen=True, slots=True)
class Advice:
    """`code` is a flaw, or something more exact. It concerns the `named` tiles of `tiles`."""

    code: str
    tiles: Tiles
    named: Tiles = ()
    sets: tuple[int, ...] = ()
    """The places of the sets to mark."""
    why: str | None = None


def advice_on_turn(proposed: ProposedTurn) -> list[Advice]:
    """The most pressing first. Mending a set is no use if the table may not be touched at all."""
    rules = proposed.rules
    played = without(tiles_on(proposed.after), tiles_on(proposed.before))
    may_use_table = proposed.opened or rules.opening_turn == "play_on"
    early = None if may_use_table else _table_used_early(proposed, played)
    needs_new_set = JOKER not in played and rules.joker_reuse != "free"
    found = [early] if early else []
    for place, tiles in enumerate(proposed.after):
        if read_set(tiles, rules) or (early and place in early.sets):
            continue
        is_freed = tiles == (JOKER,) and needs_new_set
        advice = Advice("freed_joker", tiles) if is_freed else advice_on_set(tiles, rules)
        found.append(replace(advice, sets=(place,)))
    return found


def advice_on_set(tiles: Tiles, rules: Rules) -> Advice:
    """What to mend in tiles that are not a set."""
    flaw = flaw_of(tiles, rules)
    assert flaw is not None
    if flaw is Flaw.TOO_MANY_JOKERS:
        return Advice(flaw, tiles, (JOKER,) * (tiles.count(JOKER) - (rules.jokers_per_set or 0)))
    if (sets := cut_into_sets(tiles, rules)) and len(sets) == 2:
        return Advice("two_sets", tiles, sets[1])
    numbered = without_jokers(tiles)
    if flaw is Flaw.MIXED:
        return _odd_tiles(tiles, numbered, rules) or Advice(flaw, tiles)
    if flaw in (Flaw.REPEATED_COLOUR, Flaw.REPEATED_NUMBER):
        return Advice(flaw, tiles, without(numbered, set(numbered))[:1])
    span = _shortest_run_with(numbered, rules)
    if flaw is not Flaw.TOO_LONG and (missing := _missing(tiles, span)):
        return _broken_run(tiles, span, missing, rules)
    return Advice(flaw, tiles)


def _table_used_early(proposed: ProposedTurn, played: Tiles) -> Advice | None:
    before, after, _, rules = proposed
    if not (broken := new_sets(after, before, rules)):
        return None
    own, changed, spare = [], [], played
    fresh = new_sets(before, after, rules)
    for place in sorted(fresh, key=lambda place: not read_set(after[place], rules)):
        if holds(spare, after[place]):
            own.append(after[place])
            spare = without(spare, after[place])
        else:
            changed.append(place)
    worth = sum(set_value(tiles, rules) for tiles in own)
    why = "next_turn" if worth >= max(1, rules.opening_points) else "open_first"
    former = before[broken[0]]
    # Of a set that was pulled apart, the largest part is taken to have stayed.
    remains = min((after[place] for place in changed), key=lambda now: _distance(former, now))
    taken, added = without(former, remains), without(remains, former)
    if not added:
        code, named = "put_back", taken
    elif not taken and holds(played, added):
        code, named = "take_back", added
    else:
        code, named = "restore", former
    return Advice(code, former, named, tuple(sorted(changed)), why)


def _distance(former: Tiles, now: Tiles) -> tuple[int, int]:
    return len(without(former, now)), len(without(now, former))


def _odd_tiles(tiles: Tiles, numbered: Tiles, rules: Rules) -> Advice | None:
    """Those that stand out from a run or a group that most of the tiles would make."""
    choices = [
        *(
            Advice("odd_colour", tiles, tuple(t for t in numbered if t.colour != colour))
            for colour in dict.fromkeys(tile.colour for tile in numbered)
        ),
        *(
            Advice("odd_number", tiles, tuple(t for t in numbered if t.number != number))
            for number in dict.fromkeys(tile.number for tile in numbered)
        ),
    ]
    return min(
        (
            choice
            for choice in choices
            if 2 * len(choice.named) < len(numbered)
            and _could_be_set(without(tiles, choice.named), rules)
        ),
        key=lambda choice: len(choice.named),
        default=None,
    )


def _could_be_set(tiles: Tiles, rules: Rules) -> bool:
    rules = replace(rules, jokers_per_set=None)  # The joker here stands for a tile to come.
    return len(tiles) == 1 or bool(read_set(tiles, rules) or read_set((*tiles, JOKER), rules))


def _shortest_run_with(numbered: Tiles, rules: Rules) -> Tiles:
    """These tiles and those that belong between them; nothing unless they have one colour."""
    colours = {tile.colour for tile in numbered}
    if len(colours) != 1 or (colour := colours.pop()) is None:
        return ()
    numbers = {tile.number for tile in numbered}
    spans = (span for size in NUMBERS for span in run_numbers(size, rules.runs))
    return tuple(Tile.of(colour, number) for number in next(filter(numbers.issubset, spans)))


def _missing(tiles: Tiles, span: Tiles) -> Tiles:
    """The tiles that a run lacks between its ends, less those that its jokers stand for."""
    gaps, after = list(without(span, tiles)), dict(pairwise(span))
    spare, following = 0, None
    for tile in tiles:
        if tile is not JOKER:
            following = after.get(tile)
        elif following is not None and following in gaps:
            gaps.remove(following)
            following = after[following]
        else:
            spare += 1
    return tuple(gaps[spare:])


def _broken_run(tiles: Tiles, span: Tiles, missing: Tiles, rules: Rules) -> Advice:
    if len(missing) > 1:
        numbered = without_jokers(tiles)
        if len(_shortest_run_with(numbered, replace(rules, runs="circular"))) <= len(tiles):
            return Advice("past_13" if rules.runs == "plain" else "past_high_1", tiles)
        for stray in (span[-1], span[0]):
            if _could_be_set(without(tiles, [stray]), rules):
                return Advice("too_far", tiles, (stray,))
    return Advice(Flaw.GAP, tiles, missing)
