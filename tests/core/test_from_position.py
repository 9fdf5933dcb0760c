import pytest

from rummikub import Draw, Game, Play, Record, RecordError, Rules, RummikubError, parse_table
from rummikub.core.rules import box
from rummikub.core.tiles import tiles_on


def test_the_other_tiles_are_shuffled_into_the_pool():
    games = [Game.from_position(["r4", "k1 j"], "r3 r2 r1", turn=1, seed=s) for s in (1, 1, 2)]
    game = games[0]
    assert (game.table, game.turn, game.opened) == (parse_table("r1-3"), 1, (True, True))
    assert sorted(tiles_on((*game.racks, *game.table, game.pool))) == sorted(box(Rules()))
    assert game == games[1] != games[2]


def test_five_players_get_the_big_box():
    assert len(Game.from_position(["r1"] * 3 + ["k1"] * 2).pool) == 155


@pytest.mark.parametrize(
    ("racks", "options", "cause"),
    [
        (["r1"], {}, "2 to 6 players, not 1"),
        ("r1 r2", {}, "a list of racks"),
        (["r1", ""], {}, "rack is empty"),
        (["r1", "r1"], {"table": "r1-3"}, "3 of r1"),
        (["j", "k1"], {"rules": Rules(jokers=0)}, "1 of j"),
        (["r1", "k1"], {"table": "b1 b2"}, "illegal set"),
        (["r1", "k1"], {"turn": 2}, "seats are 0 to 1, not 2"),
        (["r1", "k1"], {"opened": [True]}, "2 racks, but `opened` has 1"),
        (["r1", "k1"], {"opened": "no"}, "True, False or a list"),
        (["r1", "k1"], {"opened": {0: False, 1: False}}, "True, False or a list"),
        (["r1", "k1"], {"turn": 1.0}, "seats are 0 to 1, not 1.0"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(racks, options, cause):
    with pytest.raises(RummikubError, match=cause):
        Game.from_position(racks, **options)


@pytest.mark.parametrize(
    "start",
    [
        {"table": "r1-3", "opened": [True, False]},
        {"table": "r1-3", "opened": False},
        {"opened": True},
        {"opened": False},
    ],
)
@pytest.mark.parametrize("other_rack", ["k1", "k1-13 j"])
def test_its_record_replays(start, other_rack):
    game = Game.from_position(["b1-13 o5", other_rack], turn=1, **start).apply(Draw())
    game = game.apply(Play([*game.table, "b1-13"]))
    assert Record.parse(str(Record(game))).game == game


@pytest.mark.parametrize(
    ("line", "spoilt", "cause"),
    [
        ("table: r1 r2 r3", "table: r1 r2", "Line 7: The table holds an illegal set"),
        ("table: r1 r2 r3", "table:", "Line 9: .* lack: r1 r2 r3"),
        ("opened: 1 2", "opened: 3", "Line 8: The players are 1 to 2"),
        ("rack 2: k1", "rack 2:", "Line 6: A rack is empty"),
        ("record 3", "record 2", "Line 4: A rack is dealt 14 tiles"),
    ],
)
def test_a_spoilt_record_is_refused_at_its_line(line, spoilt, cause):
    text = str(Record(Game.from_position(["r4", "k1"], "r1-3")))
    with pytest.raises(RecordError, match=cause):
        Record.parse(text.replace(line, spoilt))
