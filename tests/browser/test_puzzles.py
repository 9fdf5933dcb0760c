from datetime import UTC, datetime, timedelta, timezone

import pytest
from playwright.sync_api import expect

from rummikub.coach.puzzles import puzzles
from rummikub.core.notation import format_sets
from rummikub.solver import solve
from tests.browser.hands import Mouse, expect_said, expect_sets, press, rack_of, rearrange, sets_on
from tests.browser.plays import answer_to
from tests.support.thorough import thorough


def test_a_solved_puzzle_is_remembered_and_leads_to_the_next(new_page):
    page = new_page()
    page.goto("/puzzles")
    page.get_by_role("region", name="Easy").get_by_role("link", name="Next puzzle").click()
    expect_said(page, "Play all these tiles")
    rearrange(Mouse(page), answer_to(1))
    page.reload()
    expect_said(page, "legal play")
    press(page, "Done"), press(page, "Close"), press(page, "Done")
    page.get_by_role("dialog", name="Solved!").get_by_role("link", name="Next puzzle").click()
    expect(page.get_by_role("heading", name="Puzzle 4 · Easy")).to_be_visible()
    page.get_by_role("link", name="All puzzles").click()
    page.get_by_text("1 of 333 solved").click()
    expect(page.get_by_role("link", name="Puzzle 1, solved")).to_be_visible()
    assert page.evaluate("JSON.parse(localStorage['rummikub.puzzle-results']).length") == 1


def test_a_legal_play_that_leaves_tiles_is_not_an_answer(new_page):
    number, part = next(
        (number, play)
        for number, puzzle in puzzles().items()
        if (play := solve(puzzle.rack[1:], puzzle.table)) and not play.broken
    )
    page = new_page()
    page.goto(f"/puzzles/{number}")
    expect_said(page, "Play all these tiles")
    rearrange(Mouse(page), part.table)
    press(page, "Done")
    expect_said(page, "to go")
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_hints_give_more_at_each_press_and_a_shown_answer_is_not_counted(new_page):
    page = new_page()
    page.goto("/puzzles/1")
    for said in ("You must break up 1 set.", "Only the marked sets"):
        press(page, "Hint")
        expect_said(page, said)
    expect(page.locator("[data-set][data-hinted]").first).to_be_visible()
    page.keyboard.press("h")
    press(page, "Skip to the end")
    expect_sets(page, *format_sets(answer_to(1)))
    press(page, "Done")
    expect(page.get_by_role("dialog", name="That is one answer")).to_be_visible()
    page.goto("/puzzles")
    expect(page.get_by_text("0 of 333 solved")).to_have_count(3)


@pytest.mark.parametrize("leaves_at", ["the last step", *thorough("the first step", "Done")])
def test_a_puzzle_whose_answer_was_shown_counts_when_solved_another_time(new_page, leaves_at):
    page = new_page()
    page.goto("/puzzles/1")
    for said in ("You must break up", "Only the marked sets", ""):
        press(page, "Hint")
        expect_said(page, said)
    expect(page.get_by_role("group", name="Steps")).to_be_visible()
    if leaves_at != "the first step":
        press(page, "Skip to the end")
    if leaves_at == "Done":
        press(page, "Done")
        page.get_by_role("dialog").wait_for()
    page.reload()
    if leaves_at == "the last step":
        press(page, "Reset the turn")
    expect_said(page, "Play all these tiles")
    rearrange(Mouse(page), answer_to(1))
    press(page, "Done")
    expect(page.get_by_role("dialog", name="Solved!")).to_be_visible()


def test_each_puzzle_keeps_its_own_attempt_and_so_does_the_one_that_was_saved_alone(new_page):
    page = new_page()
    page.goto("/puzzles/2")
    old = {"number": 1, "table": format_sets(answer_to(1)), "wasShown": False}
    page.evaluate("old => localStorage['rummikub.puzzle-attempt'] = JSON.stringify(old)", old)
    expect_said(page, "Play all these tiles")
    Mouse(page).lay(rack_of(page).split()[0])
    tried = sets_on(page)
    for _ in range(2):
        page.goto("/puzzles/1")
        expect_sets(page, *old["table"])
        page.goto("/puzzles/2")
        expect_sets(page, *tried)


def test_the_daily_puzzle_changes_at_the_players_own_midnight(new_page):
    page = new_page(timezone_id="Asia/Seoul")
    page.clock.set_fixed_time(datetime(2026, 1, 2, 0, 30, tzinfo=timezone(timedelta(hours=9))))
    page.goto("/puzzles")
    expect(page.get_by_role("link", name="Solve it")).to_have_attribute("href", "/puzzles/383")


def test_the_home_page_leads_to_the_daily_puzzle_and_counts_its_streak(new_page):
    page = new_page(timezone_id="UTC")
    page.clock.set_fixed_time(datetime(2026, 1, 2, 12, tzinfo=UTC))
    page.add_init_script(
        """if (location.host) localStorage['rummikub.daily-solved'] ??= '["2026-01-01"]'"""
    )
    page.goto("/")
    page.get_by_role("link", name="A streak of 1 day").click()
    expect(page).to_have_url("/puzzles/383")
    expect_said(page, "Play all these tiles")
    rearrange(Mouse(page), answer_to(383))
    press(page, "Done")
    expect(page.get_by_role("dialog", name="Solved!")).to_contain_text("2 days in a row")
    page.go_back()
    expect(page.get_by_role("link", name="2 days in a row Solved")).to_be_visible()


def test_a_puzzle_that_does_not_exist_is_said_not_to(new_page):
    page = new_page(allow=["status of 404"])
    page.goto("/puzzles/5000")
    expect(page.get_by_role("alert")).to_have_text("There is no puzzle with that number.")
