from random import Random

import pytest

from rummikub import Game, Record, RecordError, Result, RummikubError, format_tiles
from rummikub.core.record import MAX_RECORD_BYTES
from tests.core.positions import SAVED_RECORD

TEXT = SAVED_RECORD.read_text(encoding="utf-8")
LINES = TEXT.splitlines()


def error_in(text):
    with pytest.raises(RecordError) as error:
        Record.parse(text)
    return error.value


def with_line(number, line):
    return "\n".join([*LINES[: number - 1], line, *LINES[number:]])


def test_a_version_1_record_always_opens_whole():
    """If this fails, mend the reader, not the file: people have saved games like it."""
    record = Record.parse(SAVED_RECORD.read_bytes())
    assert record.names == ("Zoë", "민준", "Computer 1")
    assert len(record.game.history) == 91
    assert [format_tiles(rack) for rack in record.game.racks] == ["b7", "o11 b3 o7", "r7 o10"]
    assert record.game.result == Result((24, -14, -10), (0,))


def test_a_record_is_written_as_it_was_read():
    assert str(Record.parse(TEXT)) == TEXT


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        "\ufeff" + TEXT,
        TEXT.replace("\n", " \t\n\n  "),
        TEXT.rstrip(),
    ],
    ids=["CRLF", "BOM", "UTF-16", "BOM in text", "stray space", "no last newline"],
)
def test_a_record_reads_the_same_however_an_editor_saved_it(saved):
    assert Record.parse(saved) == Record.parse(TEXT)


@pytest.mark.parametrize("name", ["", " A ", 'a "b": \\', "x\nend", "\x1b[2J", "\u2028", "\ud800"])
def test_any_name_comes_back_as_it_was(name):
    record = Record(Game.new(seed=1), (name, "end"))
    assert Record.parse(str(record).encode()) == record


def test_there_is_a_name_for_each_player():
    assert Record(Game.new(2)).names == ("Player 1", "Player 2")
    with pytest.raises(RummikubError, match="2 players, but there are 3 names"):
        Record(Game.new(2), ("A", "B", "C"))


def test_a_record_cut_off_anywhere_says_so_and_where():
    for length in [*range(len(LINES[0]), len(TEXT) - 1, 37), len(TEXT) - 2]:
        error = error_in(TEXT[:length])
        assert "cut off" in error.cause
        assert error.line == len(TEXT[:length].splitlines())


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        (1, "a shopping list", "not a game record"),
        (1, "rummikub record 4", "version 4. Upgrade"),
        (2, "rules: jokers=9", "jokers must be"),
        (2, "house: none", "Expected 'rules:'"),
        (3, "player 1: Zoë", "double quotes"),
        (4, "rack 1: r1 r2", "14 tiles, not 2"),
        (4, "rack 1: x9", "'x9' is not a tile"),
        (5, 'player 3: "B"', "Expected 'player 2:'"),
        (9, LINES[8].replace(" o8", "", 1), "lack: o8"),
        (9, LINES[8] + " j", "too many: j"),
        (10, "pick: b2", "such as 1=r7"),
        (11, "first: 4", "players are 1 to 3"),
        (12, "3 dances", "Expected a turn"),
        (12, "3 draws", "Expected a turn"),
        (12, "1 draws o8", "player 3's turn, not player 1's"),
        (12, "3 draws j", "pool gives o8 here, not j"),
        (12, "3 draws o8 k5 b1", "pool gives o8 here"),
        (12, "3 times out and draws o8 k5 b1", "pool gives o8 here"),
        (12, "3 passes", "only when the pool is empty"),
        (12, "3 times out and passes", "only when the pool is empty"),
        (13, "1 plays b9 o9 r9", "opening is worth 27"),
        (13, "1 times out and plays b9 o9 r9", "opening is worth 27"),
        (13, "1 plays k11 k12 k13", "rack lacks the black 13"),
        (20, "2 times out and draws b10 o10", "pool gives b10 o10 k1 here"),
        (103, "1 passes\nend", "The game is over"),
    ],
)
def test_a_fault_is_named_with_its_line(number, line, cause):
    error = error_in(with_line(number, line))
    assert cause in error.cause
    assert str(error).startswith(f"Line {number}: ")


def test_blank_lines_count_toward_the_line_named():
    assert error_in("\n\n" + with_line(12, "3 dances")).line == 14


def test_nothing_may_follow_the_closing_line():
    assert str(error_in(TEXT + TEXT)) == "Line 104: The record goes on after its closing line."


def test_an_empty_file_is_not_a_record():
    assert "not a game record" in error_in(b"").cause


def test_bytes_that_are_not_text_are_named_with_their_line():
    assert str(error_in(TEXT.encode("cp1252", "replace"))) == "Line 3: This is not UTF-8 text."


def test_an_oversized_record_is_refused_unread():
    assert "larger than 1,000,000 bytes" in error_in(TEXT + "\n" * MAX_RECORD_BYTES).cause


def test_a_damaged_record_either_reads_or_raises_a_record_error():
    random, short = Random(1), "\n".join([*LINES[:30], "end"]).encode()
    refused = 0
    for _ in range(500):
        at = random.randrange(len(short))
        damage = bytes(random.choices(b'0139 jkr/:="\\\n\xff-', k=random.randrange(3)))
        try:
            Record.parse(short[:at] + damage + short[at + random.randrange(4) :])
        except RecordError:
            refused += 1
    assert refused > 400


def test_the_pick_may_be_left_empty():
    assert Record.parse(with_line(10, "pick:")).game.deal.pick == ()
