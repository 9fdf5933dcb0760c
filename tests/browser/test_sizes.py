"""The table at every size of screen, measured."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import harness
from tests.browser.big_tables import boxes, runs, table_of
from tests.browser.hands import (
    Mouse,
    expect_said,
    hold_still,
    on_rack,
    on_table,
    press,
    resize,
    sit,
)
from tests.support.thorough import thorough_but

SCREENS = [(360, 640), (390, 844), (844, 390), (820, 1180), (1366, 768)]


def groups(colours, numbers):
    return [" ".join(f"{colour}{number}" for colour in colours) for number in numbers]


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 0.5 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 0.5


def within(box, width, height):
    return min(box["left"], box["top"]) >= 0 and box["right"] <= width and box["bottom"] <= height


@pytest.mark.parametrize(("screen", "rack_tile"), [((390, 844), 40), ((844, 390), 36)], ids=str)
def test_90_tiles_and_a_rack_of_16_fit_a_phone(server, new_page, screen, rack_tile):
    sets = runs("kb", (1, 13)) + runs("or", (1, 3), (4, 7), (8, 13)) + groups("kbo", range(1, 7))
    sets += groups("kbor", range(9, 14))
    page = sit(new_page, table_of(server, sets, 16, players=4, copies=3), viewport=screen)
    table, rack = (boxes(page, f"[data-zone={zone}] [data-tile]") for zone in ("table", "rack"))
    assert (len(table), len(rack)) == (90, 16)
    assert min(box["width"] for box in table) >= 28
    assert min(box["width"] for box in rack) >= rack_tile
    [felt] = boxes(page, ".felt")
    assert all(within(box, screen[0], felt["bottom"]) for box in table)
    assert not any(overlap(a, b) for a, b in combinations(table + rack, 2))
    expect(page.get_by_role("button", name="Scroll the table down")).to_be_hidden()


def test_few_tiles_are_drawn_larger(server, new_page):
    page = sit(new_page, table_of(server, runs("kb", (1, 4)), 14, 3), viewport=(390, 844))
    assert min(box["width"] for box in boxes(page, "[data-tile]")) >= 40


@pytest.mark.parametrize(
    ("sets", "rack_size", "players", "copies"),
    [
        (runs("kbor", (1, 3), (4, 8), (9, 13)), 50, 4, 2),
        (
            runs("kbor", (1, 13), (1, 4), (5, 7), (8, 13))
            + groups("kbor", range(1, 11))
            + groups("kbo", (11, 12)),
            5,
            6,
            3,
        ),
    ],
    ids=["a rack of 50", "six players and 150 tiles"],
)
def test_crowded_games_work_on_every_screen(server, new_page, sets, rack_size, players, copies):
    page = sit(new_page, table_of(server, sets, rack_size, players, copies))
    for width, height in SCREENS:
        resize(page, width, height)
        table = boxes(page, "[data-zone=table] [data-tile]")
        fixed = boxes(
            page, "[data-zone=rack] [data-tile], .tools button, .actions button, header li"
        )
        assert len(table) == len(" ".join(sets).split())
        assert all(within(box, width, height) for box in fixed), (width, height)
        assert not any(overlap(a, b) for a, b in combinations(fixed + boxes(page, ".felt"), 2))
        assert not any(overlap(a, b) for a, b in combinations(table, 2))
        assert all(box["left"] >= 0 and box["right"] <= width for box in table)
        assert min(box["width"] for box in table + fixed) >= 24, (width, height)

        last = page.locator("[data-zone=table] [data-tile]").last
        down = page.get_by_role("button", name="Scroll the table down")
        while down.is_visible():
            down.click()
            resize(page, width, height)
        expect(last).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("screen", thorough_but(SCREENS, (360, 640), (844, 390)), ids=str)
def test_a_long_message_neither_hides_nor_moves_anything(server, new_page, screen):
    table = table_of(server, runs("bor", (1, 7), (8, 13)), 5, players=2)
    page = sit(new_page, table, viewport=screen, locale="de")
    fixed = ".felt, .rack, .tools button, .actions button"
    before = boxes(page, fixed)
    Mouse(page).drag(on_rack(page, "k1"), on_table(page, "b3"))
    press(page, "Fertig")
    expect_said(page, "Farbe")
    [message] = boxes(page, ".status [role=status]")
    assert not any(overlap(message, box) for box in before)
    assert boxes(page, fixed) == before


def test_a_message_too_long_for_its_line_is_paged_through_by_tapping(new_page):
    page = new_page((360, 640))
    page.goto("/position?rack=j")
    expect_said(page, "Make your play")
    harness.call(page, "say", "Very long. " * 25, "End.")
    line, end = page.locator(".status .words"), page.get_by_text("End.", exact=True)
    expect(end).not_to_be_in_viewport()
    while line.evaluate("line => line.scrollTop + line.clientHeight < line.scrollHeight - 1"):
        line.click()
    expect(end).to_be_in_viewport(ratio=0.9)


def test_a_drag_held_below_a_long_table_scrolls_it(server, new_page):
    sets = runs("kbor", (1, 7), (1, 7), (8, 13), (8, 13))
    page = sit(new_page, table_of(server, sets, 5, players=2, copies=3), viewport=(360, 640))
    mouse, last = Mouse(page), page.locator("[data-set]").last
    expect(last).not_to_be_in_viewport()
    mouse.down(*mouse.point(on_rack(page, "k1")))
    mouse.move(*mouse.point(page.locator(".status")))
    expect(last).to_be_in_viewport(ratio=0.99)


def test_sets_keep_their_places_through_drops_and_other_players_turns(server, new_page):
    sets = "k1 k2 k3 / b5 b6 b7 / o9 o10 o11 / r2 r3 r4"
    table = server.table(["b8 k13 k12", "k10 b10 r10 o1 r13"], sets, computers=["medium"])
    page = sit(new_page, table, viewport=(390, 844), reduced_motion="no-preference")
    old = [on_table(page, face).element_handle() for face in sets.replace("/", "").split()]
    before = [tile.bounding_box() for tile in old]
    Mouse(page).drag(on_rack(page, "b8"), on_table(page, "b6"))
    press(page, "Done")
    expect(page.locator("[data-mark=recent]")).to_have_count(3)
    hold_still(page)
    for was, now in zip(before, (tile.bounding_box() for tile in old), strict=True):
        assert (now["y"], now["width"]) == pytest.approx((was["y"], was["width"]))
        assert abs(now["x"] - was["x"]) <= was["width"] + 2


def test_the_pick_makes_way_for_the_spot_for_a_new_set(server, new_page):
    page = sit(new_page, server.table(["r1", "k2"], computers=["easy"]), viewport=(360, 640))
    pick, spot = page.locator(".picks"), page.locator(".new-set-spot")
    expect(pick).to_be_visible(), expect(spot).to_be_hidden()
    Mouse(page).tap(on_rack(page, "r1"))
    expect(pick).to_be_hidden(), expect(spot).to_be_visible()
