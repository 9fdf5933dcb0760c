"""Holds what a review's page is sent to the referee and the solver."""

from collections.abc import Iterator
from random import Random

from benchmarks.review.people_games import line_up, play_on
from rummikub import Game, Record, Rules, parse_table, parse_tiles
from rummikub.coach.hints import search_in
from rummikub.coach.review.report import (
    Attempt,
    RecordedTurn,
    VerdictJson,
    grade_json,
    player_json,
    retry_json,
)
from rummikub.core.game import states
from rummikub.core.moves import Play
from rummikub.core.notation import format_sets
from rummikub.core.position import Position
from rummikub.core.tiles import JOKER, Table, Tiles, holds, without
from rummikub.solver import Search, match_sets

STRICT_JOKERS = Rules(joker_freeing="from_rack", joker_reuse="with_two_rack_tiles")

_SET_THAT_IT_BREAKS = {
    "win_joker": lambda tiles: JOKER in tiles,
    "split_run": lambda tiles: _colours(tiles) == 1,
    "borrow_end": lambda tiles: _colours(tiles) == 1,
    "borrow_group": lambda tiles: _colours(tiles) > 1 and len(tiles) == 4,
    "rebuild": lambda _: True,
}


def fresh_game(number: int) -> Game:
    """In every third the first player always lays the most. Every fourth has strict joker rules."""
    names = line_up(rng := Random(f"lessons {number}"))
    rules = STRICT_JOKERS if number % 4 == 3 else Rules()
    game = Game.new(len(names), rules=rules, seed=rng.getrandbits(64))
    if number % 3 == 0:
        return play_on(game, ["greedy", *names[1:]], rng)
    return play_on(game, names, rng, {})


def checked_turns(game: Game) -> Iterator[tuple[str, int, list[str]]]:
    """For each of the first player's marks, its kind, its turn, and the checks that it fails."""
    file, games = str(Record(game)).encode(), list(states(game))
    for verdict in player_json(game, 0)["verdicts"]:
        turn, mark = verdict["turn"], verdict["mark"]
        if verdict["chance"] is None:
            yield "too hard", turn, ["every turn is reviewed"]
        elif mark:
            checks = _checks(file, games[turn], games[turn + 1], verdict)
            kind = f"miss: {verdict['pattern']}" if mark == "miss" else mark
            yield kind, turn, [name for name, passes in checks if not passes]


def _checks(
    file: bytes, before: Game, after: Game, verdict: VerdictJson
) -> Iterator[tuple[str, bool]]:
    turn, position, made = verdict["turn"], before.view().position, after.history[-1]
    is_miss = verdict["mark"] in ("miss", "missed_win")
    other = parse_tiles(verdict["other"]["played"])
    better, worse = (other, made.played) if is_miss else (made.played, other)

    retry = retry_json(RecordedTurn(file, turn))
    steps = retry["hint"]["small_steps"] if retry["hint"] else []
    table = parse_table(" / ".join(steps[-1]["table"])) if steps else ()
    laid = before.apply(Play(table)).history[-1].played if table else ()
    yield "Try it has the review's mark", retry["verdict"]["mark"] == verdict["mark"]
    yield "the hint leads to the review's choice", sorted(laid) == sorted(better)
    yield "the hint is praised", grade_json(Attempt(file, turn, table))["is_praised"]

    # Where the move itself was praised, the one that it was compared with must not be.
    worse_table = search_in(position, worse).any_table() if worse else ()
    repeated = made.table if is_miss and worse else worse_table
    yield "the worse choice is not", not grade_json(Attempt(file, turn, repeated))["is_praised"]
    yield from _sentences(position, verdict, better, worse, table)


def _sentences(
    position: Position, verdict: VerdictJson, better: Tiles, worse: Tiles, table: Table
) -> Iterator[tuple[str, bool]]:
    mark, pattern = verdict["mark"], verdict["pattern"]
    key, extra = parse_tiles(verdict["key_tiles"]), parse_tiles(verdict["extra_tiles"])
    broken = _broken_sets(position.table, table) if table else []
    yield "tiles are named", bool(key)
    yield "there was also a place", holds(without(better, worse), extra)
    yield "so many sets are broken", verdict["best"]["broken"] == len(broken)
    yield "it breaks up these", verdict["broken_sets"] in ([], format_sets(broken))
    if stuck := parse_tiles(verdict["stuck_tiles"]):
        most = search_in(position).best_tiles()
        yield "a biggest play leaves these", len(without(position.rack, stuck)) == len(most)
    if mark == "missed_win":
        yield "could have gone out", len(search_in(position).best_tiles()) == len(position.rack)
    if pattern in ("keep_joker", "hold"):
        yield "the tiles had a place, and are kept", holds(without(worse, better), key)
        yield "a joker is kept", (JOKER in key) == (pattern == "keep_joker")
        return
    yield "only the better choice lays them", holds(without(better, worse), key + extra)
    if mark == "fine_rebuild":
        yield "it took a rebuild", not _fits_plainly(position, better, better)
    elif pattern == "opening":
        yield "it opens", not position.opened and sorted(key) == sorted(better)
    elif pattern == "plain":
        yield "no set need be broken", _fits_plainly(position, better, key)
    elif pattern in _SET_THAT_IT_BREAKS:
        yield "it breaks such a set", any(map(_SET_THAT_IT_BREAKS[pattern], broken))
        yield "the play needs it", not _fits_plainly(position, better, better)


def _fits_plainly(position: Position, rack: Tiles, tiles: Tiles) -> bool:
    """Whether some play from this rack lays these tiles and breaks no set."""
    plays = Search(rack, position.table, position.opened, position.rules, must_play=tiles).plays()
    return any(search_in(position, play).breaking_at_most(0) for play in plays)


def _broken_sets(before: Table, after: Table) -> list[Tiles]:
    pairs = zip(before, match_sets(before, after), strict=True)
    return [old for old, place in pairs if place is None or not holds(after[place], old)]


def _colours(tiles: Tiles) -> int:
    return len({tile.colour for tile in tiles if tile is not JOKER})
