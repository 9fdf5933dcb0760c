"""Games played from the deal to the score sheet."""

import re

from playwright.sync_api import expect

from tests.browser.hands import (
    Keys,
    Mouse,
    expect_said,
    expect_sets,
    expect_state,
    named,
    on_rack,
    on_table,
    press,
    rack_of,
    rearrange,
    sets_on,
    sit,
    unfold,
)
from tests.browser.plays import next_turn, take_best_turn
from tests.support.deals import ALSO_HOPELESS, HOPELESS
from tests.support.server import SHORT_WAITS

WINNING = "k10 b10 o10 r10 r11 r12 b1 b2 b3 b4 k5 o5 r5 j"


def test_a_game_against_the_computer_from_the_home_page_to_the_score_sheet(server, new_page):
    server.rig([WINNING, HOPELESS, ALSO_HOPELESS], pool="o13 r6 b13 k6")
    page = new_page()
    page.goto("/")
    press(page, "Play the computer")
    expect_state(page, "my-turn")
    expect(page).to_have_title(re.compile("Your turn"))
    expect(page.get_by_role("log")).to_have_text("You picked highest and start.")
    expect(page.get_by_role("img", name="64 tiles in the pool")).to_be_visible()
    mouse = Mouse(page)

    rearrange(mouse, ["b1 b2 b3 b4"])
    expect_said(page, "10 of 30 points")
    press(page, "Done")
    expect_said(page, "Your opening is worth 10; it needs 30.")
    expect(page.locator("[data-faulty]")).to_have_text("Too low")
    expect_state(page, "my-turn")

    rearrange(mouse, ["b1 b2 b3 b4", "k10 b10 o10 r10"])
    press(page, "Done")
    expect(page.get_by_role("img", name="62 tiles in the pool")).to_be_visible()
    expect_state(page, "my-turn")
    expect(
        page.get_by_role("listitem").filter(has_text="You: 6 tiles and has opened")
    ).to_be_visible()

    mouse.tap(on_rack(page, "r11"), on_rack(page, "r12"), on_table(page, "r10"), mouse.felt())
    mouse.tap(*(on_rack(page, face) for face in ("k5", "o5", "r5", "j")), mouse.felt())
    expect_sets(page, "b1 b2 b3 b4", "k10 b10 o10", "r10 r11 r12", "k5 o5 r5 j")
    press(page, "Done")

    expect_state(page, "over")
    expect(page.get_by_role("heading", name="Rummikub!")).to_be_visible()
    expect(page.get_by_role("cell")).to_have_text(["+189", "\u221295", "\u221294"])
    expect(page.locator(".racks .tile")).to_have_count(30)
    expect(named(page, "Change players")).to_have_count(0)
    press(page, "Rematch")
    expect_state(page, "my-turn")
    assert (sets_on(page), len(rack_of(page).split())) == ([], 14)
    page.goto("/")
    expect(page.get_by_role("heading", name="Your games")).to_be_visible()
    expect(page.get_by_text("New to the game?")).to_be_hidden()
    unfold(page, "Finished games", "Player 1 won")
    with page.expect_download() as download:
        press(page, "Download")
    assert "k5 o5 r5 j" in download.value.path().read_text(encoding="utf-8")


def test_a_whole_game_by_keyboard_alone(server, new_page):
    rack = "k10 b10 o10 r10 r11 b1 b2 b3 b4 b5 k5 o5 r5 k6"
    server.rig([rack, HOPELESS, ALSO_HOPELESS], pool="o13 r6 r12 b13 k11 j")
    page = new_page()
    keys = Keys(page)
    page.goto("/")
    keys.use_button("Play the computer")
    expect_state(page, "my-turn")

    opened, turns = False, 0
    while next_turn(page) == "my-turn":
        opened, turns = take_best_turn(keys, keys.use_button, opened), turns + 1
        assert page.evaluate("document.activeElement !== document.body")
    assert turns > 2
    expect(page.get_by_role("region", name="You win the game")).to_be_focused()
    keys.use_button("Rematch")
    expect_state(page, "my-turn")
    expect(page.locator("[data-zone=rack] :focus")).to_have_count(1)


