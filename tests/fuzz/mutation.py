"""Mutations that keep an input's structure, which changes of single bytes seldom do."""

import json
import re
from contextlib import suppress

from rummikub.core.rules import describe_options
from rummikub.core.typed import words

_WORD_LISTS = [one for one in vars(words).values() if isinstance(one, set | frozenset | dict)]
_WORDS = sorted({word for some in _WORD_LISTS for word in some if isinstance(word, str)})
_RULES = [
    f" {name}={value}"
    for name, option in describe_options().items()
    for value in option.get("words") or (option["least"], option["most"], "none")
]
_MARKS = [*' -,;/|()[]\n.:"j', "..", "1", "7", "13", "r1", "k13", "\u0663", "\u0130", "\u00df"]
_JUNK = [None, True, 0, 1, -1, 7, 2**70, 1.5, 1e308, "", "\x00", "\ud800", "x" * 99, [], [[]], {}]


def mutate_text(data, rng):
    """Inserts, replaces or repeats some words."""
    pieces = re.findall(r"\w+|\W", data.decode(errors="replace"))
    start = rng.randint(0, len(pieces))
    if rng.random() < 0.02:
        pieces[start:start] = pieces[start : start + rng.randint(1, 6)] * rng.randint(1, 3000)
    else:
        word = rng.choice(rng.choice([_WORDS, _RULES, _MARKS, pieces or _MARKS]))
        pieces[start : start + rng.randint(0, 1)] = word, rng.choice(["", " "])
    return "".join(pieces).encode()


def mutate_json(data, seeds, rng):
    """Changes, removes or repeats one value, or puts a seed's value in its place."""
    root = []
    with suppress(ValueError):
        root = json.loads(data)
    donors = list(_places(json.loads(rng.choice(seeds))))
    if not (places := list(_places(root))):
        return rng.choice(seeds)
    parent, key = rng.choice(places)
    match rng.randrange(6), parent[key]:
        case 0, _:
            del parent[key]
        case 1, _:
            parent[key] = rng.choice(_JUNK)
        case 2, str(text):
            parent[key] = mutate_text(text.encode(errors="replace"), rng).decode()
        case 2, int(number):
            parent[key] = number + rng.choice([-1, 1])
        case 3, list(items):
            alike = [one[name] for one, name in donors if name == key and one[name]]
            items.insert(rng.randint(0, len(items)), rng.choice(_items_of([*alike, items])))
        case _:
            alike = [(one, name) for one, name in donors if name == key]
            one, name = rng.choice(alike or donors)
            parent[key] = one[name]
    return json.dumps(root).encode()


def _items_of(values):
    return [item for one in values if isinstance(one, list) for item in one] or _JUNK


def _places(value):
    """Each value within it, as its container and its key there."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
