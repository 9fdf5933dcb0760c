"""Sets stay where the finger left them. tests/client/layout.test.js tries many more tables."""

import time
from random import Random

import pytest
from playwright.sync_api import expect

from rummikub import format_tiles, parse_tiles
from tests.browser.big_tables import boxes, runs, table_of
from tests.browser.hands import (
    Finger,
    expect_said,
    expect_sets,
    expect_state,
    on_rack,
    on_table,
    press,
    sets_on,
    sit,
)
from tests.browser.screens import SMALL_TOUCH_PHONE, TOUCH_PHONE

CROWDED = (
    "k1-7 / b1-5 / o1-6 / r1-6 / k13 b13 o13 / k12 b12 o12 r12 / k11 b11 r11 / o8-11 / r8 j r10"
    " / b7-9 / k8-10 / k2 b2 r2 / k3 o3 r3 / b4 o4 r4 / k5 b5 o5 / b10-12 / r11-13 / k1 b1 o1 r1"
    " / k7 b7 r7 / k8 b8 o8 r8 / k10 b10 o10 r10"
)
# One script finds and measures them, since a set may be drawn again between two.
SPOTS = """sets => Object.fromEntries([...document.querySelectorAll(sets)].map(set => [
    [...set.querySelectorAll('[data-tile]')].map(tile => tile.dataset.tile).join(' '),
    [set.offsetLeft, set.offsetTop, set.offsetWidth]]))"""


def spelt(tiles):
    return format_tiles(parse_tiles(tiles))


def seated(server, new_page, table, rack, screen=TOUCH_PHONE):
    game = server.table([rack, "k4"], table, rules={"turn_seconds": 600, "copies": 3})
    return Finger(sit(new_page, game, **screen))


def spots(page):
    """Left, top and width, by each set's tiles."""
    return page.evaluate(SPOTS, "[data-set]")


def the_set(page, tiles):
    return page.locator("[data-set]").nth(sets_on(page).index(spelt(tiles)))


def add_in_its_row(finger, tile, tiles):
    page = finger.page
    target = the_set(page, tiles).element_handle()
    target.scroll_into_view_if_needed()
    top = target.evaluate("set => set.offsetTop")
    finger.drag(on_rack(page, tile), target)
    assert len(target.query_selector_all("[data-tile]")) == len(parse_tiles(tiles)) + 1
    # Should tiles shrink, they do so about the middle of their row.
    assert target.evaluate("set => set.offsetTop") == pytest.approx(top, abs=6)


def test_a_run_keeps_its_row_as_it_grows(server, new_page):
    table = "r3-5 / o7-9 / k11 b11 r11 o11 / k10 b10 o10 r10 / b1-4"
    finger = seated(server, new_page, table, "o10 r6 r7 k1")
    for tile, tiles in [("o10", "o7-9"), ("r6", "r3-5"), ("r7", "r3-6")]:
        add_in_its_row(finger, tile, tiles)


def test_so_do_sets_on_a_crowded_table_and_undo_and_reload_put_all_back(server, new_page):
    finger = seated(server, new_page, CROWDED, "b6 o7 k9 b9 o9 r9 k4")
    page = finger.page
    history = [spots(page)]
    for tile, tiles in [("b6", "b1-5"), ("o7", "o1-6")]:
        add_in_its_row(finger, tile, tiles)
        history.append(spots(page))
    finger.lay("k9 b9 o9")
    history.append(spots(page))
    add_in_its_row(finger, "r9", "k9 b9 o9")
    last = spots(page)
    for earlier in reversed(history):
        press(page, "Undo")
        assert spots(page) == earlier
    for _ in history:
        press(page, "Redo")
    expect_said(page, "legal play")
    page.reload()
    expect_sets(page, *last)
    assert spots(page) == last


@pytest.mark.parametrize(("players", "rack_size"), [(2, 8), (5, 20), (6, 50)])
def test_with_any_seats_and_rack(server, new_page, players, rack_size):
    random = Random(players)
    cuts = [[(2, 4), (5, 8), (9, 12)], [(2, 6), (7, 9), (10, 12)]]
    sets = random.sample([run for spans in cuts for run in runs("kbor", *spans)], 20)
    lower = {f"{run[0]}{int(run.split()[0][1:]) - 1}": run for run in sets}
    wanted = random.sample(sorted(lower), 5)
    rest = [tile for tile in " ".join(runs("kbor", (1, 13))).split() if tile not in wanted]
    game = server.table(
        [" ".join([*wanted, *rest][:rack_size]), *["k13", "b13", "o13", "r13", "j"][: players - 1]],
        " / ".join(sets),
        ["easy"] * (players - 1),
        {"turn_seconds": 600, "copies": 3},
    )
    finger = Finger(sit(new_page, game, **TOUCH_PHONE))
    [felt] = boxes(finger.page, ".felt")
    assert felt["width"] == 378, "as in layout.test.js"
    assert 360 <= felt["height"] <= 490, "as in layout.test.js"
    for tile in wanted:
        add_in_its_row(finger, tile, lower[tile])


