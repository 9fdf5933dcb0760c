"""Whole matches and their saves, driven from a pipe."""

import asyncio
import json
import os
import subprocess
from pathlib import Path

import pytest

from rummikub import Draw, Game, Match, Play, Rules, RummikubError, parse_tiles
from rummikub.bots.roster import BOTS
from rummikub.cli.terminal import saves
from rummikub.cli.terminal.keyboard import Pipe
from rummikub.cli.terminal.seats import seats_for
from tests.cli.terminal.sitting import TIME_UP, load, save, saved_game, sit_through
from tests.support.command import rummikub
from tests.support.deals import rigged_game
from tests.support.process import RUMMIKUB

GUESTS = "tests.arena.guests"


@pytest.fixture
def play(tmp_path):
    return lambda *arguments, stdin="": rummikub(
        "play", "--save", tmp_path, *arguments, stdin=stdin
    )


@pytest.mark.parametrize(
    ("words", "seated"),
    [
        ([], "You, Computer 1 medium, Computer 2 medium"),
        (["Ann"], "Ann, Computer 1 medium, Computer 2 medium"),
        (["Hard"], "You, Computer 1 hard"),
        (["Ann", "Ben"], "Ann, Ben"),
        (["easy", "Ann", "master", "you"], "Computer 1 easy, Ann, Computer 2 master, You"),
    ],
)
def test_any_mix_of_people_and_computers_is_seated(words, seated):
    seats = seats_for(words, watch=False)
    assert ", ".join(f"{seat.name} {seat.level or ''}".strip() for seat in seats) == seated


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["easy"] * 6, "2 to 6 players, not 7"),
        (["Ann", "ann"], "a different name"),
        (["A\x1b[2J"], "printable characters"),
        (["--watch", "Ann"], "every player is a computer"),
        (["--rule", "turn_seconds=5"], "from 15 to 600"),
        (["nowhere:Bot"], "No module named 'nowhere'"),
        (["--resume"], "no unfinished match"),
        (["--resume", "hard"], "keeps its players and rules"),
    ],
)
def test_unusable_arguments_exit_2_and_save_nothing(play, tmp_path, arguments, cause):
    done = play(*arguments)
    assert (done.returncode, done.stdout, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in done.stderr


def test_a_match_of_rounds_is_played_across_two_sittings(play, tmp_path):
    first = play("easy", "--rounds", 1, "--seed", 2, "--rule", "jokers=4", stdin="draw\r\n" * 5)
    assert (first.returncode, len(saved_game(tmp_path).history) >= 10) == (0, True)
    assert "The match is saved" in first.stdout

    second = play("--resume", stdin=("draw\n" * 500).encode("utf-16"))
    games = [saved_game(tmp_path, number) for number in (1, 2)]
    match = Match(2, 1, results=tuple(game.result for game in games))
    shown = " ".join(second.stdout.split())
    assert games[0].deal != games[1].deal
    assert games[1].rules.jokers == 4
    assert (
        "Points {:+} {:+} Games won 0 2 Computer 1 wins the match.".format(*match.points) in shown
    )
    assert "no unfinished match" in play("--resume").stderr


def test_computers_can_play_alone_and_a_seed_repeats_their_game(tmp_path):
    for name in "ab":
        done = rummikub("play", "--watch", "easy", "medium", "--seed", 1, "--save", tmp_path / name)
        assert "the game." in done.stdout
    assert saved_game(tmp_path / "a") == saved_game(tmp_path / "b")
    assert saved_game(tmp_path / "a").deal == Game.new(2, seed=1).deal


def test_names_and_stray_bytes_stay_text(play):
    typed = b"\xef\xbb\xbfscores\n\xff\x1b[2J\n" + b"x" * 30_000 + b"\ndraw\n" * 300
    done = play("[red]Zoë", ":cat:", "--rounds", 1, stdin=typed)
    assert "\x1b" not in done.stdout
    assert "Game [red]Zoë :cat:" in " ".join(done.stdout.split())
    assert done.stdout.count("longer than 10,000") == 1
    assert "the match." in done.stdout


def test_a_program_can_wait_for_the_prompt_and_quit_without_closing_the_pipe(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*RUMMIKUB, "play", "--save", tmp_path], bufsize=0, **pipes) as process:
        shown = b""
        while not shown.endswith(b"\n> "):
            more = process.stdout.read(4096)
            assert more, shown
            shown += more
        process.stdin.write(b"quit\n")
        assert (process.wait(), process.stderr.read()) == (0, b"")


def test_a_new_match_never_overwrites_a_saved_one(play, tmp_path):
    save(tmp_path, game := Game.new())
    assert "already holds a match" in play().stderr
    assert saved_game(tmp_path) == game


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = rummikub("play", "--save", tmp_path / "file" / "match")
    assert (done.returncode, "Cannot save in" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("draft", "told"),
    [
        ("add r13", "You run out of time and play r13."),
        ("lay k1 k2", "You run out of time and draw o2."),
        ("split r11", "You run out of time and draw o2 o3 o4."),
    ],
)
def test_the_clock_has_its_three_outcomes(tmp_path, draft, told):
    game = rigged_game(["r10-13 k1 k2", ""], pool="o1-4").apply(Play("r10-12")).apply(Draw())
    assert told in sit_through(save(tmp_path, game), draft, TIME_UP)
    assert saved_game(tmp_path).history[2].timed_out


def test_a_wait_on_a_silent_pipe_can_be_given_up_and_no_line_is_lost():
    reading, writing = os.pipe()

    async def read_around_a_silence():
        keyboard = Pipe(reading)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(keyboard.read(), 0.01)
        os.write(writing, b"draw\n")
        os.close(writing)
        assert await keyboard.read() == "draw"
        with pytest.raises(EOFError):
            await keyboard.read()

    asyncio.run(read_around_a_silence())
    os.close(reading)


