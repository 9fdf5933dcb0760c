"""A reload leaves every set where it was."""

import pytest

from tests.browser.hands import (
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    on_rack,
    on_table,
    press,
    rack_of,
    resize,
    sets_on,
    sit,
)
from tests.support.thorough import thorough

SETS = ["k1 k2 k3", "k1 k2 k3", "b5 b6 b7", "o9 o10 o11 o12", "r2 j r4"]
RACKS = ["b8 k13 b13 r13 o1", "o13 k7 k8 k9 r1"]
PLACES = """tiles => tiles.map(tile => {
    const {x, y, width} = tile.getBoundingClientRect();
    return [tile.dataset.tile, ...[x, y, width].map(Math.round)];
})"""

both_screens = pytest.mark.parametrize("screen", [(390, 844), *thorough((1366, 768))], ids=str)


def places(page):
    return sorted(page.locator("[data-zone=table] [data-tile]").evaluate_all(PLACES))


def reload(page):
    sets = sets_on(page)
    page.reload()
    expect_sets(page, *sets)


def lay_in_a_corner(page, tiles):
    mouse, felt = Mouse(page), page.locator(".felt").bounding_box()
    mouse.tap(*(on_rack(page, face) for face in tiles.split()))
    mouse.tap((felt["x"] + felt["width"] - 20, felt["y"] + felt["height"] - 20))


@both_screens
def test_in_the_middle_of_a_turn_and_after_it(server, new_page, screen):
    table = server.table(RACKS, " / ".join(SETS))
    page, watcher = sit(new_page, table, viewport=screen), new_page(screen)
    watcher.goto(table.url)
    expect_state(watcher, "waiting")
    at_first = places(page)
    Mouse(page).drag(on_rack(page, "b8"), on_table(page, "b7"))
    lay_in_a_corner(page, "k13 b13 r13")
    expect_said(page, "legal play")
    laid = places(page)
    for _ in range(2):
        reload(page)
        assert places(page) == laid
    for name in ("Undo", "Undo"):
        press(page, name)
    assert places(page) == at_first
    for name in ("Redo", "Redo"):
        press(page, name)
    press(page, "Done")
    expect_said(watcher, "Ben is away")
    expect_said(page, "Ben is away")
    for one in (page, watcher):
        played = places(one)
        reload(one)
        assert places(one) == played


@both_screens
def test_when_the_table_has_changed_in_the_meantime(server, new_page, screen):
    table = server.table(RACKS, " / ".join(SETS))
    ann = sit(new_page, table, viewport=screen)
    lay_in_a_corner(ann, "k13 b13 r13")
    press(ann, "Done")
    ben = sit(new_page, table, seat=1)
    before = places(ann)
    ann.goto("about:blank")
    Mouse(ben).lay("k7 k8 k9")
    press(ben, "Done")
    expect_said(ben, "Ann is away")
    ann.goto(table.url)
    expect_state(ann, "my-turn")
    assert [place for place in places(ann) if place[0] not in ("k7", "k8", "k9")] == before


def test_on_a_device_that_people_share(server, new_page):
    server.rig(["k13 b13 r13", ""])
    page = new_page((390, 844))
    page.goto("/")
    for name in ("Play with friends", "Add a player on this device"):
        press(page, name)
    page.get_by_label("Your name").nth(1).wait_for()
    for name in ("Start", "Show my tiles"):
        press(page, name)
    lay_in_a_corner(page, "k13 b13 r13")
    expect_said(page, "legal play")
    laid = places(page)
    reload(page)
    press(page, "Show my tiles")
    assert places(page) == laid


def test_in_a_puzzle(new_page):
    page = new_page((390, 844))
    page.goto("/puzzles/1")
    expect_said(page, "Play all these tiles")
    lay_in_a_corner(page, rack_of(page).split()[0])
    laid = places(page)
    reload(page)
    assert places(page) == laid


def test_and_so_does_turning_a_phone_sideways_and_back(server, new_page):
    page = sit(new_page, server.table(RACKS, " / ".join(SETS)), viewport=(390, 844))
    lay_in_a_corner(page, "k13 b13 r13")
    upright = places(page)
    resize(page, 844, 390)
    assert places(page) != upright
    resize(page, 390, 844)
    assert places(page) == upright
