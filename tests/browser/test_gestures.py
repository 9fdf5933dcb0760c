"""Every gesture, by mouse on a laptop and by touch on a phone."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.hands import (
    Finger,
    Mouse,
    expect_said,
    expect_sets,
    on_rack,
    on_table,
    press,
    rack_of,
    sets_on,
)
from tests.support.thorough import thorough


@pytest.fixture(params=["mouse", "finger"])
def hand(request, new_page):
    if request.param == "mouse":
        return Mouse(new_page())
    phone = {"viewport": (390, 844), "has_touch": True, "is_mobile": True}
    return Finger(new_page(**phone))


def practise(hand, table, rack):
    hand.page.goto(f"/position?table={table}&rack={rack}")
    expect(hand.page.locator("[data-zone=rack] [data-tile]")).to_have_count(len(rack.split()))
    return hand.page


def test_one_tile_or_several_move_by_drag_and_by_tap(hand):
    page = practise(hand, "r4 r5 r6 / k1 b1 o1 r1", "r3 r7 b2 b3 k9 b9 o9")
    hand.drag(on_rack(page, "r3"), on_table(page, "r6"))
    hand.tap(on_rack(page, "r7"), on_table(page, "r4"))
    expect_sets(page, "r3 r4 r5 r6 r7", "k1 b1 o1 r1")

    # A selection can gather from the rack and the table.
    hand.tap(on_rack(page, "b2"), on_rack(page, "b3"), on_table(page, "b1"))
    hand.tap(hand.felt())
    hand.tap(on_rack(page, "o9"), on_rack(page, "k9"), on_rack(page, "b9"))
    hand.drag(on_rack(page, "k9"), hand.felt())
    expect_sets(page, "r3 r4 r5 r6 r7", "k1 o1 r1", "b1 b2 b3", "k9 b9 o9")


def test_a_long_press_and_a_grip_move_many_tiles(hand):
    page = practise(hand, "r1 r2 r3 r4 r5 r6", "k5 k6 k7 k8 o1")
    hand.long_press(on_table(page, "r4"), then_drag_to=hand.felt())
    expect_sets(page, "r1 r2 r3", "r4 r5 r6")

    grip = page.locator("[data-set]:has([data-tile=r4]) .grip")
    hand.drag(grip, on_table(page, "r1"))
    expect_sets(page, "r1 r2 r3 r4 r5 r6")

    hand.long_press(on_rack(page, "k6"))
    hand.tap(hand.felt())
    expect_sets(page, "r1 r2 r3 r4 r5 r6", "k6 k7 k8")


def test_an_unsteady_tap_is_still_a_tap(hand):
    tile = on_rack(practise(hand, "", "r1 r2"), "r1")
    x, y = hand.point(tile)
    hand.down(x, y)
    hand.move(x + 10, y)
    hand.up()
    expect(tile).to_have_attribute("aria-pressed", "true")


def test_drops_forgive(hand):
    page = practise(hand, "r4 r5 r6 r7 r8 / b1 b2 b3 b4 b5 / o7 o8 j", "r6 o9 j")
    hand.drag(on_rack(page, "r6"), on_table(page, "r8"))
    hand.drag(on_table(page, "b3"), hand.felt())
    expect(on_table(page, "j")).to_have_accessible_name("joker as orange 9")
    hand.drag(on_rack(page, "o9"), on_table(page, "j"))
    rest = ("b1 b2", "b3", "b4 b5", "o7 o8 o9")
    expect_sets(page, "r4 r5 r6", "r6 r7 r8", "j", *rest)

    hand.drag(on_table(page, "j"), on_table(page, "r4"))
    hand.drag(on_rack(page, "j"), on_table(page, "r8"))
    expect_sets(page, "j r4 r5 r6", "r6 r7 r8 j", *rest)


def test_an_unfinished_table_is_marked_and_can_be_undone(hand):
    page = practise(hand, "r4 r5 r6", "r7 b9")
    done = page.get_by_role("button", name="Done")
    hand.drag(on_rack(page, "r7"), on_table(page, "r5"))
    expect(done).to_contain_class("primary")
    expect(page.locator("[data-mark=played]")).to_have_attribute("data-tile", "r7")

    hand.drag(on_rack(page, "b9"), on_table(page, "r7"))
    expect(page.locator("[data-faulty]")).to_have_text("Not blue 9")
    expect(done).not_to_contain_class("primary")
    for button, table in [
        ("Undo", "r4 r5 r6 r7"),
        ("Redo", "r4 r5 r6 r7 b9"),
        ("Reset the turn", "r4 r5 r6"),
        ("Undo", "r4 r5 r6 r7 b9"),
    ]:
        hand.tap(page.get_by_role("button", name=button))
        expect_sets(page, table)

    rack = page.locator("[data-zone=rack]")
    hand.drag(on_table(page, "b9"), rack)
    hand.drag(on_table(page, "r4"), rack)
    expect_said(page, "must stay")
    assert (sets_on(page), rack_of(page)) == (["r4 r5 r6 r7"], "b9")


@pytest.mark.parametrize("hand", ["finger", *thorough("mouse")], indirect=True)
def test_random_gestures_lose_and_double_no_tile(hand, sample_size):
    table, rack = "r3 j r5 r6 / k7 b7 o7 r7 / b1 b2 b3 b4 b5 b6", "j r4 r7 k7 b3 b7 o1 o2 o3 k13"
    page, random = practise(hand, table, rack), Random(4)
    box = Counter(f"{table} {rack}".replace("/", "").split())
    size, tables = page.viewport_size, set()
    look = """() => Object.fromEntries(['[data-tile]', '.grip', '.tools button'].map(kind => [
        kind, [...document.querySelectorAll(kind)].map(one => one.getBoundingClientRect())
            .map(box => [box.x + box.width / 2, box.y + box.height / 2])]))"""
    for _ in range(sample_size(120)):
        spots = {kind: list(map(tuple, all_of)) for kind, all_of in page.evaluate(look).items()}
        tile, other = random.choices(spots["[data-tile]"], k=2)
        anywhere = (random.uniform(5, size["width"] - 5), random.uniform(80, size["height"] - 90))
        match random.choice(["drag", "drag", "throw", "throw", "grip", "tap", "tap", "tool"]):
            case "drag":
                hand.drag(tile, other)
            case "throw":
                hand.drag(tile, anywhere)
            case "grip":
                hand.drag(random.choice(spots[".grip"]), random.choice([other, anywhere]))
            case "tap":
                hand.tap(tile, other)
            case "tool":
                hand.tap(random.choice(spots[".tools button"]))
        sets = sets_on(page)
        assert Counter(" ".join([*sets, rack_of(page)]).split()) == box
        tables.add(tuple(sets))
    assert len(tables) > sample_size(30)
    page.get_by_role("button", name="Reset the turn").click(force=True)
    expect_sets(page, *table.split(" / "))


def test_the_rack_sorts_by_runs_and_by_groups(new_page):
    page = practise(Mouse(new_page()), "", "r5 j k9 b5 k2")
    press(page, "Sort by groups")
    assert rack_of(page) == "k2 b5 r5 k9 j"
    press(page, "Sort by runs")
    assert rack_of(page) == "k2 k9 b5 r5 j"


def test_a_tap_straight_after_a_flick_is_not_lost(new_page):
    finger = Finger(new_page(viewport=(390, 844), has_touch=True, is_mobile=True))
    page = practise(finger, "r4 r5 r6", "r7")
    undo = finger.point(page.get_by_role("button", name="Undo"))
    for _ in range(5):
        finger.flick(on_rack(page, "r7"), on_table(page, "r6"))
        finger.tap(undo)
        expect(on_rack(page, "r7")).to_be_visible()
    expect(page.get_by_role("button", name="Redo")).to_be_enabled()


def test_a_tap_beside_a_set_with_nothing_in_hand_does_nothing(hand):
    page = practise(hand, "r4 r5 r6", "k1 k9")
    box = on_table(page, "r6").bounding_box()
    for gap in (4, 12, 24):
        page.mouse.click(box["x"] + box["width"] + gap, box["y"] + box["height"] / 2)
    expect_sets(page, "r4 r5 r6")
