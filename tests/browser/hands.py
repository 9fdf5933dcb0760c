"""Moving tiles on the page as people do: by mouse, by finger and by keys."""

from contextlib import contextmanager

from playwright.sync_api import expect

from rummikub import parse_tiles
from rummikub.core.rules import DEFAULT_RULES
from rummikub.core.sets import read_set

READ_SETS = """() => [...document.querySelectorAll('[data-zone=table] [data-set]')].map(
    set => [...set.querySelectorAll('[data-tile]')].sort((a, b) => a.offsetLeft - b.offsetLeft)
        .map(tile => tile.dataset.tile).join(' '))"""
READ_RACK = """() => [...document.querySelectorAll('[data-zone=rack] [data-tile]')].map(
    tile => tile.dataset.tile).join(' ')"""
STILL = """() => document.getAnimations().every(
    one => one.playState !== 'running' || one.effect.getTiming().iterations === Infinity
        || one.effect.target.matches('.tap-cover'))"""
# Chromium dates an animation that begins while time stands still by the machine's uptime.
START_THOSE_DATED_AHEAD = """() => {
    for (const one of document.getAnimations()) if (one.currentTime < 0) one.currentTime = 0;
    return true;
}"""
# For 450 ms after a tap the page ignores another, timed by an animation with no keyframes. A test
# of that stops time instead, so no test need wait it out.
SHORT_TAP_GUARDS = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (keyframes, timing) {
        return animate.call(this, keyframes, keyframes ? timing : 1);
    };
}"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, 'hidden', {value: hidden, configurable: true});
    document.dispatchEvent(new Event('visibilitychange', {bubbles: true}));
}"""
UNCOVERED = """([x, y]) => {
    const box = document.querySelector('.tap-cover')?.getBoundingClientRect();
    return !box || x < box.left - 1 || x > box.right + 1 || y < box.top - 1 || y > box.bottom + 1;
}"""


def sets_on(page):
    """The table in reading order, each set as it is seen from left to right."""
    return page.evaluate(READ_SETS)


def rack_of(page):
    return page.evaluate(READ_RACK)


def on_rack(page, face):
    return page.locator(f"[data-zone=rack] [data-tile={face}]").first


def on_table(page, face):
    return page.locator(f"[data-zone=table] [data-tile={face}]").first


def press(page, name):
    named(page, name).click()


def named(page, name):
    return page.get_by_role("button", name=name, exact=True)


def unfold(page, *summaries):
    for summary in summaries:
        page.locator("summary").get_by_text(summary).click()


def unfold_all(page):
    page.locator("details").evaluate_all("all => all.forEach(one => one.open = true)")


def open_from_home(page, name):
    """Follows a link in one of the home page's groups, which may be open already."""
    group = page.locator(".more details", has_text=name)
    if group.get_attribute("open") is None:
        group.locator("summary").click()
    group.get_by_role("link", name=name).click()


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def expect_state(page, state):
    expect(page.locator("[data-state]")).to_have_attribute("data-state", state)


def expect_said(page, text):
    expect(page.locator(".status [role=status]")).to_contain_text(text)


def expect_sets(page, *sets):
    """Waits for the table to hold just these sets, anywhere."""
    page.wait_for_function(
        f"want => ({READ_SETS})().sort().join() === want", arg=",".join(sorted(sets))
    )


def hold_still(page):
    """Waits for tiles to stop gliding."""
    page.wait_for_function(STILL)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate(
        "async () => { for (const _ of '1234') await new Promise(requestAnimationFrame) }"
    )


