import io
from itertools import pairwise
from random import Random

import pandas as pd
import pytest

from rummikub import Game, Record, Timeout, format_table, format_tiles, make_bot
from rummikub.arena.export import TURN_COLUMNS, turn_rows
from rummikub.core.game import last_drawn, states
from tests.arena.commands import report, run
from tests.support.command import rummikub

BOTS = "level10 guests:Drawer hoarder --games 12 --seed 5"


def exported(folder, arguments, *more):
    files = folder / "players.csv", folder / "turns.csv"
    totals = report(arguments, *more, "--csv", files[0], "--turns-csv", files[1])
    return totals, *map(pd.read_csv, files)


def test_the_rows_add_up_to_the_report(tmp_path):
    totals, players, turns = exported(tmp_path, BOTS, "--workers", 1)
    assert list(players.game) == [game for game in range(1, 13) for _ in range(3)]
    means = players.groupby("bot")[["win_share", "score"]].mean()
    for bot in totals["bots"]:
        assert list(means.loc[bot["name"]]) == pytest.approx([bot["win_rate"], bot["mean_points"]])
    assert set(players[players.bot == "hoarder"].follows) == {"guests:Drawer"}
    assert list(turns.groupby("game").size()) == list(players[players.seat == 0].turns)
    assert list(turns[turns.turn == 1].bot) == list(players[players.turn_order == 0].bot)


def test_the_files_are_the_same_for_any_workers_after_resuming_and_from_replay(tmp_path):
    _, players, turns = exported(tmp_path, BOTS, "--workers", 2, "--records", tmp_path / "games")
    files = ["--csv", tmp_path / "p.csv", "--turns-csv", tmp_path / "t.csv"]
    assert rummikub("replay", tmp_path / "games", *files).stdout == ""
    assert pd.read_csv(tmp_path / "t.csv").equals(turns)
    assert pd.read_csv(tmp_path / "p.csv").iloc[:, :-1].equals(players.iloc[:, :-3])
    (tmp_path / "games/game-000004.txt").unlink()
    _, *resumed = exported(tmp_path, BOTS, "--workers", 1, "--records", tmp_path / "games")
    assert resumed[0].equals(players)
    assert resumed[1].equals(turns)


def test_a_forfeit_is_marked_and_scored(tmp_path):
    _, players, _ = exported(tmp_path, "easy guests:Cheat --games 2 --workers 1")
    assert list(players[players.forfeited == 1].bot) == ["guests:Cheat"] * 2
    assert list(players[players.won == 1].bot) == ["easy"] * 2


@pytest.mark.parametrize("seed", range(10))
def test_each_turns_row_is_the_game_as_that_turn_began(seed):
    rng, bot = Random(seed), make_bot("greedy" if seed % 3 else "hoarder")
    game = Game.new(2 + seed % 5, seed=seed)
    if seed == 1:
        game = Game.from_position(["r4 k9", "b1 b2"], "r1 r2 r3", opened=[True, False], seed=seed)
    while not game.is_over:
        game = game.apply(Timeout(()) if rng.random() < 0.1 else bot.choose(game.view()))
    text = f"{TURN_COLUMNS}\n{turn_rows(7, game, ['easy'] * game.players)}"
    rows = pd.read_csv(io.StringIO(text), keep_default_na=False).to_dict("records")
    for number, (row, (before, after)) in enumerate(zip(rows, pairwise(states(game)), strict=True)):
        view, turn = before.view(), after.history[-1]
        assert row == {
            "game": 7,
            "turn": number + 1,
            "seat": view.seat,
            "bot": "easy",
            "opened": view.has_opened,
            "pool": view.pool_size,
            "rack_size": len(view.rack),
            "rack": format_tiles(view.rack),
            "table": format_table(view.table),
            "action": turn.action,
            "timed_out": turn.timed_out,
            "played_count": len(turn.played),
            "played": format_tiles(turn.played),
            "drawn": format_tiles(last_drawn(after)),
        }


def test_names_stay_text_in_pandas_and_in_a_spreadsheet(tmp_path):
    names = ("=1+1", "007", "NA", "May 1", 'Zoë, "Z"', "level4")
    record = str(Record(Game.new(6, seed=1), names))
    rummikub("replay", "-", "--csv", tmp_path / "players.csv", stdin=record)
    players = pd.read_csv(tmp_path / "players.csv")
    assert list(players.bot) == [*(f"\u200b{name}" for name in names[:4]), *names[4:]]
    assert players.score.isna().all()


def test_a_command_that_is_refused_leaves_an_older_file_whole(tmp_path):
    file, games = tmp_path / "players.csv", tmp_path / "games"
    report("greedy greedy --games 1 --csv", file, "--records", games)
    before = file.read_bytes()
    for more, cause in (
        (["--seed", 1, "--records", games], "other bots, rules or seed"),
        (["--turns-csv", file], "a file each"),
    ):
        status, _, errors = run("greedy greedy --games 1 --csv", file, *more)
        assert (status, cause in errors, file.read_bytes()) == (2, True, before)
    assert "Cannot write" in run("greedy greedy --games 1 --csv", tmp_path / "no/such.csv")[2]