def test_a_dragged_set_lands_as_it_was_held_and_a_joined_run_stays(server, new_page):
    finger = seated(server, new_page, "r1-4 / k5-7 / r5-7", "k1")
    page, before = finger.page, spots(finger.page)
    [felt] = boxes(page, ".felt")
    corner = (felt["left"] + 70, felt["top"] + 30)
    finger.long_press(on_table(page, "r1"), then_drag_to=corner)
    assert finger.point(on_table(page, "r1")) == pytest.approx(corner, abs=8)

    finger.long_press(on_table(page, "r1"), then_drag_to=on_table(page, "r6"))
    after = spots(page)
    assert after[spelt("r1-7")][1] == pytest.approx(before[spelt("r5-7")][1], abs=6)


def test_other_players_shift_nothing_and_nor_does_a_rack_that_grows(server, new_page):
    sets, rack = "k1-3 / b5-7 / o9-11 / r2-4 / k8 b8 o8", "k4-9 b9-13 o1-4 r5-11"
    game = server.table([rack, "b8 k13 b13 r13 o5"], sets, rules={"turn_seconds": 600})
    ann, ben = sit(new_page, game, **TOUCH_PHONE), sit(new_page, game, 1, "waiting", **TOUCH_PHONE)
    before, [felt] = spots(ann), boxes(ann, ".felt")
    press(ann, "Draw")
    expect_state(ann, "waiting")
    assert boxes(ann, ".felt")[0]["height"] < felt["height"]
    assert spots(ann) == before

    expect_state(ben, "my-turn")
    add_in_its_row(Finger(ben), "b8", "b5-7")
    Finger(ben).lay("k13 b13 r13")
    press(ben, "Done")
    expect_state(ann, "my-turn")
    after = spots(ann)
    assert after[spelt("b5-8")][1] == before.pop(spelt("b5-7"))[1]
    assert before.items() <= after.items()


def test_a_set_that_was_moved_stays_there_after_a_draw(server, new_page):
    finger = seated(server, new_page, "r1-4 / k5-7 / b5-7", "k1")
    page, before = finger.page, spots(finger.page)
    finger.drag(the_set(page, "k5-7").locator(".grip"), finger.felt())
    moved = spots(page)
    assert moved != before
    press(page, "Draw")
    expect_state(page, "waiting")
    assert spots(page) == moved


class TestOnATableThatScrolls:
    @pytest.fixture
    def finger(self, server, new_page):
        sets = runs("kbor", (1, 7), (8, 13)) + runs("kbor", (2, 9))
        game = table_of(server, sets, 5, players=2, copies=3)
        finger = Finger(sit(new_page, game, **SMALL_TOUCH_PHONE))
        expect(finger.page.get_by_role("button", name="Scroll the table down")).to_be_visible()
        return finger

    def stroke(self, finger, start, *offsets):
        """A stroke that sets off at once, by the page's clocks, however busy the machine."""
        page, (x, y) = finger.page, start
        page.clock.install(time=0)
        page.clock.pause_at(3600)
        browser = page.context.new_cdp_session(page)
        began = time.time()
        points = [("touchStart", 0, 0), *(("touchMove", *offset) for offset in offsets)]
        for step, (kind, across, down) in enumerate(points):
            touch = {"touchPoints": [{"x": x + across, "y": y + down}]}
            stamp = {"timestamp": began + step / 50}
            browser.send("Input.dispatchTouchEvent", {"type": kind} | touch | stamp)
        browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.clock.resume()

    def low_tile(self, finger):
        return finger.page.locator("[data-set]").nth(4).locator("[data-tile]").first

    def test_a_swipe_scrolls_and_moves_no_tile(self, finger):
        page, before = finger.page, spots(finger.page)
        self.stroke(finger, finger.point(self.low_tile(finger)), (8, -20), (15, -60), (25, -110))
        expect(page.get_by_role("button", name="Scroll the table up")).to_be_visible()
        assert spots(page) == before
        expect(page.locator("[aria-pressed=true][data-tile], .grasped, .ghost")).to_have_count(0)

    def test_a_tile_that_sets_off_sideways_is_dragged(self, finger):
        before = sets_on(finger.page)
        self.stroke(finger, finger.point(self.low_tile(finger)), (25, -4), (40, -50), (40, -82))
        assert sorted(sets_on(finger.page)) != sorted(before)

    def test_so_is_one_that_was_held_for_a_moment(self, finger):
        tile, before = self.low_tile(finger), sets_on(finger.page)
        x, y = finger.point(tile)
        finger.down(x, y)
        expect(tile).to_have_css("scale", "1.3")
        finger.let_go_at((x, y), (x, y - 82))
        assert sorted(sets_on(finger.page)) != sorted(before)

    def test_or_tapped_first(self, finger):
        tile, before = self.low_tile(finger), sets_on(finger.page)
        finger.tap(tile)
        expect(tile).to_have_attribute("aria-pressed", "true")
        self.stroke(finger, finger.point(tile), (0, -20), (0, -50), (0, -82))
        assert sorted(sets_on(finger.page)) != sorted(before)