def test_going_out_ends_the_game(tmp_path):
    saved = save(tmp_path, rigged_game(["r1-11 kbo1", ""]))
    assert "Rummikub! You win the game." in sit_through(saved, "r1-11 kbo1; done")


def test_a_computer_that_fails_draws_and_the_fault_is_logged(tmp_path, monkeypatch, caplog):
    monkeypatch.setitem(BOTS, "medium", lambda: 1 / 0)
    assert "Computer 1 draws a tile." in sit_through(save(tmp_path, rigged_game(["", ""])), "draw")
    assert "ZeroDivisionError" in caplog.text


def test_a_bot_with_only_choose_plays_at_the_table(tmp_path, monkeypatch):
    class Opener:
        def choose(self, view):
            return Play("r10-12")

    monkeypatch.setitem(BOTS, "medium", Opener)
    saved = save(tmp_path, rigged_game(["", "r10-12"]))
    assert "Computer 1 plays r10 r11 r12." in sit_through(saved, "draw")


def test_abandoning_takes_two_goes_and_leaves_the_record(tmp_path):
    saved = save(tmp_path, game := rigged_game(["", ""]))
    sit_through(saved, "abandon", "sort", "abandon")
    load(tmp_path)
    sit_through(saved, "abandon", "abandon")
    with pytest.raises(RummikubError, match="no unfinished match"):
        load(tmp_path)
    assert saved_game(tmp_path) == game


def test_resume_takes_the_unfinished_match_that_was_played_last(tmp_path, monkeypatch):
    monkeypatch.setattr(saves, "user_data_path", lambda *_, **__: tmp_path)
    matches = []
    for age in (3, 1, 2):
        folder = saves.new_folder()
        with saves.claimed(folder):
            matches.append(save(folder, rigged_game(["", ""])))
        os.utime(folder, (1e9 - age, 1e9 - age))
    assert saves.latest_folder() == matches[1].folder
    sit_through(matches[0], "draw")
    assert saves.latest_folder() == matches[0].folder
    matches[0].close()
    assert saves.latest_folder() == matches[1].folder


@pytest.mark.parametrize("first", [0, 1], ids=["a person's", "a computer's"])
def test_a_save_that_fails_halfway_leaves_the_last_one_whole(tmp_path, monkeypatch, first):
    saved = save(tmp_path, game := rigged_game(["", ""], first=first))

    def full_disk(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(RummikubError, match="No space left"):
        sit_through(saved, "draw")
    assert load(tmp_path).game == game


def test_a_match_left_between_games_goes_on_to_the_next(tmp_path):
    won = rigged_game(["r1-11 kbo1", ""], rules=Rules(jokers=1)).apply(Play("r1-11 / kbo1"))
    assert "game 2 of 2" in sit_through(save(tmp_path, won, rounds=1))
    state = load(tmp_path)
    assert (state.match.results, state.game_number) == ((won.result,), 2)
    assert state.game.rules.jokers == 1


def test_a_version_1_save_always_resumes(tmp_path):
    record = Path(__file__).parents[2] / "fixtures" / "record-v1.txt"
    (tmp_path / "game-1.txt").write_bytes(record.read_bytes())
    settings = '{"version": 1, "levels": [null, null, "hard"], "rounds": 2, "seed": null}'
    (tmp_path / "match.json").write_text(settings, encoding="utf-8")
    saved = load(tmp_path)
    assert saved.seats == seats_for(["Zoë", "민준", "hard"], watch=False)
    assert (saved.match.games, saved.match.points) == (6, (24, -14, -10))
    assert saved.game.racks[0] == parse_tiles("b7")


def settings(**changes):
    return json.dumps({"version": 1, "levels": [None, "easy"], "rounds": 1, "seed": 1} | changes)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("match.json", "", "is damaged"),
        ("match.json", settings(levels=[None, "genius"]), "is damaged"),
        ("match.json", settings(rounds="2"), "is damaged"),
        ("match.json", settings(version=2), "Upgrade rummikub"),
        ("match.json", settings(levels=[None] * 3), "has 2 players; its match has 3"),
        ("game-1.txt", "rummikub record 1\nrules:", "Line 2: The record is cut off"),
    ],
)
def test_a_damaged_save_is_named_and_left_alone(tmp_path, name, text, cause):
    save(tmp_path, Game.new())
    (tmp_path / name).write_text(text, encoding="utf-8")
    with pytest.raises(RummikubError, match=cause) as error:
        load(tmp_path)
    assert str(tmp_path) in str(error.value)
    assert (tmp_path / name).read_text(encoding="utf-8") == text


def test_your_own_bot_sits_like_a_level_and_one_that_fails_draws(play, tmp_path):
    done = play("--watch", f"{GUESTS}:Counter", f"{GUESTS}:Cheat", "--seed", 1)
    assert f"Players: Counter ({GUESTS}:Counter)" in " ".join(done.stdout.split())
    assert saved_game(tmp_path).result.winners == (0,)
    assert "Cheat plays nothing this turn. Its move was illegal" in done.stderr
    assert "Counter plays nothing" not in done.stderr


def test_a_saved_match_loads_a_bot_only_if_it_is_named_again(play, tmp_path):
    bot = f"{GUESTS}:Buggy"
    assert f"rummikub play --resume {bot} --save" in play(bot, stdin="draw\n").stdout
    unnamed = play("--resume", stdin="draw\n")
    assert (f"level4 plays for {bot}" in unnamed.stdout, unnamed.stderr) == (True, "")
    assert "ZeroDivisionError" in play("--resume", bot, stdin="draw\n").stderr
    assert "has no seat in that match" in play("--resume", f"{GUESTS}:Drawer").stderr
