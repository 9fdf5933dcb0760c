"""Random positions. Drawing on few numbers and colours makes tiles meet, and jokers matter."""

from collections import Counter

from rummikub import Position, Rules, Tile
from rummikub.core.referee import judge
from rummikub.core.sets import read_set
from rummikub.core.tiles import JOKER

JOKER_OPTIONS = ("free", "new_set", "with_rack_tile", "with_two_rack_tiles")


class Question(Position):
    def ask(self, solver, **options):
        return solver(self.rack, self.table, opened=self.opened, rules=self.rules, **options)

    def refusal(self, after):
        return judge(self.rack, self.table, after, opened=self.opened, rules=self.rules)


def position(rack, table="", opened=True, **options):
    return Question(rack, table, opened=opened, rules=Rules(**options))


def random_position(random, rules, *, sets, rack, numbers=13, opened=True, joker_share=0.15):
    """Up to so many sets and rack tiles, from a stretch of so many numbers."""
    is_plain = rules.runs == "plain"
    low = random.randint(1, 14 - numbers) if is_plain else random.randint(14 - numbers, 13)
    stretch = [(number - 1) % 13 + 1 for number in range(low, low + numbers)]
    box = Counter({Tile.of(c, n): rules.copies or 2 for c in range(4) for n in stretch})
    box[JOKER] = 2 if rules.jokers is None else rules.jokers
    table = []
    for _ in range(20 * sets):
        faces = _random_set(random, stretch)
        tiles = tuple(JOKER if random.random() < joker_share else tile for tile in faces)
        if len(table) < sets and Counter(tiles) <= box and read_set(tiles, rules):
            box -= Counter(tiles)
            table.append(tiles)
    rest = list(box.elements())
    return Question(random.sample(rest, min(rack, len(rest))), table, opened=opened, rules=rules)


def _random_set(random, stretch):
    if random.random() < 0.45:
        number = random.choice(stretch)
        return [Tile.of(c, number) for c in random.sample(range(4), random.choice((3, 3, 4)))]
    size = min(len(stretch), random.choice((3, 3, 3, 4, 4, 5, 6, 7)))
    start, colour = random.randint(0, len(stretch) - size), random.randrange(4)
    return [Tile.of(colour, number) for number in stretch[start : start + size]]
