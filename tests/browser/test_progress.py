"""The ladder, the rating, and what a player's games teach."""

import re

from playwright.sync_api import expect

from rummikub.core.notation import format_sets
from tests.browser.accessibility import assert_accessible
from tests.browser.hands import Mouse, expect_said, expect_state, press, rack_of, rearrange
from tests.browser.plays import answer_to, miss_a_win
from tests.browser.screens import PHONE
from tests.coach.games import WINNING_SETS
from tests.support.deals import OUT_AT_ONCE
from tests.support.wire import Device


def win_at_once(page):
    expect_state(page, "my-turn")
    rearrange(Mouse(page), ["r1 r2 r3 r4 r5 r6 r7 r8 r9 r10", "k1 k2 k3 k4"])
    press(page, "Done")
    expect_state(page, "over")


def test_a_newcomer_who_wins_is_told_of_their_rating_and_of_the_next_level(server, new_page):
    server.rig([OUT_AT_ONCE])
    page = new_page()
    page.goto("/")
    press(page, "Play the computer")
    players = page.get_by_role("list", name="Players")
    expect(players).to_contain_text("Pixel 2")
    win_at_once(page)
    expect(page.locator(".rating")).to_contain_text(re.compile(r"\(\+\d+\).*up to level 4, Gizmo"))
    press(page, "Rematch")
    expect(page.get_by_role("alert")).to_contain_text("moved up to level 4: Gizmo")
    expect(players).to_contain_text("Gizmo 2")
    page.route("**/rating", lambda _: None)  # the home page does not wait for it
    page.goto("/")
    expect(page.locator(".matchup")).to_have_text(re.compile(r"GizmoLevel 4\d+Rating"))
    page.unroute("**/rating")
    page.goto("/history")
    expect(page.get_by_text("4. Gizmo")).to_be_visible()
    expect(page.get_by_role("figure", name="Rating, game by game")).to_be_visible()
    assert_accessible(page)


def test_a_computer_that_is_met_and_chosen_stays_whatever_the_results(server, new_page):
    server.rig([OUT_AT_ONCE])
    page = new_page()
    page.goto("/")
    page.get_by_text("Game settings").click()
    press(page, "Meet the computers")
    expect(page.get_by_role("dialog")).to_contain_text("Every deal is a fair shuffle")
    assert_accessible(page)
    page.get_by_role("button", name="Blip").click()
    press(page, "Play the computer")
    win_at_once(page)
    expect(page.locator(".rating")).to_have_text(re.compile(r"^Your rating: \d+ \(\+\d+\)$"))
    press(page, "Rematch")
    expect_state(page, "my-turn")
    expect(page.get_by_role("list", name="Players")).to_contain_text("Blip 2")


def test_levels_that_an_earlier_version_remembered_are_still_dealt(server, new_page):
    page = new_page()
    page.goto("/")
    page.evaluate("""localStorage['rummikub.opponents'] = '["easy", "hard"]'""")
    page.reload()
    page.get_by_text("Game settings").click()
    expect(page.get_by_role("combobox", name="Computer 2")).to_have_value("hard")
    press(page, "Play the computer")
    expect(page.get_by_role("list", name="Players")).to_contain_text("Computer (Easy)")


def test_missed_wins_come_back_as_puzzles_and_the_commonest_miss_has_its_own(server, new_page):
    ann = Device(server.url)
    for _ in range(2):
        code = miss_a_win(server, ann)
    page = new_page(device=ann.token)
    page.goto(f"/review?table={code}&game=1#5/try")
    expect_said(page, "Go out: play all your tiles.")
    rearrange(Mouse(page), WINNING_SETS.split(" / "))  # which must not solve the puzzle
    page.goto("/puzzles")
    card = page.get_by_role("region", name="For you")
    expect(card).to_contain_text("2 from your own games")
    expect(card).to_contain_text("Most often missed: Split a run")
    assert_accessible(page)
    card.get_by_role("link", name="Solve it").click()
    expect_said(page, "Play all these tiles.")
    assert rack_of(page) == "k4 b6 b7"
    rearrange(Mouse(page), WINNING_SETS.split(" / "))
    press(page, "Done")
    expect(page.get_by_role("dialog")).to_contain_text("That would have won the game.")
    page.goto("/puzzles")
    expect(card).to_contain_text("1 from your own games")

    card.get_by_role("link", name="Practise it").click()
    expect(page).to_have_url(re.compile(r"/puzzles/\d+\?next=split_run$"))
    first = page.url
    expect_said(page, "Play all these tiles.")
    rearrange(Mouse(page), format_sets(answer_to(int(re.search(r"(\d+)\?", first)[1]))))
    press(page, "Done")
    page.get_by_role("link", name="Next puzzle").click()
    expect(page).to_have_url(re.compile(rf"^(?!{re.escape(first)}).*/\d+\?next=split_run$"))


def test_on_a_phone_a_review_opens_on_its_moments_and_recovers_from_a_dead_line(server, new_page):
    code = miss_a_win(server, Device(server.url))
    page = new_page(PHONE, allow=["ERR_FAILED"])
    page.route("**/verdicts?*", lambda route: route.abort())
    page.goto(f"/review?table={code}&game=1")
    moments = page.get_by_role("dialog", name="Key moments")
    expect(moments.get_by_role("button", name="Try again")).to_be_visible()
    page.unroute("**/verdicts?*")
    press(page, "Try again")
    first = moments.get_by_role("listitem").first
    expect(first).to_contain_text("Splitting a run would have made room for")
    assert_accessible(page)
    first.get_by_role("button", name="Try it").click()
    expect_said(page, "Go out: play all your tiles.")
