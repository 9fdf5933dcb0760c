"""Tables as a failed rebuild leaves them."""

from rummikub import solve
from rummikub.core.rules import box
from rummikub.core.tiles import tiles_on, without


def legal_table(random, rules, size):
    """The sets that so many tiles of the box make."""
    play = solve(random.sample(box(rules), size), rules=rules)
    return play.table if play else ()


def muddled(random, table, rules, moves, from_rack=0):
    """The rows after so many tiles have been moved at random, and some more added."""
    rows = [list(tiles) for tiles in table]
    spare = without(box(rules), tiles_on(table))
    rows += [[tile] for tile in random.sample(spare, min(from_rack, len(spare)))]
    for _ in range(moves if rows else 0):
        source = random.choice([row for row in rows if row])
        tile = source.pop(random.randrange(len(source)))
        alike = [row for row in rows if any(_go_together(tile, other) for other in row)]
        if alike and random.random() < 0.7:
            random.choice(alike).append(tile)
        else:
            rows.append([tile])
    return tuple(tuple(row) for row in rows if row)


def _go_together(tile, other):
    is_next = tile.colour == other.colour and abs(tile.number - other.number) == 1
    return tile.is_joker or is_next or tile.number == other.number
