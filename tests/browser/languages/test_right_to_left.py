"""In Hebrew the pages run from the right."""

from playwright.sync_api import expect

from tests.browser.hands import (
    sit,
)
from tests.browser.plays import miss_a_win
from tests.browser.reader import Reader
from tests.browser.screens import SMALL_PHONE
from tests.support.wire import Device


def lefts(locator):
    return locator.evaluate_all("all => all.map(one => one.getBoundingClientRect().left)")


def test_in_hebrew_the_page_runs_from_the_right_and_runs_still_rise_from_the_left(server, new_page):
    table = server.table(["k1 k2 k3 r7", "k2"], "r4 r5 r6", computers=["easy"])
    page = sit(new_page, table, viewport=SMALL_PHONE, locale="he")
    reader = Reader(page, "he")
    hint, *_, done = lefts(page.locator(".actions > .button"))
    assert done < hint
    reader.press("action.hint"), reader.look("hint.exists"), reader.press("action.hint")
    reader.look("hint.tiles")
    for row in (".status .tiles", "[data-set]:has([data-tile=r4])", ".sorter"):
        places = lefts(page.locator(row).first.locator(".tile"))
        assert places[0] < places[1] < places[2], row


def test_in_hebrew_the_left_arrow_goes_on_to_the_next_turn_of_a_review(server, new_page):
    code, page = miss_a_win(server, Device(server.url)), new_page(locale="he")
    Reader(page, "he").visit(f"/review?table={code}&game=1#2", "review.try")
    turn = int(page.get_by_role("slider").input_value())
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_role("slider")).to_have_value(str(turn + 1))
