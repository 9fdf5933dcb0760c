"""Games such as people play, between the levels, from which the review's chances are learnt.

Strong players make different choices from weak ones, so a plain fit would credit a choice with the
skill of those who make it. Against that, players stray at random, and the fit knows their skill.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from random import Random
from statistics import fmean

from benchmarks.review.people_games import game_between_people
from rummikub import Play
from rummikub.bots.model.features import Style
from rummikub.coach.rating import LEVEL_RATINGS
from rummikub.coach.review.chances import Chances
from rummikub.coach.review.situations import situations
from rummikub.core.moves import Move
from rummikub.core.tiles import tiles_on, without
from rummikub.solver import TooHardError
from scripts.model.examples import Episode, Examples
from scripts.model.league import house_rules

_HOLDERS = ("hoarder", "patient")
_RATINGS = LEVEL_RATINGS | dict.fromkeys(("greedy", *_HOLDERS), LEVEL_RATINGS["level9"])


def play_games(seeds: Sequence[str]) -> Examples:
    episodes: list[Episode] = []
    for seed in seeds:
        with suppress(TooHardError):
            episodes += list(_episodes(seed))
    return Examples.of(episodes)


def _episodes(seed: str) -> Iterator[Episode]:
    meant: dict[int, Move] = {}
    game, names = game_between_people(seed, house_rules(Random(f"{seed} rules")), meant)
    assert game.result
    for seat, name in enumerate(names):
        ratings = [_RATINGS[one] / 1000 for one in names]
        style = Style(0, ratings.pop(seat), name in _HOLDERS, fmean(ratings))
        episode = Episode(won=(seat in game.result.winners) / len(game.result.winners))
        for situation in situations(game, seat):
            view, turn = situation.view, situation.turn
            if len(turn.played) == len(view.rack):
                continue
            chances = Chances(situation, situation.solver())
            start = [*style, *chances.outlook.figures]
            made = own = [*start, *chances.figures(turn.played, turn.table)]
            if move := meant.get(len(view.history)):
                table = move.table if isinstance(move, Play) else view.table
                played = without(tiles_on(table), tiles_on(view.table))
                if len(played) == len(view.rack):  # it strayed from a win, which ends the episode
                    episode.won = 1
                    break
                own = [*start, *chances.figures(played, table)]
            episode.made.append(made)
            episode.meant.append(own)
            episode.signs.append(situation.signs)
        yield episode
