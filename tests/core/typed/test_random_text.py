"""Seeded mixes of all the ways to write tiles."""

from random import Random

from rummikub import NotationError, format_table, parse_table, parse_tiles
from rummikub.core.tiles import JOKER, TILES, Colour, Tile, tiles_on
from rummikub.core.typed import read_table
from tests.core.typed.refusals import is_readable

COLOUR_WORDS = {
    Colour.BLACK: ["k", "K", "black", "zwart", "noir", "검정"],
    Colour.BLUE: ["b", "B", "blue", "blau", "bleu", "파랑"],
    Colour.ORANGE: ["o", "y", "orange", "yellow", "geel", "주황"],
    Colour.RED: ["r", "R", "red", "rot", "rouge", "빨강"],
}


def tile_or_range(random):
    """Tiles, and one of the manual's ways to write them with a colour of their own."""
    colour, low = random.choice(list(Colour)), random.randint(1, 13)
    high = random.choice([low, random.randint(low, 13)])
    word, dash = random.choice(COLOUR_WORDS[colour]), random.choice(["-", " - ", "\u2013", " to "])
    numbers = f"{low}{dash}{high}" if high > low else f"{low}"
    text = random.choice(["", " "]).join(random.sample([word, numbers], 2))
    return [Tile.of(colour, number) for number in range(low, high + 1)], text


def a_set(random, colour_first):
    """A run or a group, with what its tiles share written once."""
    if random.random() < 0.5:
        colours, numbers = random.sample(list(Colour), 3), [random.randint(1, 13)]
    else:
        colours, numbers = [random.choice(list(Colour))], range(n := random.randint(1, 10), n + 4)
    parts = [
        " ".join(random.choice(COLOUR_WORDS[colour][2:]) for colour in colours),
        " ".join(map(str, numbers)),
    ]
    tiles = tuple(Tile.of(colour, number) for colour in colours for number in numbers)
    return tiles, " ".join(parts if colour_first else reversed(parts))


def test_tiles_and_ranges_read_back_in_any_mix_of_forms():
    random = Random(0)
    for _ in range(1500):
        tiles, words = zip(
            *(tile_or_range(random) for _ in range(random.randint(1, 5))), strict=True
        )
        text = random.choice([" ", ", ", ",", "; ", "\n"]).join(words)
        assert parse_tiles(text) == tiles_on(tiles), text


def test_sets_read_back_with_the_colour_first_or_last():
    random = Random(0)
    for _ in range(500):
        table, words = zip(*(a_set(random, random.random() < 0.5) for _ in range(3)), strict=True)
        text = random.choice([" / ", "|", "\n"]).join(words)
        assert parse_table(text) == table, text


def test_a_jokers_colour_never_changes_the_other_tiles():
    random, read = Random(0), 0
    jokers = ["red joker", "black joker", "zwarte joker", "joker rouge", "comodín negro", "RJ"]
    for _ in range(1500):
        colour_first = random.random() < 0.5
        sets = [a_set(random, colour_first) for _ in range(random.randint(1, 2))]
        sets.insert(random.randint(0, len(sets)), ((JOKER,), random.choice(jokers)))
        tiles, words = zip(*sets, strict=True)
        between = random.choice([" ", ", ", " and "])
        if is_readable(text := between.join(words)) or between != " ":
            assert parse_tiles(text) == tiles_on(tiles), text
            read += between == " "
    assert read > 100


def test_a_count_or_a_repeated_letter_is_never_read_as_a_tile():
    random = Random(0)
    for _ in range(500):
        tile = random.choice(TILES[:-1])
        letter, number = str(tile)[0], tile.number
        bad = random.choice([f"2{tile}", f"{number}{letter * 2}", f"{letter * 2}{number}"])
        words = [tile_or_range(random)[1] for _ in range(random.randint(0, 3))]
        words.insert(random.randint(0, len(words)), bad)
        assert not is_readable(text := random.choice([" ", ", "]).join(words)), text


def test_the_grammar_reads_notation_as_the_fast_path_does():
    random = Random(0)
    for _ in range(500):
        table = tuple(tuple(random.choices(TILES, k=random.randint(1, 5))) for _ in range(3))
        text = format_table(table)
        assert read_table(text) == parse_table(text) == table, text


def test_any_mix_of_words_and_marks_is_read_or_refused_cleanly():
    random = Random(1)
    pieces = 'r k bl rouge azul y a to j jk jokers joker 1 2 7 13 14 - ~ , ; / [ ] ( " . 색'
    pieces = [*pieces.split(), " ", " ", " ", "\n"]
    for _ in range(6000):
        text = "".join(random.choices(pieces, k=random.randint(1, 9)))
        try:
            tiles = parse_tiles(text)
        except NotationError:
            continue
        assert tiles_on(parse_table(text)) == tiles, text
