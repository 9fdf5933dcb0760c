"""A play to suggest, found from what the player can see and nothing else."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import chain, combinations, islice

from rummikub.bots.casual import ALL_TACTICS, opening_sets_in
from rummikub.coach.small_steps import PlayJson, play_as_json
from rummikub.core.position import Position
from rummikub.core.referee import judge, tiles_played
from rummikub.core.sets import as_shown, set_value
from rummikub.core.tiles import JOKER, Table, Tiles, holds, tiles_on
from rummikub.solver import SERVER_BUDGET, Search, Solution, TooHardError

_MOST_PLAYS_LISTED = 200
_MOST_PLAYS_TIDIED = 12
_MOST_SETS_PAIRED = 60


def find_hint(position: Position, *, biggest: bool) -> Solution | None:
    """The simplest play from the start of the turn, or the biggest; None if there is no play.

    Raises `TooHardError` if the search runs past its budget.
    """
    if biggest:
        return search_in(position).tidiest()
    if not position.opened:  # an opening alone is simpler than one that goes on to the table
        position = replace(position, rules=replace(position.rules, opening_turn="sets_only"))
    return _one_step_play(position) or _simplest_play(position)


def hint_as_json(position: Position, *, biggest: bool) -> PlayJson | None:
    play = find_hint(position, biggest=biggest)
    return play_as_json(play) if play else None


def search_in(position: Position, exactly: Tiles = (), budget: int = SERVER_BUDGET) -> Search:
    """A search among the position's plays, or among those that lay `exactly` these tiles."""
    rack = exactly or position.rack
    return Search(
        rack, position.table, position.opened, position.rules, must_play=exactly, budget=budget
    )


def _one_step_play(position: Position) -> Solution | None:
    """A play of one plain step. A joker is worth keeping, so one from the rack comes last."""
    rules, opened, with_joker = position.rules, position.opened, None
    for after in _single_steps(position) if opened else _short_openings(position):
        played = tuple(sorted(tiles_played(position.table, after)))
        if with_joker and JOKER in played:
            continue
        if not judge(position.rack, position.table, after, opened=opened, rules=rules):
            solution = Solution(
                played, as_shown(after, rules), position.table, False, rules, opened
            )
            if JOKER not in played:
                return solution
            with_joker = solution
    return with_joker


def _single_steps(position: Position) -> Iterator[Table]:
    for tactic in ALL_TACTICS:
        yield from tactic(position.rack, position.table, position.rules)


def _short_openings(position: Position) -> Iterator[Table]:
    """Openings of one set or two. The referee is slow to refuse the many that are too low."""
    rules = position.rules
    sets = opening_sets_in(position.rack, rules)
    values = {tiles: set_value(tiles, rules) for tiles in sets}
    for laid in chain(zip(sets), combinations(sets[:_MOST_SETS_PAIRED], 2)):
        is_enough = sum(values[tiles] for tiles in laid) >= rules.opening_points
        if is_enough and holds(position.rack, tiles_on(laid)):
            yield (*position.table, *laid)


def _simplest_play(position: Position) -> Solution | None:
    """Of the smaller plays, the one that breaks the fewest sets and takes the fewest steps."""
    listing = search_in(position).plays()
    plays = list(islice(listing, 1))
    with suppress(TooHardError):  # those listed so far will do
        plays.extend(islice(listing, _MOST_PLAYS_LISTED))
    smallest = sorted(plays, key=len)[:_MOST_PLAYS_TIDIED]
    solutions = [play for tiles in smallest if (play := search_in(position, tiles).tidiest())]
    fewest = min((play.broken for play in solutions), default=0)
    tidiest = (play for play in solutions if play.broken == fewest)  # steps are slow to make
    return min(tidiest, key=lambda play: len(play.moves), default=None)
