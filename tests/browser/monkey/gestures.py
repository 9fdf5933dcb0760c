"""What the monkey's finger does. Each gesture logs itself first, and leaves the page at rest."""

import time

CONTROLS = (
    "a[href], button:not([data-tile], .new-set-spot, .new-set), summary, "
    "label:has([type=checkbox], [type=radio])"
)
TILES = "[data-zone] [data-tile]"
FIELDS = "input:not([readonly], [type=checkbox], [type=radio], [type=file]), select, textarea"
WORDS = ["12", "5 + 12 + j", "7", "r1 r2 r3", "k7 b7 o7 / b4-6", "Jo", "5-12", "?"]


def choose(monkey, selector):
    """Something's place in the page's list, and its name. A keypad counts as one thing."""
    found = monkey.tab.ask("list", selector)
    if not found:
        return None, None
    parent = monkey.random.choice(sorted({parent for _, parent in found}))
    place = monkey.random.choice([place for place, one in enumerate(found) if one[1] == parent])
    return place, found[place][0]


def aim(monkey, selector):
    place, name = choose(monkey, selector)
    return place is not None and tuple(monkey.tab.ask("middleOf", place)), name


def _aim_at_anything(monkey):
    point, name = aim(monkey, TILES) if monkey.random.random() < 0.3 else (None, None)
    return (point, name) if point else aim(monkey, CONTROLS)


def tap(monkey, selector=None):
    point, name = aim(monkey, selector) if selector else _aim_at_anything(monkey)
    if point:
        monkey.log(f"tap {name!r}")
        monkey.tab.tap(point)
        monkey.tab.rest()


def double_tap(monkey, selector=None):
    (x, y), name = aim(monkey, selector) if selector else _aim_at_anything(monkey)
    gap = monkey.random.randint(150, 400)
    monkey.log(f"double-tap {name!r}, {gap} ms apart")
    monkey.tab.tap((x, y))
    time.sleep(gap / 1000)
    monkey.tab.page.touchscreen.tap(x + 2, y + 2)
    monkey.tab.rest()


def drag(monkey):
    """A tile, mostly from the rack to the table. Says whether there was one."""
    tab, random = monkey.tab, monkey.random
    zone = random.choice(["rack", "rack", "table"])
    start, name = aim(monkey, f"[data-zone={zone}] [data-tile]")
    if not start:
        start, name = aim(monkey, TILES)
    if not start:
        return False
    end, onto = aim(monkey, TILES) if random.random() < 0.4 else (tab.finger.felt(), "the felt")
    monkey.log(f"drag {name} to {onto}")
    tab.finger.drag(start, end)
    tab.rest()
    return True


def fill_in(monkey):
    """Types in a field or picks from a list. The language stays, as controls are known by name."""
    place, name = choose(monkey, FIELDS)
    if place is None or name.startswith("Language"):
        return
    field = monkey.tab.page.evaluate_handle("place => monkey.listed(place)", place).as_element()
    if count := field.evaluate("field => field.options?.length"):
        index = monkey.random.randrange(count)
        monkey.log(f"pick option {index} of {name!r}")
        field.select_option(index=index)
    else:
        text = "7" if field.get_attribute("type") == "number" else monkey.random.choice(WORDS)
        monkey.log(f"type {text!r} in {name!r}")
        field.fill(text)
        field.evaluate("field => field.blur()")
    monkey.tab.rest()


def work(monkey):
    """Lays a tile, or else enters something: so that there is work to lose."""
    if monkey.tab.ask("hasAside"):
        _press(monkey, "Close")
    if monkey.tab.online and monkey.tab.state:
        _press(monkey, "Resume", "Show my tiles")
    if not drag(monkey):
        fill_in(monkey)


def end_turn(monkey):
    """Random taps seldom get as far as the next turn."""
    _press(monkey, *monkey.random.choice([["Draw", "Pass"], ["Hint", "Hint", "Hint", "Done"]]))


def dawdle(monkey):
    """Until the turn's time runs out, if it has a limit."""
    if monkey.stage.run_out_clock(monkey.tab.state):
        monkey.log("run out of time")
        monkey.tab.rest()


def _press(monkey, *names):
    for name in names:
        if monkey.tab.press(name):
            monkey.log(f"tap {name!r}")