def test_following_a_hint_makes_a_legal_turn(server, new_page):
    table = server.table(["b3 b5 k9 b9 o9 r13", "k1 o13"], "k4 b4 o4 r4", computers=["easy"])
    page = sit(new_page, table)
    press(page, "Hint")
    expect_said(page, "There is a play")
    expect(page.locator("[data-tile][data-hinted]")).to_have_count(0)
    press(page, "Hint")
    expect(page.locator("[data-tile][data-hinted]")).to_have_count(3)
    press(page, "Biggest play")
    expect(page.locator("[data-tile][data-hinted]")).to_have_count(5)
    press(page, "Hint")
    press(page, "Skip to the end")
    expect_sets(page, "k4 o4 r4", "b3 b4 b5", "k9 b9 o9")
    press(page, "Close")
    press(page, "Undo")
    expect_sets(page, "k4 b4 o4 r4")
    press(page, "Redo")
    press(page, "Done")
    expect(page.locator("[data-zone=rack] [data-tile]")).to_have_count(1)
    expect(page.get_by_role("log")).to_have_text("Computer 1 drew a tile.")
    press(page, "Moves")
    expect(page.get_by_role("dialog")).to_contain_text("with a hint")


def test_draw_asks_before_throwing_a_legal_play_away(server, new_page):
    page = sit(new_page, server.table(["r7 k1", "k2"], "r4 r5 r6", pool="o13"))
    Mouse(page).drag(on_rack(page, "r7"), on_table(page, "r5"))
    expect_said(page, "legal play")
    press(page, "Draw")
    press(page, "Keep my play")
    expect_sets(page, "r4 r5 r6 r7")
    press(page, "Draw")
    press(page, "Draw anyway")
    expect_sets(page, "r4 r5 r6")
    expect(page.locator("[data-mark=drawn]")).to_have_attribute("data-tile", "o13")


def test_the_wait_for_slow_computers_is_skipped_by_a_tap(server, new_page, monkeypatch):
    monkeypatch.setitem(SHORT_WAITS.computer, "slow", 3600)
    server.rig([WINNING, HOPELESS, ALSO_HOPELESS])
    page = new_page()
    page.goto("/")
    page.get_by_text("Game settings").click()
    page.get_by_label("Slow").check()
    for name in ("Play the computer", "Draw", "Skip"):
        press(page, name)
    expect(page.get_by_role("img", name="61 tiles in the pool")).to_be_visible()
    expect_state(page, "my-turn")


def test_a_blocked_game_ends_on_the_lowest_rack(server, new_page):
    page = sit(new_page, server.table(["k9", "k2"], computers=["easy"], pool_size=0))
    press(page, "Pass")
    expect(page.get_by_role("region", name="Everyone passed")).to_contain_text("Computer 1 wins")


def test_an_abandoned_game_is_not_scored(server, new_page):
    page = sit(new_page, server.table(["k9", "k2"], computers=["easy"]))
    for name in ("Menu", "Abandon the game", "Abandon"):
        press(page, name)
    expect_state(page, "over")
    expect(page.get_by_role("region", name="Game abandoned")).to_contain_text("not scored")


def test_the_rack_keeps_its_order_and_gaps_through_a_draw_and_a_reload(server, new_page):
    table = server.table(["k1 k2 b7 r9", "k5"], pool="o3", turn=1)
    page = sit(new_page, table, state="waiting")
    mouse = Mouse(page)
    places = "tiles => tiles.map(tile => [tile.dataset.tile, tile.offsetLeft, tile.offsetTop])"
    tiles = page.locator("[data-zone=rack] [data-tile]")
    x, y = mouse.point(on_rack(page, "r9"))
    mouse.drag(on_rack(page, "k1"), (x + 170, y))
    arranged = tiles.evaluate_all(places)
    assert rack_of(page) == "k2 b7 r9 k1"

    press(sit(new_page, table, seat=1), "Draw")
    press(page, "Draw")
    expect(tiles).to_have_count(5)
    page.reload()
    expect(tiles).to_have_count(5)
    assert tiles.evaluate_all(places)[:4] == arranged
    expect(tiles.last).to_have_attribute("data-mark", "drawn")
