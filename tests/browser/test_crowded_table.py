"""On a small phone's crowded table, nothing goes out of sight, and a pinch zooms."""

import pytest
from playwright.sync_api import expect

from tests.browser.big_tables import boxes
from tests.browser.hands import (
    Finger,
    expect_said,
    named,
    on_rack,
    on_table,
    press,
    resize,
    sets_on,
    sit,
)

TABLE = (
    "k1-7 / b1-3 / b4-6 / o1-5 / r3 j r5 / kbo8 / kbor9 / kbo10 / kbr11 / kbor12 / kbo13 / r6-8"
    " / o6-9 / b7-10 / kbr1 / kor2 / kor3 / r10-13 / kbo4 / o10-12 / b11-13 / r7-9"
)
RACK = "r4 k5 k6 k7 k8 b5 b6 j r9 r10 o11 b11 k11 o1 r1 b13"


@pytest.fixture
def finger(server, new_page):
    game = server.table([RACK, "k13"], TABLE, rules={"turn_seconds": 600, "copies": 3})
    return Finger(sit(new_page, game, viewport=(360, 640), has_touch=True, is_mobile=True))


def test_what_is_freed_or_laid_is_in_view_and_so_is_new_set(finger):
    page = finger.page
    on_table(page, "j").scroll_into_view_if_needed()
    finger.tap(on_rack(page, "r4"), on_table(page, "j"))
    expect(on_table(page, "j")).to_be_in_viewport(ratio=0.99)
    expect_said(page, "A freed joker must be played")

    finger.tap(*(on_rack(page, face) for face in ("k5", "k6", "k7")))
    expect(named(page, "New set")).to_be_in_viewport(ratio=0.99)
    finger.tap(named(page, "New set"))
    assert "k5 k6 k7" in sets_on(page)
    for tile in page.locator("[data-mark=played]").all():
        expect(tile).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("easy", [False, True], ids=["usual", "large"])
def test_a_label_covers_no_other_set_and_stays_on_the_screen(finger, easy):
    page = finger.page
    page.evaluate("on => document.documentElement.toggleAttribute('data-easy', on)", easy)
    resize(page, 360, 640)
    finger.tap(on_rack(page, "o1"), named(page, "New set").filter(visible=True))
    finger.tap(on_rack(page, "b13"), on_table(page, "k1"))
    labels, sets = boxes(page, "[data-faulty] > .grip"), boxes(page, "[data-set]")
    assert len(labels) == 2
    for label in labels:
        assert label["left"] >= 0
        assert label["right"] <= 360
        assert not any(label["top"] < box["top"] < label["bottom"] - 1 for box in sets)


def test_large_tiles_are_measured_as_soon_as_they_are_asked_for(server, new_page):
    page = sit(new_page, server.table([RACK, "k13"], "k1-4 / kbo8"), viewport=(820, 1180))
    assert max(box["width"] for box in boxes(page, "[data-tile]")) <= 56
    page.evaluate("document.documentElement.toggleAttribute('data-easy')")
    page.wait_for_function(
        "() => [...document.querySelectorAll('[data-tile]')].every(tile => tile.offsetWidth >= 80)"
    )


def test_a_pinch_zooms_the_table_alone_and_tiles_still_move(finger):
    page, sets = finger.page, sets_on(finger.page)
    before, rack = boxes(page, "[data-set]"), boxes(page, ".rack")
    finger.pinch(on_table(page, "k3"), on_table(page, "k7"), 1.8)
    expect(named(page, "Zoom out")).to_be_visible()
    assert boxes(page, "[data-set]")[0]["width"] == pytest.approx(1.8 * before[0]["width"], 0.02)
    assert (sets_on(page), boxes(page, ".rack")) == (sets, rack)
    assert page.evaluate("visualViewport.scale") == 1

    finger.drag(on_rack(page, "k8"), on_table(page, "k6"))
    assert "k1 k2 k3 k4 k5 k6 k7 k8" in sets_on(page)
    expect(page.locator("[data-mark=played]")).to_be_in_viewport(ratio=0.9)
    finger.tap(page.locator("[data-mark=played]"), on_rack(page, "b13"))
    assert sets_on(page) == sets

    press(page, "Zoom out")
    expect(named(page, "Zoom out")).to_be_hidden()
    assert boxes(page, "[data-set]")[0]["width"] == before[0]["width"]


def test_a_second_finger_calls_a_drag_off(finger):
    page, sets = finger.page, sets_on(finger.page)
    start, end = finger.point(on_rack(page, "k8")), finger.point(on_table(page, "k7"))
    finger.down(*start)
    finger.move(*end)
    expect(page.locator(".ghost")).to_be_visible()
    finger.second_finger(end, finger.point(on_table(page, "o2")))
    finger.up()
    expect(page.locator(".ghost")).to_have_count(0)
    assert sets_on(page) == sets