class Mouse:
    def __init__(self, page):
        self.page = page

    def point(self, target):
        """The middle of a locator. A point is left as it is."""
        if isinstance(target, tuple):
            return target
        hold_still(self.page)
        box = target.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def felt(self):
        """Where New set shows when tiles are held: on bare felt, or under a crowded table."""
        if (button := self.page.locator(".no-spot > .new-set")).count():
            return self.point(button)
        return tuple(
            self.page.locator(".new-set-spot").evaluate("""spot => {
                const {x, y} = spot.parentElement.getBoundingClientRect();
                const px = name => parseFloat(spot.style[name]);
                return [x + px('left') + px('width') / 2, y + px('top') + px('height') / 2];
            }""")
        )

    def tap(self, *targets):
        """Deliberate taps: one in the same place as the last waits until it counts."""
        for target in targets:
            point = self.point(target)
            self.page.wait_for_function(UNCOVERED, arg=point)
            self._tap(*point)

    def lay(self, tiles):
        """Taps tiles of the rack, and then bare felt."""
        self.tap(*(on_rack(self.page, face) for face in tiles.split()))
        self.tap(self.felt())

    def drag(self, source, target):
        start, end = self.point(source), self.point(target)
        self.down(*start)
        self.let_go_at(start, end)

    def long_press(self, tile, then_drag_to=None):
        start = self.point(tile)
        self.down(*start)
        expect(tile).to_have_attribute("aria-pressed", "true")
        self.let_go_at(start, then_drag_to and self.point(then_drag_to))

    def let_go_at(self, start, end):
        if end:
            self.move(start[0], start[1] - 20)
            self.move(*end)
        self.up()

    def _tap(self, x, y):
        self.page.mouse.click(x, y)

    def down(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()

    def move(self, x, y):
        self.page.mouse.move(x, y)

    def up(self):
        self.page.mouse.up()

    def build(self, faces, tiles):
        """Drags `tiles` into one new set, from left to right."""
        self.drag(tiles[0], self.felt())
        for face, tile, last in zip(faces[1:], tiles[1:], tiles, strict=False):
            # A numbered tile that is dropped on a joker might free it.
            pairs = zip(faces, tiles, strict=True)
            numbered = next((one for name, one in pairs if name != "j"), tile)
            self.drag(tile, last if face == "j" or numbered is tile else numbered)


class Finger(Mouse):
    """Real touch events, on a page opened with `has_touch`."""

    def __init__(self, page):
        super().__init__(page)
        self._browser = page.context.new_cdp_session(page)

    def _touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._browser.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def _tap(self, x, y):
        self.page.touchscreen.tap(x, y)

    def down(self, x, y):
        self._touch("touchStart", (x, y))

    def move(self, x, y):
        self._touch("touchMove", (x, y))

    def up(self):
        self._touch("touchEnd")

    def flick_up(self, tile):
        """Up out of the rack, and short of the table."""
        x, y = self.point(tile)
        self.down(x, y)
        self.let_go_at((x, y), (x, self.page.locator(".rack").bounding_box()["y"] - 20))

    def shaky_tap(self, target, drift, seconds=0):
        """The finger rests for half of that time before it drifts, and for half after."""
        if not isinstance(target, tuple):
            target.scroll_into_view_if_needed()
            target.hover(trial=True)
        x, y = self.point(target)
        self.page.wait_for_function(UNCOVERED, arg=(x, y))
        self.down(x, y)
        self.page.wait_for_timeout(seconds * 500)
        for part in (0.5, 1):
            self.move(x + part * drift[0], y + part * drift[1])
        self.page.wait_for_timeout(seconds * 500)
        self.up()

    def pinch(self, first, second, factor):
        """Spreads two fingers that come down one after the other."""
        (x, y), (other_x, other_y) = ends = self.point(first), self.point(second)
        self._touch("touchStart", ends[0])
        self._touch("touchStart", *ends)
        for part in (0.5, 1):
            across, down = ((factor - 1) * part * way / 2 for way in (other_x - x, other_y - y))
            self._touch("touchMove", (x - across, y - down), (other_x + across, other_y + down))
        self.up()

    def second_finger(self, first, second):
        """Another finger comes down while the first is still there."""
        self._touch("touchStart", first, second)

    def double_tap(self, target, between=lambda: None):
        """The taps are close together for the page, however long `between` waits."""
        x, y = self.point(target)
        self.page.wait_for_function(UNCOVERED, arg=(x, y))
        with self.time_standing_still():
            self._tap(x, y)
            between()
            self._tap(x + 2, y + 2)

    @contextmanager
    def time_standing_still(self):
        self._browser.send("Animation.setPlaybackRate", {"playbackRate": 0})
        yield
        self._browser.send("Animation.setPlaybackRate", {"playbackRate": 1})
        self.page.wait_for_function(START_THOSE_DATED_AHEAD)  # unlike evaluate, it outlasts a link

    def flick(self, source, target):
        """A drag that is let go at speed."""
        (x, y), (to_x, to_y) = self.point(source), self.point(target)
        self.down(x, y)
        for part in (0.25, 0.5, 0.75, 1):
            self.move(x + (to_x - x) * part, y + (to_y - y) * part)
        self.up()


class Keys:
    """The keyboard alone. It looks at the page, but never sets the focus."""

    ROUTE = """tile => {
        const mates = [...tile.closest('[data-zone]').querySelectorAll('[data-tile]')];
        const [from, to] = [mates.indexOf(document.activeElement), mates.indexOf(tile)];
        const order = tile.compareDocumentPosition(document.activeElement);
        if (from < 0) return [order & Node.DOCUMENT_POSITION_FOLLOWING ? 'Shift+Tab' : 'Tab'];
        return Array(Math.abs(to - from)).fill(to > from ? 'ArrowRight' : 'ArrowLeft');
    }"""

    def __init__(self, page):
        self.page = page

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def go_to(self, tile):
        for _ in range(30):
            if not (route := tile.evaluate(self.ROUTE)):
                return
            self.press(*route)
        raise AssertionError("The keys do not lead to that tile.")

    def use_button(self, name):
        button = self.page.get_by_role("button", name=name, exact=True)
        expect(button).to_be_visible()
        for _ in range(30):
            if button.evaluate("button => button === document.activeElement"):
                return self.press("Enter")
            self.press("Tab")
        raise AssertionError(f"Tab does not lead to {name}.")

    def build(self, faces, tiles):
        for tile in tiles:
            self.go_to(tile)
            self.press("Space")
        self.press("n")


def rearrange(hands, table, rules=DEFAULT_RULES):
    """Makes the page's table into `table`, building each set that it lacks from scratch."""
    page = hands.page
    wanted = [
        str(tiles) if isinstance(tiles, str) else " ".join(map(str, tiles)) for tiles in table
    ]
    loose = []
    for element, shown in zip(page.query_selector_all("[data-set]"), sets_on(page), strict=True):
        if same := next((one for one in wanted if _key(one, rules) == _key(shown, rules)), None):
            wanted.remove(same)
        else:
            loose += zip(shown.split(), element.query_selector_all("[data-tile]"), strict=True)
    rack = page.query_selector_all("[data-zone=rack] [data-tile]")
    loose += zip(rack_of(page).split(), rack, strict=True)
    for faces in map(str.split, wanted):
        tiles = [loose.pop([name for name, _ in loose].index(face))[1] for face in faces]
        hands.build(faces, tiles)


def _key(tiles, rules):
    reading = read_set(parse_tiles(tiles), rules)
    return sorted(tiles.split()), reading and reading.value


def sit(new_page, table, seat=0, state="my-turn", **options):
    """A page at a table from `server.table`."""
    page = new_page(device=table.devices[seat], **options)
    page.goto(table.url)
    expect_state(page, state)
    return page
