"""Entering a game's result. Two entries of one game make one result, or a disagreement."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from rummikub.coach import sheet
from rummikub.core.rules import PLAYERS, for_players
from rummikub.core.scoring import Result
from rummikub.people.events.event import Event, EventGame, GameResult, Place
from rummikub.people.games import HIGHEST_SCORE
from rummikub.tables.errors import RefusedError, require
from rummikub.tables.tokens import is_same_secret

_KEPT = 10
"""How many of a game's objections are kept, and how many of its replaced results."""

Outcome = Literal["stored", "disputed"]


@dataclass(frozen=True, kw_only=True)
class ResultEntry:
    """It has either `scores` or `racks`, in seat order."""

    round: int
    table: int
    game: int
    scores: list[int] = field(default_factory=list)
    racks: list[sheet.RackEntry] = field(default_factory=list)
    winners: list[int] = field(default_factory=list)
    """Indexes into `scores`. They are needed only if the scores do not show who won."""
    players: list[int] = field(default_factory=list)
    """The entrants whose scores they are, if not simply the table's. A page always says."""
    key: str = ""
    """From the table's code, for a device that has no name at that table."""
    revision: int | None = None
    """The game's, as the sender saw it. Without it, an official's entry replaces any result."""

    def __post_init__(self) -> None:
        if bool(self.scores) == bool(self.racks):
            raise ValueError("a result has either scores or racks")
        if any(abs(score) > HIGHEST_SCORE for score in self.scores):
            raise ValueError(f"a score is at most {HIGHEST_SCORE}")

    @property
    def place(self) -> Place:
        return Place(self.round, self.table, self.game)


def enter(event: Event, player: str, entry: ResultEntry, now: int) -> Outcome:
    game, is_official = event.game(entry.place), event.is_official(player)
    _require_access(event, player, entry)
    players = _players(event, entry)
    scored = _scored(event, entry, len(players))
    new = GameResult(players, list(scored.scores), list(scored.winners), now, player, is_official)
    is_informed = entry.revision in (None, game.revision)
    game.objections = [one for one in game.objections if one.by != player]
    if game.result and game.result.agrees_with(new):
        game.result.is_confirmed |= is_official or game.result.by != player
        if is_official and is_informed:
            game.objections = []
        return "stored"
    if not is_informed and any(one.by == player and one.agrees_with(new) for one in game.replaced):
        return "stored"  # it was sent again, after a correction
    if _may_replace(event, player, entry, is_informed):
        new.stand_ins = game.result.stand_ins if game.result else []
        replace_result(game, new)
        return "stored"
    game.objections = [*game.objections, new][-_KEPT:]
    game.revision += 1
    return "disputed"


def replace_result(game: EventGame, result: GameResult | None) -> None:
    if game.result:
        game.replaced = [*game.replaced, game.result][-_KEPT:]
    game.result, game.objections = result, []
    game.revision += 1


def _require_access(event: Event, player: str, entry: ResultEntry) -> None:
    table = event.table(entry.round, entry.table)
    if event.terms.is_online:
        event.require_official(player)
        require(table.code and entry.game <= len(table.games) - table.games_left, "round_in_play")
    elif not (event.is_official(player) or event.entrant_of(player) in table.seats):
        require(is_same_secret(entry.key, event.table_key(entry.table)), "not_at_table")


def _may_replace(event: Event, player: str, entry: ResultEntry, is_informed: bool) -> bool:
    """A player may mend their own entry, until anyone else has said anything or the round ends."""
    game = event.game(entry.place)
    if event.is_official(player):
        return is_informed or not game.result
    if not game.result:
        return not (event.is_over or game.replaced)
    is_own = game.result.by == player and not (game.result.is_confirmed or game.objections)
    return is_own and entry.round == len(event.rounds) and not event.is_over


def _players(event: Event, entry: ResultEntry) -> list[int]:
    seats = event.table(entry.round, entry.table).seats
    players = entry.players or seats
    # An online game has a record, and in duplicate play it is compared seat by seat.
    are_seated = players == seats if event.terms.is_online else set(players) <= set(seats)
    require(are_seated, "seats_changed")
    if len(set(players)) != len(players) or len(players) < PLAYERS[0]:
        raise RefusedError("malformed", f"A game has at least {PLAYERS[0]} different players.")
    if (given := len(entry.scores or entry.racks)) != len(players):
        raise RefusedError("malformed", f"That game has {len(players)} players, not {given}.")
    return list(players)


def _scored(event: Event, entry: ResultEntry, players: int) -> Result:
    if entry.racks:
        return sheet.score_game(entry.racks, for_players(event.terms.game_rules, players))
    if total := sum(entry.scores):
        message = f"A game's scores must add up to zero. These add up to {total}."
        raise RefusedError("unbalanced", message, {"total": total})
    shown = _winners_shown_by(entry.scores)
    winners = sorted(set(entry.winners)) or shown
    if not (winners == shown if shown else set(winners) <= set(range(players))):
        raise RefusedError("malformed", "The winners are those with the highest score.")
    return Result(tuple(entry.scores), tuple(winners))


def _winners_shown_by(scores: Sequence[int]) -> list[int]:
    """Those who share a win differ by the odd point at most."""
    return [seat for seat, score in enumerate(scores) if score > 0 and score >= max(scores) - 1]
